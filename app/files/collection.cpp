#include "app/files/collection.h"

#include "app/files/archive.h"
#include "app/files/bytes.h"
#include "app/files/fileaccess.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"

#include <QCollator>
#include <QDir>
#include <QSet>

#include <algorithm>
#include <utility>

namespace tercet {
namespace {

/// Hands the members of one collection to a visitor, and numbers them.
class MemberWalk {
public:
    explicit MemberWalk(const std::function<bool(const Member&)>& visit) : m_visit(&visit)
    {
        m_collator.setNumericMode(true);
    }

    Result<void> walkFolder(const QString& path)
    {
        if (!QDir(path).isReadable())
            return fail(unreadableFolder());
        list(QDir(path), {});
        if (m_listed.size() > limits::files)
            return fail(ErrorCode::TooManyFiles, limits::files);
        m_count = static_cast<int>(m_listed.size());
        for (const QString& relative : std::as_const(m_listed)) {
            const QString file = QDir(path).filePath(relative);
            Result<QByteArray> bytes = QFileInfo(file).isDir() ? fail(unreadableFolder()) : readBytes(file);
            if (bytes && isArchive(*bytes)) {
                if (const Result<void> walked = walkArchive(std::exchange(*bytes, {}), file, relative);
                    !walked)
                    hand({relative, file, file, fail(walked.error())});
            } else {
                hand({relative, file, file, std::move(bytes)});
            }
            if (m_isStopped)
                break;
        }
        return {};
    }

    /// `relative` is the archive's path in a folder, or empty.
    Result<void> walkArchive(QByteArray bytes, const QString& file, const QString& relative)
    {
        Result<std::vector<PackedFile>> files = unpackArchive(std::exchange(bytes, {}));
        if (!files)
            return fail(files.error());
        std::ranges::stable_sort(*files, [&](const PackedFile& a, const PackedFile& b) {
            return std::ranges::lexicographical_compare(a.path, b.path, std::ref(m_collator));
        });
        m_count += static_cast<int>(files->size()) - 1;
        for (auto each = files->begin(); each != files->end() && !m_isStopped; ++each) {
            const QString inner = each->path.join('/');
            QString path = relative.isEmpty() || inner.isEmpty() ? relative + inner : relative + '/' + inner;
            if (path.isEmpty())
                path = QFileInfo(file).fileName();
            if (each->bytes && path.endsWith(".gz", Qt::CaseInsensitive))
                path.chop(3);
            hand({path, inner.isEmpty() ? file : file + '/' + inner, {}, std::move(each->bytes)});
        }
        return {};
    }

private:
    static Error unreadableFolder()
    {
        return makeError(ErrorCode::CannotRead, std::make_error_code(std::errc::permission_denied).message());
    }

    /// A folder that cannot be read is listed like a file, so that it is reported.
    void list(const QDir& folder, const QString& prefix)
    {
        // A link may lead to a folder that has been seen.
        const QString canonical = folder.canonicalPath();
        if (m_seen.contains(canonical))
            return;
        m_seen.insert(canonical);
        QFileInfoList entries =
            folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        std::ranges::stable_sort(entries, std::ref(m_collator), &QFileInfo::fileName);
        for (const QFileInfo& entry : std::as_const(entries)) {
            if (isHiddenName(entry.fileName()) || m_listed.size() > limits::files)
                continue;
            if (entry.isDir() && entry.isReadable())
                list(QDir(entry.filePath()), prefix + entry.fileName() + '/');
            else
                m_listed.append(prefix + entry.fileName());
        }
    }

    void hand(Member member)
    {
        if (!member.bytes)
            member.bytes = fail(member.bytes.error(), placeOfFile(member.name));
        member.index = m_index++;
        member.count = m_count;
        m_isStopped = !(*m_visit)(member);
    }

    const std::function<bool(const Member&)>* m_visit;
    QCollator m_collator{QLocale::English};
    QSet<QString> m_seen;
    QStringList m_listed;
    int m_index = 0;
    /// An archive counts as one until it is unpacked.
    int m_count = 1;
    bool m_isStopped = false;
};

} // namespace

bool isCollection(const QString& path)
{
    // A look into a pipe would use up its first bytes.
    const QFileInfo info(path);
    QFile file(path);
    return info.isDir() || (info.isFile() && openFile(file, QIODevice::ReadOnly) &&
                            isArchive(file.read(archiveSignatureBytes)));
}

Result<void> forEachMember(const QString& path, const std::function<bool(const Member&)>& visit)
{
    MemberWalk walk(visit);
    const Result<void> walked =
        QFileInfo(path).isDir() ? walk.walkFolder(path) : readBytes(path).and_then([&](QByteArray bytes) {
            return walk.walkArchive(std::move(bytes), path, {});
        });
    return walked ? walked : fail(walked.error(), placeOfFile(path));
}

} // namespace tercet
