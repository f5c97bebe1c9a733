#include "app/storage/unsavedwork.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/storagethread.h"
#include "core/catalog/packjson.h"

#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace tercet {
namespace {

/// False only if a running program holds the lock. On a disk that cannot be written there are no locks.
bool tryToOwn(QLockFile& lock)
{
    // A lock that names no process was cut off by a crash.
    if (!lock.getLockInfo(nullptr, nullptr, nullptr))
        lock.removeStaleLockFile();
    return lock.tryLock(0) || lock.error() != QLockFile::LockFailedError;
}

IniValues encodeWork(const EditedPack& work)
{
    IniValues values{{"text", toQt(writePackJson(work.pack))},
                     {"number", QString::number(work.current + 1)},
                     {"pack", work.packId},
                     {"digest", work.digest}};
    for (std::size_t index = 0; index < work.brokenGames.size(); ++index) {
        // A pack of one level is the notation that there is for a list of games.
        const Draft holder{.rows = work.pack.levels[index].rows, .games = work.brokenGames[index]};
        if (!holder.games.empty())
            values["broken/" + QString::number(index + 1)] =
                toQt(writePackJson({work.pack.mode, work.pack.rulesVersion, {}, {holder}}));
    }
    return values;
}

Result<EditedPack> decodeWork(const IniValues& values)
{
    return readPackJson(values["text"].toStdString()).map([&](Pack pack) {
        std::vector<std::vector<StoredGame>> brokenGames(pack.size());
        for (int index = 0; index < pack.size(); ++index) {
            const QString text = values["broken/" + QString::number(index + 1)];
            if (const Result<Pack> holder = text.isEmpty() ? Pack{} : readPackJson(text.toStdString());
                holder && holder->size() > 0)
                brokenGames[index] = holder->levels.front().games;
        }
        const int current = std::clamp(values["number"].toInt() - 1, 0, pack.size() - 1);
        return EditedPack{std::move(pack), current, values["pack"], values["digest"].toLatin1(),
                          std::move(brokenGames)};
    });
}

} // namespace

UnsavedWork::UnsavedWork(QString folder, StorageThread& storage)
    : m_folder(std::move(folder)),
      m_storage(&storage)
{
}

std::shared_ptr<QLockFile> UnsavedWork::makeLock(const QString& id) const
{
    auto lock = std::make_shared<QLockFile>(m_folder + '/' + id + ".owner");
    // However old it is, a lock holds until its process has gone.
    lock->setStaleLockTime(0);
    return lock;
}

void UnsavedWork::keep(const EditedPack& work)
{
    if (m_id.isEmpty()) {
        m_id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        m_lock = makeLock(m_id);
    }
    // Writing out a large pack takes a while, so it is left to whoever needs the text.
    const LazyIniValues values = [shared = std::make_shared<const EditedPack>(work)] {
        return encodeWork(*shared);
    };
    const auto write = [path = pathOf(m_id), lock = m_lock, values] {
        return makeFolderFor(path).and_then([&] {
            if (!lock->isLocked())
                tryToOwn(*lock);
            return writeIni(path, values());
        });
    };
    m_storage->replace({.path = pathOf(m_id), .run = write, .contents = values, .stake = Stake::EditorWork});
}

void UnsavedWork::discard()
{
    if (m_id.isEmpty())
        return;
    const QString path = pathOf(std::exchange(m_id, {}));
    m_storage->replace({path, [path, lock = std::move(m_lock)] { return removeIni(path); }, IniValues()});
}

QStringList UnsavedWork::otherIds() const
{
    QStringList ids = iniNamesIn(m_folder);
    ids.removeAll(m_id);
    return ids;
}

bool UnsavedWork::hasOrphan() const
{
    // A file that was discarded a moment ago may vanish between the listing and the lock.
    return std::ranges::any_of(
        otherIds(), [this](const QString& id) { return tryToOwn(*makeLock(id)) && otherIds().contains(id); });
}

std::optional<EditedPack> UnsavedWork::adoptOrphan()
{
    StorageErrors& errors = m_storage->errors();
    for (const QString& id : otherIds()) {
        std::shared_ptr<QLockFile> lock = makeLock(id);
        const IniValues values =
            tryToOwn(*lock) ? readIni(pathOf(id), errors).value_or(IniValues{}) : IniValues{};
        if (values.isEmpty())
            continue;
        Result<EditedPack> work = decodeWork(values);
        if (!work) {
            errors.report(work.error().at(placeOfFile(pathOf(id))));
            continue;
        }
        m_id = id;
        m_lock = std::move(lock);
        return std::move(*work);
    }
    return std::nullopt;
}

} // namespace tercet
