#include "app/files/source.h"

#include "app/files/bytes.h"
#include "app/files/encoding.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/catalog/packjson.h"
#include "core/game/mode.h"
#include "core/game/packsize.h"

#include <QCollator>
#include <QDir>

#include <algorithm>
#include <system_error>

namespace tercet {
namespace {

/// Whether a Source gets its `bytes`.
enum class SourceBytes : std::uint8_t { Kept, Dropped };

Result<Source> decodeAndRead(QByteArray bytes, const ReadOptions& options, SourceBytes kept)
{
    // Within the limits, a file of millions of tiny lines or values can still exhaust a small machine.
    try {
        Warnings warnings;
        Result<DecodedText> decoded = decodeText(bytes, options.encoding, warnings);
        if (!decoded)
            return fail(decoded.error());
        if (kept == SourceBytes::Dropped)
            bytes = QByteArray();
        return consumeDocument(std::move(decoded->text), options.gridRules).map([&](Document document) {
            document.warnings.insert(document.warnings.begin(), warnings.begin(), warnings.end());
            return Source{std::move(document), {}, bytes, options, decoded->encoding};
        });
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::CannotRead, std::make_error_code(std::errc::not_enough_memory).message());
    }
}

Result<Source> readNamed(QByteArray bytes, const QString& name, const ReadOptions& options, SourceBytes kept)
{
    const Place place = placeOfFile(name);
    if (bytes.size() > limits::fileBytes)
        return fail(makeError(ErrorCode::FileTooLarge, limits::fileMegabytes), place);
    Result<Source> source = decodeAndRead(std::move(bytes), options, kept);
    if (!source)
        return fail(source.error(), place);
    for (Error& warning : source->document.warnings)
        warning = warning.at(place);
    return source;
}

Result<Source> readFile(const QString& path, const ReadOptions& options, SourceBytes kept)
{
    Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return fail(bytes.error());
    Result<Source> source = readNamed(std::move(*bytes), path, options, kept);
    if (source)
        source->path = path;
    return source;
}

/// In natural order: level 2 before level 10.
QFileInfoList filesIn(const QDir& folder)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    QFileInfoList files = folder.entryInfoList(QDir::Files, QDir::Name);
    std::ranges::stable_sort(
        files, [&](const QFileInfo& a, const QFileInfo& b) { return collator(a.fileName(), b.fileName()); });
    return files;
}

/// Moves the levels of one file into the pack of its folder. What the file said of itself goes to its levels.
void appendLevels(Pack& all, Pack part, const QFileInfo& file)
{
    for (Draft& draft : part.levels) {
        draft.file = placeOfFile(file.filePath()).file;
        if (draft.about.title.empty() && part.size() == 1)
            draft.about.title =
                part.about.title.empty() ? file.completeBaseName().toStdString() : part.about.title;
        if (draft.about.author.empty())
            draft.about.author = part.about.author;
        if (&draft == part.levels.data() && !part.about.notes.empty())
            draft.about.notes = std::string(trimmed(part.about.notes + '\n' + draft.about.notes));
        all.levels.push_back(std::move(draft));
    }
}

/// Later rules play the ordinary game of an earlier level as its own do, but may end a variant differently.
bool needsItsOwnRules(const Pack& pack)
{
    return std::ranges::any_of(pack.levels, [](const Draft& draft) {
        return std::ranges::any_of(draft.games,
                                   [](const StoredGame& game) { return game.variant != Variant::plain; });
    });
}

/// A file that cannot be used becomes a warning, and the others open.
Result<Source> readFolder(const QString& path, const ReadOptions& options, SourceBytes kept)
{
    const QDir folder(path);
    Source all{.path = path, .options = options, .isFolder = true};
    Pack& pack = all.document.pack;
    Warnings& warnings = all.document.warnings;
    pack.about.title = QDir(folder.absolutePath()).dirName().toStdString();
    qint64 bytes = 0;
    Allowance memory = memoryToRead({});
    for (const QFileInfo& file : filesIn(folder)) {
        Result<Source> source = readFile(file.filePath(), options, SourceBytes::Dropped);
        if (!source) {
            warnings.push_back(source.error());
            continue;
        }
        Document& document = source->document;
        if (pack.mode == nullptr)
            pack.mode = document.pack.mode;
        if (document.pack.mode != pack.mode) {
            warnings.push_back(makeError(ErrorCode::OtherMode, document.pack.mode->name(), pack.mode->name())
                                   .at(placeOfFile(file.filePath())));
            continue;
        }
        if (const int version = document.pack.rulesVersion;
            version != pack.rulesVersion &&
            needsItsOwnRules(version < pack.rulesVersion ? document.pack : pack)) {
            warnings.push_back(makeError(ErrorCode::OtherRules, version, pack.rulesVersion)
                                   .at(placeOfFile(file.filePath())));
            continue;
        }
        if (bytes += file.size(); bytes > limits::fileBytes)
            return fail(makeError(ErrorCode::FileTooLarge, limits::fileMegabytes), placeOfFile(path));
        if (pack.size() + document.pack.size() > limits::levels)
            return fail(makeError(ErrorCode::TooManyLevels, limits::levels), placeOfFile(path));
        if (!std::ranges::all_of(document.pack.levels,
                                 [&](const Draft& draft) { return memory.take(bytesOf(draft)); }))
            return fail(makeError(ErrorCode::TooMuchMemory, limits::readingMegabytes), placeOfFile(path));
        if (document.holdsPlayersGames()) {
            all.document.format = document.format;
            all.document.reader = document.reader;
        }
        warnings.insert(warnings.end(), document.warnings.begin(), document.warnings.end());
        pack.rulesVersion = std::max(pack.rulesVersion, document.pack.rulesVersion);
        appendLevels(pack, std::move(document.pack), file);
    }
    if (pack.levels.empty())
        return fail(makeError(ErrorCode::NoLevels), placeOfFile(path));
    if (kept == SourceBytes::Kept)
        all.bytes = QByteArray::fromStdString(writePackJson(pack));
    return all;
}

Result<Source> readPath(const QString& path, const ReadOptions& options, SourceBytes kept)
{
    return QFileInfo(path).isDir() ? readFolder(path, options, kept) : readFile(path, options, kept);
}

} // namespace

Result<Source> readSource(const QString& path, const ReadOptions& options)
{
    return readPath(path, options, SourceBytes::Kept);
}

Result<Source> readSourceWithoutBytes(const QString& path, const ReadOptions& options)
{
    return readPath(path, options, SourceBytes::Dropped);
}

Result<Source> readSource(const QByteArray& bytes, const QString& name, const ReadOptions& options)
{
    return readNamed(bytes, name, options, SourceBytes::Kept);
}

Result<std::string> readText(const QString& path, const QByteArray& encoding)
{
    Warnings ignored;
    return readBytes(path)
        .and_then([&](const QByteArray& bytes) { return decodeText(bytes, encoding, ignored); })
        .map([](const DecodedText& decoded) { return normalized(decoded.text); })
        .map_error([&](const Error& error) { return error.at(placeOfFile(path)); });
}

Result<Warnings> writePackFile(const QString& path, const Pack& pack)
{
    Warnings warnings;
    const Result<void> written =
        writePack(pack, '.' + QFileInfo(path).suffix().toLower().toStdString(), warnings)
            .and_then([&](const std::string& text) { return writeBytes(path, text); });
    if (!written)
        return fail(written.error(), placeOfFile(path));
    for (Error& warning : warnings)
        warning = warning.at(placeOfFile(path));
    return warnings;
}

} // namespace tercet
