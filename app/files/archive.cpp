#include "app/files/archive.h"

#include "app/files/encoding.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "core/base/allowance.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace tercet {
namespace {

enum class ArchiveKind : std::uint8_t { None, Zip, Gzip, Tar };

ArchiveKind archiveKindOf(const QByteArray& start)
{
    constexpr int tarSignatureOffset = 257;
    if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6") || start.startsWith("PK00PK\3\4"))
        return ArchiveKind::Zip;
    if (start.startsWith("\x1F\x8B\x08"))
        return ArchiveKind::Gzip;
    const bool isTar =
        start.mid(tarSignatureOffset, 5) == "ustar" && start.left(tarSignatureOffset).contains('\0');
    return isTar ? ArchiveKind::Tar : ArchiveKind::None;
}

using ArchiveReader = std::unique_ptr<archive, decltype(&archive_read_free)>;

ArchiveReader readerFor(ArchiveKind kind)
{
    ArchiveReader reader(archive_read_new(), archive_read_free);
    if (kind == ArchiveKind::Zip) {
        archive_read_support_format_zip(reader.get());
    } else if (kind == ArchiveKind::Tar) {
        archive_read_support_format_tar(reader.get());
    } else {
        // Exactly one layer. The library would go on through gzip within gzip, whose size nobody counts.
        archive_read_support_format_raw(reader.get());
        archive_read_append_filter(reader.get(), ARCHIVE_FILTER_GZIP);
    }
    return reader;
}

Error damageOf(archive* reader)
{
    const char* const cause = archive_error_string(reader);
    return makeError(ErrorCode::BadArchive,
                     cause != nullptr ? QByteArray(cause).trimmed().toStdString() : "?");
}

/// In UTF-8 if the archive says how it is encoded, and else as it stands there.
QByteArray nameOfEntry(archive_entry* entry)
{
    // On Windows, a name that libarchive has decoded has only its wide form unless it is within Latin-1.
    if constexpr (thisSystem == System::Windows) {
        const char* const name = archive_entry_pathname(entry);
        const wchar_t* const wideName = archive_entry_pathname_w(entry);
        return name != nullptr || wideName == nullptr ? QByteArray(name)
                                                      : QString::fromWCharArray(wideName).toUtf8();
    }
    const char* const utf8Name = archive_entry_pathname_utf8(entry);
    return utf8Name != nullptr ? utf8Name : archive_entry_pathname(entry);
}

/// One guess at the encoding serves all the names of an archive, since each is too short for its own.
QStringList decodedNames(const QByteArrayList& names)
{
    QByteArray foreign;
    for (const QByteArray& name : names) {
        if (!name.isValidUtf8())
            foreign += name + '\n';
    }
    Warnings ignored;
    const QByteArray encoding = decodeText(foreign, {}, ignored).value_or(DecodedText{}).encoding;
    QStringList decoded;
    for (const QByteArray& name : names) {
        decoded.append(name.isValidUtf8()
                           ? QString::fromUtf8(name)
                           : toQt(decodeText(name, encoding, ignored).value_or(DecodedText{}).text));
    }
    return decoded;
}

QStringList partsOfPath(QString path)
{
    QStringList parts = path.replace('\\', '/').split('/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
    return parts.isEmpty() ? QStringList("?") : parts;
}

/// One limit holds for an archive and all that are in it.
class Unpacker {
public:
    Result<void> add(PackedFile file, int depth)
    {
        const ArchiveKind kind = file.bytes ? archiveKindOf(*file.bytes) : ArchiveKind::None;
        if (kind != ArchiveKind::None && depth == limits::archiveNesting)
            file.bytes = fail(ErrorCode::TooDeep, limits::archiveNesting);
        if (kind == ArchiveKind::None || !file.bytes) {
            m_files.push_back(std::move(file));
            return {};
        }
        // A tar is not compressed, so its files would be counted twice.
        if (kind == ArchiveKind::Tar && depth > 0)
            m_room.take(-file.bytes->size());
        Result<std::vector<PackedFile>> inner = filesIn(std::exchange(*file.bytes, {}), kind);
        if (!inner)
            return fail(inner.error());
        for (PackedFile& each : *inner) {
            if (std::ranges::any_of(each.path, isHiddenName))
                continue;
            each.path = file.path + each.path;
            if (const Result<void> added = add(std::move(each), depth + 1); !added)
                return added;
        }
        return {};
    }

    std::vector<PackedFile> takeFiles() { return std::move(m_files); }

private:
    Result<std::vector<PackedFile>> filesIn(const QByteArray& bytes, ArchiveKind kind)
    {
        const ArchiveReader reader = readerFor(kind);
        std::vector<PackedFile> files;
        QByteArrayList names;
        int status = archive_read_open_memory(reader.get(), bytes.constData(), bytes.size());
        for (archive_entry* entry = nullptr; status == ARCHIVE_OK || status == ARCHIVE_WARN;) {
            status = archive_read_next_header(reader.get(), &entry);
            if (!m_entries.take(1))
                return fail(ErrorCode::TooManyFiles, limits::files);
            if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) ||
                archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr)
                continue;
            names.append(nameOfEntry(entry));
            m_room.take(names.back().size());
            files.push_back({{}, bytesOfEntry(reader.get(), entry)});
            if (m_room.isSpent())
                return fail(ErrorCode::UnpackedTooLarge, limits::fileMegabytes);
        }
        const QStringList paths = kind == ArchiveKind::Gzip ? QStringList() : decodedNames(names);
        for (qsizetype i = 0; i < paths.size(); ++i)
            files[i].path = partsOfPath(paths[i]);
        if (status != ARCHIVE_EOF && (files.empty() || files.back().bytes))
            files.push_back({{}, fail(damageOf(reader.get()))});
        return files;
    }

    /// The size that an archive states may be a lie, so what comes out is counted too.
    Result<QByteArray> bytesOfEntry(archive* reader, archive_entry* entry)
    {
        if (archive_entry_is_encrypted(entry) != 0)
            return fail(ErrorCode::Encrypted);
        QByteArray bytes;
        if (archive_entry_size(entry) > m_room.left())
            m_room.take(m_room.left() + 1);
        while (!m_room.isSpent()) {
            const la_ssize_t count = archive_read_data(reader, m_piece.data(), m_piece.size());
            if (count < 0)
                return fail(damageOf(reader));
            if (count == 0 || !m_room.take(count))
                break;
            bytes.append(m_piece.constData(), count);
        }
        bytes.squeeze();
        return bytes;
    }

    std::vector<PackedFile> m_files;
    Allowance m_room{limits::fileBytes};
    Allowance m_entries{limits::files};
    QByteArray m_piece{64 << 10, '\0'};
};

} // namespace

bool isArchive(const QByteArray& start)
{
    return archiveKindOf(start) != ArchiveKind::None;
}

std::string_view unreadArchiveKind(const QByteArray& start)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> signatures{
        {{"Rar!\x1A\x07", "RAR"}, {"7z\xBC\xAF", "7z"}, {"\xFD\x37zXZ", "xz"}, {"BZh91AY&SY", "bzip2"}}};
    const auto found = std::ranges::find_if(
        signatures, [&](const auto& pair) { return viewOf(start).starts_with(pair.first); });
    return found == signatures.end() ? std::string_view() : found->second;
}

bool isHiddenName(const QString& name)
{
    static const QStringList litter{"__MACOSX", "Thumbs.db", "desktop.ini"};
    return name.startsWith('.') || litter.contains(name, Qt::CaseInsensitive);
}

Result<std::vector<PackedFile>> unpackArchive(const QByteArray& bytes)
{
    Unpacker unpacker;
    Result<void> added;
    // libarchive drops a name that the locale cannot spell.
    withUtf8Locale([&] { added = unpacker.add({{}, bytes}, 0); });
    return added.map([&] { return unpacker.takeFiles(); });
}

} // namespace tercet
