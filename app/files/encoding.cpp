#include "app/files/encoding.h"

#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"

#include <QHash>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>
#include <QSysInfo>

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace tercet {
namespace {

constexpr const char* utf8 = "UTF-8";

/// What an XML file states in its first line; empty for other files. The bytes are known not to be UTF-8,
/// and the declaration was readable as ASCII, so a claim of any UTF is false.
QByteArray declaredEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!UTF)([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxDeclarationBytes = 200;
    return declaration.match(QString::fromLatin1(bytes.left(maxDeclarationBytes))).captured(1).toLatin1();
}

/// Empty if uchardet has no answer.
QByteArray guessedEncoding(const QByteArray& bytes)
{
    // uchardet takes seconds over a large file, so it gets this much, from the first line that is not ASCII.
    constexpr qsizetype sampleBytes = 256 << 10;
    const auto* const foreign = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
    const QByteArray sample = bytes.mid(bytes.lastIndexOf('\n', foreign - bytes.begin()) + 1, sampleBytes);

    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// The name under which both the C library's iconv and GNU libiconv know an encoding as people mean it.
QByteArray iconvName(const QByteArray& encoding)
{
    static const QHash<QByteArray, QByteArray> names{
        // Files that go by these names are written in a later extension of the encoding. The strict Shift_JIS
        // would also change the backslash and the tilde.
        {"latin1", "CP1252"},
        {"iso88591", "CP1252"},
        {"gbk", "GB18030"},
        {"gb2312", "GB18030"},
        {"big5", "CP950"},
        {"shiftjis", "CP932"},
        {"sjis", "CP932"},
        {"xsjis", "CP932"},
        {"euckr", "CP949"},
        {"ksc56011987", "CP949"},
        // UCS-4 would ignore a byte order mark.
        {"ucs4", "UTF-32"},
        {"csucs4", "UTF-32"},
        // uchardet spells these as the C library does.
        {"maccyrillic", "MACCYRILLIC"},
        {"maccentraleurope", thisSystem == System::Linux ? "MAC-CENTRALEUROPE" : "MACCENTRALEUROPE"}};
    const QByteArray plain = encoding.toLower().replace('-', "").replace('_', "");
    const QByteArray codePage = plain.startsWith("windows") ? plain.mid(qstrlen("windows")) : QByteArray();
    return codePage.toInt() > 0 ? "CP" + codePage : names.value(plain, encoding);
}

/// A text in UTF-8 that is decoded piece by piece.
struct Conversion {
    std::string text;
    bool hasInvalidBytes = false;
    bool hasNul = false;

    [[nodiscard]] bool isTooLarge() const
    {
        return text.size() > (std::size_t{limits::decodedMegabytes} << 20U);
    }
    /// No level file holds a NUL.
    [[nodiscard]] bool isRefused() const { return hasNul || isTooLarge(); }

    /// The piece must end with a whole character.
    void append(QStringView piece)
    {
        if (piece.isEmpty())
            return;
        hasNul = hasNul || piece.contains(QChar::Null);
        text += viewOf(piece.toUtf8());
    }
};

/// Empty if iconv does not know the encoding. It stops soon once the text is refused.
std::optional<Conversion> convertWithIconv(const QByteArray& bytes, const QByteArray& encoding)
{
    iconv_t converter = iconv_open(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE",
                                   iconvName(encoding).constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    const auto close = qScopeGuard([&] { iconv_close(converter); });
    // Skipping less than a code unit of UTF-16 would garble all that follows.
    const std::size_t codeUnitBytes =
        encoding.contains("-16") && encoding.toUpper().startsWith("UTF") ? 2 : 1;

    Conversion result;
    QByteArray input = bytes;
    char* in = input.data();
    auto inLeft = static_cast<std::size_t>(input.size());
    std::array<QChar, 4096> buffer;
    for (bool isLastCall = false; !isLastCall && !result.isRefused();) {
        // The last call has no input, and yields what the converter has held back.
        isLastCall = inLeft == 0;
        char* out = reinterpret_cast<char*>(buffer.data());
        std::size_t outLeft = sizeof(buffer);
        const bool isInvalid =
            iconv(converter, isLastCall ? nullptr : &in, &inLeft, &out, &outLeft) == SIZE_MAX &&
            errno != E2BIG;
        const QStringView converted(buffer.data(), std::ssize(buffer) - static_cast<qsizetype>(outLeft / 2));
        result.append(converted);
        if (isInvalid) {
            const std::size_t skipped = std::min(codeUnitBytes, inLeft);
            in += skipped;
            inLeft -= skipped;
            result.text += "\uFFFD";
            result.hasInvalidBytes = true;
        }
    }
    return result;
}

/// For the other names that iconv lacks and Qt knows where it has ICU. Version 1.0 took them, so they may be
/// in scripts and profiles.
std::optional<Conversion> convertWithQt(const QByteArray& bytes, const QByteArray& encoding)
{
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid())
        return std::nullopt;
    constexpr qsizetype pieceBytes = 1 << 20;
    Conversion result;
    for (qsizetype at = 0; at < bytes.size() && !result.isRefused(); at += pieceBytes)
        result.append(QString(decoder.decode(bytes.mid(at, pieceBytes))));
    result.hasInvalidBytes = decoder.hasError();
    return result;
}

Result<DecodedText> decodeAs(const QByteArray& bytes, const QByteArray& encoding, Warnings& warnings)
{
    std::optional<Conversion> converted = convertWithIconv(bytes, encoding);
    if (!converted)
        converted = convertWithQt(bytes, encoding);
    if (!converted)
        return fail(ErrorCode::UnknownEncoding, viewOf(encoding));
    if (converted->isTooLarge())
        return fail(ErrorCode::DecodedTooLarge, limits::decodedMegabytes);
    if (converted->hasNul)
        return fail(ErrorCode::NotTextInEncoding, viewOf(encoding));
    if (converted->hasInvalidBytes)
        warnings.push_back(makeError(ErrorCode::BadEncoding, viewOf(encoding)));
    return DecodedText{std::move(converted->text), encoding};
}

} // namespace

Result<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding, Warnings& warnings)
{
    if (!encoding.isEmpty())
        return decodeAs(bytes, encoding, warnings);
    // All that Tercet writes is UTF-8, and uchardet takes a short text in it for something else.
    if (bytes.isValidUtf8()) {
        if (bytes.contains('\0'))
            return fail(ErrorCode::NotTextInEncoding, utf8);
        return DecodedText{bytes.toStdString(), utf8};
    }
    if (const QByteArray declared = declaredEncoding(bytes); !declared.isEmpty()) {
        if (Result<DecodedText> decoded = decodeAs(bytes, declared, warnings))
            return decoded;
    }
    const QByteArray guessed = guessedEncoding(bytes);
    // A byte order mark leaves no doubt to warn of.
    if (!guessed.isEmpty() && !guessed.startsWith("UTF"))
        warnings.push_back(makeError(ErrorCode::GuessedEncoding, viewOf(guessed)));
    return decodeAs(bytes, guessed.isEmpty() ? QByteArray(utf8) : guessed, warnings);
}

} // namespace tercet
