#include "app/files/encoding.h"

#include "app/files/qttext.h"
#include "core/base/text.h"

#include <QLocale>
#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>
#include <memory>

namespace tercet {
namespace {

constexpr const char* western = "windows-1252";

bool isHigh(char c)
{
    return static_cast<unsigned char>(c) >= 0x80;
}

bool within(char c, int least, int most)
{
    return static_cast<unsigned char>(c) >= least && static_cast<unsigned char>(c) <= most;
}

struct Decoded {
    QString text;
    bool clean = false;
};

std::optional<Decoded> decode(const QByteArray& bytes, const QByteArray& name)
{
    // Files labelled with the old standard or a subset are written in its usual extension.
    const QByteArray plain = name.toLower().replace('-', "").replace('_', "");
    const char* usual = name.constData();
    if (plain == "latin1" || plain == "iso88591")
        usual = western;
    else if (plain == "gbk" || plain == "gb2312")
        usual = "GB18030";

    QStringDecoder decoder(usual);
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder.decode(bytes);
    return Decoded{text, !decoder.hasError()};
}

bool decodesCleanly(const QByteArray& bytes, const QByteArray& name)
{
    // The line end shows up a character that the end of the file cuts off.
    const std::optional<Decoded> decoded = decode(bytes + '\n', name);
    return decoded && decoded->clean &&
           (name == "UTF-8" || !decoded->text.contains(QChar::ReplacementCharacter));
}

/// UTF-16 without a mark: level files are mostly ASCII, so every other byte is zero.
QByteArray unmarkedUtf16(const QByteArray& bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 2048);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < 2 * pairs; ++i)
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 2 <= pairs || std::min(zeros[0], zeros[1]) * 10 > pairs)
        return {};
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

QByteArray declaredInXml(const QByteArray& bytes)
{
    const QByteArray declaration = bytes.left(200).trimmed().split('>').first().replace('\'', '"');
    const qsizetype key = declaration.indexOf("encoding");
    if (!declaration.startsWith("<?xml") || key < 0)
        return {};
    const QByteArray name = declaration.mid(key).split('"').value(1);
    return name.toUpper().startsWith("UTF") ? QByteArray() : name;
}

/// The share of the two-byte characters that `common` accepts.
template <typename Common>
double shareOfPairs(const QByteArray& words, Common common)
{
    int all = 0;
    int accepted = 0;
    for (qsizetype i = 0; i + 1 < words.size(); ++i) {
        if (isHigh(words[i])) {
            ++all;
            accepted += common(words[i], words[i + 1]) ? 1 : 0;
            ++i;
        }
    }
    return all > 0 ? static_cast<double>(accepted) / all : 0;
}

/// Western text has its accents one or two at a time, among plain letters.
double westernShare(const QByteArray& words)
{
    int all = 0;
    int accepted = 0;
    for (qsizetype i = 1; i + 1 < words.size(); ++i) {
        if (!isHigh(words[i]))
            continue;
        const bool alone = !isHigh(words[i - 1]) && !isHigh(words[i + 1]);
        const bool inWord = isLetter(words[i - 1]) || isLetter(words[i + 1]);
        const bool sign =
            QByteArray("\x85\x91\x92\x93\x94\x96\x97\xA0\xA9\xAB\xAE\xB0\xBB").contains(words[i]);
        ++all;
        accepted +=
            (within(words[i], 0xC0, 0xFF) && (alone || inWord)) || (sign && alone) || words[i] == '\xA0' ? 1
                                                                                                         : 0;
    }
    return all > 0 ? static_cast<double>(accepted) / all : 0;
}

QByteArray playersEncoding()
{
    const QLocale locale;
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? "Big5" : "GB18030";
    return locale.language() == QLocale::Japanese ? "Shift_JIS" : western;
}

/// For a title or two, where statistics fail: the encoding in which they use everyday characters.
/// The player's language breaks a tie. Empty if none fits.
QByteArray guessFromFewWords(const QByteArray& words)
{
    const std::array<std::pair<QByteArray, double>, 4> candidates{{
        {western, westernShare(words)},
        {"GB18030", shareOfPairs(words,
                                 [](char a, char b) {
                                     return (within(a, 0xB0, 0xD7) || within(a, 0xA1, 0xA3)) &&
                                            within(b, 0xA1, 0xFE);
                                 })},
        {"Big5",
         shareOfPairs(words, [](char a, char /*b*/) { return within(a, 0xA4, 0xC6) || a == '\xA1'; })},
        {"Shift_JIS",
         shareOfPairs(words,
                      [](char a, char /*b*/) { return within(a, 0x81, 0x83) || within(a, 0x88, 0x98); })},
    }};
    QByteArray best;
    double bestShare = 0.6;
    for (const auto& [name, share] : candidates) {
        const double weighted = share + (name == playersEncoding() ? 0.01 : 0);
        if (weighted > bestShare && decodesCleanly(words, name)) {
            best = name;
            bestShare = weighted;
        }
    }
    return best;
}

QByteArray guessFromStatistics(const QByteArray& words)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), words.constData(), words.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    return !name.isEmpty() && decodesCleanly(words, name) ? name : QByteArray();
}

QByteArray guess(const QByteArray& bytes)
{
    // Boards and moves would only blur the statistics.
    QByteArray words = "\n";
    LineReader lines(viewOf(bytes));
    for (auto line = lines.next(); line && words.size() < (1 << 16); line = lines.next()) {
        if (std::ranges::any_of(*line, isHigh))
            words.append(line->data(), std::ssize(*line)).append('\n');
    }
    constexpr int enoughForStatistics = 200;
    const bool few = std::ranges::count_if(words, isHigh) < enoughForStatistics || westernShare(words) > 0.95;
    QByteArray name = few ? guessFromFewWords(words) : guessFromStatistics(words);
    if (name.isEmpty())
        name = few ? guessFromStatistics(words) : guessFromFewWords(words);
    return name.isEmpty() ? QByteArray(western) : name;
}

QByteArray chooseEncoding(const QByteArray& bytes, Warnings& warnings)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (const QByteArray wide = unmarkedUtf16(bytes); !wide.isEmpty())
        return wide;
    if (const QByteArray declared = declaredInXml(bytes);
        !declared.isEmpty() && decodesCleanly(bytes, declared))
        return declared;
    if (bytes.contains('\0') || decodesCleanly(bytes, "UTF-8"))
        return "UTF-8";
    const QByteArray guessed = guess(bytes);
    warnings.push_back(makeError(ErrorCode::GuessedEncoding, viewOf(guessed)));
    return guessed;
}

} // namespace

Result<std::string> decodeText(const QByteArray& bytes, const QByteArray& encoding, Warnings& warnings)
{
    if (encoding.isEmpty() && std::ranges::none_of(bytes, [](char c) { return isHigh(c) || c == '\0'; }))
        return bytes.toStdString();
    const QByteArray name = encoding.isEmpty() ? chooseEncoding(bytes, warnings) : encoding;
    const std::optional<Decoded> decoded = decode(bytes, name);
    if (!decoded)
        return fail(ErrorCode::UnknownEncoding, viewOf(name));
    if (!decoded->clean)
        warnings.push_back(makeError(ErrorCode::BadEncoding, viewOf(name)));
    return decoded->text.toStdString();
}

} // namespace tercet
