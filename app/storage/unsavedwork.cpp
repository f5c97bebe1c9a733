#include "app/storage/unsavedwork.h"

#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/storageerrors.h"
#include "core/catalog/packjson.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace tercet {

UnsavedWork::UnsavedWork(QString folder, StorageErrors& errors)
    : m_folder(std::move(folder)),
      m_errors(&errors)
{
}

UnsavedWork::~UnsavedWork() = default;

std::unique_ptr<QLockFile> UnsavedWork::claim(const QString& id) const
{
    // A lock is stale only once its process has gone, or if it names none.
    auto lock = std::make_unique<QLockFile>(m_folder + '/' + id + ".owner");
    lock->setStaleLockTime(0);
    if (!lock->getLockInfo(nullptr, nullptr, nullptr))
        lock->removeStaleLockFile();
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

bool UnsavedWork::keep(const EditedPack& work)
{
    if (m_id.isEmpty()) {
        m_id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        QDir().mkpath(m_folder);
        m_lock = claim(m_id);
    }
    return m_errors->check(writeIni(pathOf(m_id), {{"text", toQt(writePackJson(work.pack))},
                                                   {"number", QString::number(work.current + 1)},
                                                   {"pack", work.packId},
                                                   {"digest", work.digest}}));
}

void UnsavedWork::discard()
{
    if (!m_id.isEmpty() && m_errors->check(removeIni(pathOf(m_id)))) {
        m_id.clear();
        m_lock.reset();
    }
}

QStringList UnsavedWork::otherIds() const
{
    QStringList ids = iniNamesIn(m_folder);
    ids.removeAll(m_id);
    return ids;
}

bool UnsavedWork::hasOrphan() const
{
    return std::ranges::any_of(otherIds(), [this](const QString& id) { return claim(id) != nullptr; });
}

std::optional<EditedPack> UnsavedWork::adoptOrphan()
{
    for (const QString& id : otherIds()) {
        std::unique_ptr<QLockFile> lock = claim(id);
        const IniValues values = lock ? m_errors->read(pathOf(id)).value_or(IniValues{}) : IniValues{};
        if (values.isEmpty())
            continue;
        Result<Pack> pack = readPackJson(values["text"].toStdString());
        if (!pack) {
            m_errors->report(pack.error().at(placeOfFile(pathOf(id))));
            continue;
        }
        m_id = id;
        m_lock = std::move(lock);
        const int current = std::clamp(values["number"].toInt() - 1, 0, pack->size() - 1);
        return EditedPack{std::move(*pack), current, values["pack"], values["digest"].toLatin1()};
    }
    return std::nullopt;
}

} // namespace tercet
