#include "app/files/source.h"

#include "app/files/archive.h"
#include "app/files/bytes.h"
#include "app/files/collection.h"
#include "app/files/encoding.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/catalog/packjson.h"
#include "core/game/mode.h"
#include "core/game/packsize.h"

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
        const ReadHints hints{options.gridRules, options.legend, options.readerVersion};
        return consumeDocument(std::move(decoded->text), hints).map([&](Document document) {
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
    if (const std::string_view kind = unreadArchiveKind(bytes); !kind.empty())
        return fail(makeError(ErrorCode::OtherArchive, kind), place);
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

/// Moves the levels of one file into the pack of its folder. What the file said of itself goes to its levels.
void appendLevels(Pack& all, Pack part, const Member& file)
{
    for (Draft& draft : part.levels) {
        draft.file = placeOfFile(file.name).file;
        if (draft.about.title.empty() && part.size() == 1)
            draft.about.title = part.about.title.empty()
                                    ? QFileInfo(file.path).completeBaseName().toStdString()
                                    : part.about.title;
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

/// Gathers the files of a folder or an archive into one pack. A file that cannot be used becomes a warning,
/// and the others open.
class PackGatherer {
public:
    PackGatherer(const QString& path, const ReadOptions& options)
        : m_all{.path = path, .options = options, .isFolder = true}
    {
        const QFileInfo file(path);
        m_all.document.pack.about.title =
            (file.isDir() ? QDir(file.absoluteFilePath()).dirName() : file.completeBaseName()).toStdString();
    }

    /// Fails once the whole is past a limit.
    Result<void> add(const Member& file)
    {
        Pack& pack = m_all.document.pack;
        Warnings& warnings = m_all.document.warnings;
        Result<Source> source = file.bytes.and_then([&](const QByteArray& bytes) {
            return readNamed(bytes, file.name, m_all.options, SourceBytes::Dropped);
        });
        if (const std::optional<Error> problem = source ? misfitOf(source->document.pack) : source.error()) {
            warnings.push_back(problem->at(placeOfFile(file.name)));
            return {};
        }
        Document& document = source->document;
        if (m_bytes += file.bytes->size(); m_bytes > limits::fileBytes)
            return fail(ErrorCode::FileTooLarge, limits::fileMegabytes);
        if (pack.size() + document.pack.size() > limits::levels)
            return fail(ErrorCode::TooManyLevels, limits::levels);
        if (!std::ranges::all_of(document.pack.levels,
                                 [&](const Draft& draft) { return m_memory.take(bytesOf(draft)); }))
            return fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
        if (document.holdsPlayersGames()) {
            m_all.document.format = document.format;
            m_all.document.reader = document.reader;
        }
        warnings.insert(warnings.end(), document.warnings.begin(), document.warnings.end());
        pack.mode = document.pack.mode;
        pack.rulesVersion = std::max(pack.rulesVersion, document.pack.rulesVersion);
        appendLevels(pack, std::move(document.pack), file);
        return {};
    }

    Result<Source> finish(SourceBytes kept)
    {
        if (m_all.document.pack.levels.empty()) {
            // That a picture or a "read me" holds no level explains nothing.
            const Warnings& causes = m_all.document.warnings;
            const auto cause = std::ranges::find_if(causes, [](const Error& error) {
                using enum ErrorCode;
                return std::ranges::count(std::array{NoLevels, NotText, NotTextInEncoding}, error.code) == 0;
            });
            return fail(cause != causes.end() ? *cause : makeError(ErrorCode::NoLevels),
                        placeOfFile(m_all.path));
        }
        if (kept == SourceBytes::Kept)
            m_all.bytes = QByteArray::fromStdString(writePackJson(m_all.document.pack));
        return std::move(m_all);
    }

private:
    /// Why a file's levels cannot join those before them.
    [[nodiscard]] std::optional<Error> misfitOf(const Pack& part) const
    {
        const Pack& pack = m_all.document.pack;
        if (pack.mode != nullptr && part.mode != pack.mode)
            return makeError(ErrorCode::OtherMode, part.mode->name(), pack.mode->name());
        if (part.rulesVersion != pack.rulesVersion &&
            needsItsOwnRules(part.rulesVersion < pack.rulesVersion ? part : pack))
            return makeError(ErrorCode::OtherRules, part.rulesVersion, pack.rulesVersion);
        return std::nullopt;
    }

    Source m_all;
    qint64 m_bytes = 0;
    Allowance m_memory = memoryToRead({});
};

Result<Source> readCollection(const QString& path, const ReadOptions& options, SourceBytes kept)
{
    const bool isArchive = !QFileInfo(path).isDir();
    PackGatherer gatherer(path, options);
    Result<void> added;
    std::optional<Result<Source>> onlyFile;
    const Result<void> visited = forEachMember(path, [&](const Member& file) {
        if (isArchive && file.count == 1)
            onlyFile = file.bytes.and_then(
                [&](const QByteArray& bytes) { return readNamed(bytes, file.name, options, kept); });
        else
            added = gatherer.add(file);
        return added.has_value();
    });
    if (!visited || !added)
        return fail(visited ? added.error() : visited.error(), placeOfFile(path));
    if (!onlyFile)
        return gatherer.finish(kept);
    if (*onlyFile)
        (*onlyFile)->path = path;
    return std::move(*onlyFile);
}

Result<Source> readPath(const QString& path, const ReadOptions& options, SourceBytes kept)
{
    return isCollection(path) ? readCollection(path, options, kept) : readFile(path, options, kept);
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

Result<Source> readMembers(std::span<const Member> members, const QString& path, const ReadOptions& options)
{
    PackGatherer gatherer(path, options);
    for (const Member& file : members) {
        if (const Result<void> added = gatherer.add(file); !added)
            return fail(added.error(), placeOfFile(path));
    }
    return gatherer.finish(SourceBytes::Kept);
}

Result<Source> readSourceText(const QString& text, const QString& name, ReadOptions options)
{
    // Valid UTF-8 is read as that, whatever an XML declaration says.
    options.encoding.clear();
    return readNamed(text.toUtf8(), name, options, SourceBytes::Kept);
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
