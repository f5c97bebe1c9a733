#include "app/storage/settings.h"

#include "app/storage/storagethread.h"
#include "app/storage/writelock.h"

namespace tercet {

namespace {

IniValues presentValues(const QString& path, StorageThread& storage)
{
    const std::optional<IniValues> pending = storage.pendingContents<IniValues>(path);
    return pending ? *pending : readIni(path, storage.errors()).value_or(IniValues{});
}

} // namespace

Settings::Settings(QString path, StorageThread& storage)
    : m_path(std::move(path)),
      m_storage(&storage),
      m_values(presentValues(m_path, storage))
{
    // Longer gathers more changes into one write; shorter loses less in a crash.
    constexpr std::chrono::milliseconds flushDelay{300};
    m_flushTimer.setSingleShot(true);
    m_flushTimer.setInterval(flushDelay);
    connect(&m_flushTimer, &QTimer::timeout, this, &Settings::flush);
}

Settings::~Settings()
{
    flush();
}

void Settings::setText(const QString& key, const QString& text)
{
    if (m_values.contains(key) && m_values.value(key) == text)
        return;
    m_values.insert(key, text);
    m_assignments.insert(key, text);
    if (!m_flushTimer.isActive())
        m_flushTimer.start();
    emit changed();
}

QStringList Settings::keysIn(const QString& group) const
{
    const QString prefix = group + '/';
    QStringList keys;
    for (auto entry = m_values.lowerBound(prefix); entry != m_values.end() && entry.key().startsWith(prefix);
         ++entry)
        keys.append(entry.key().mid(prefix.size()));
    return keys;
}

void Settings::flush()
{
    if (m_assignments.isEmpty())
        return;
    // Only the changes go over what is on disk then, so that two copies of the game keep each other's.
    const auto applyChanges = [path = m_path, assignments = std::exchange(m_assignments, {}),
                               &errors = m_storage->errors()] {
        return withWriteLock(path, [&] {
            return readIni(path, errors).and_then([&](IniValues values) {
                values.insert(assignments);
                return writeIni(path, values);
            });
        });
    };
    m_storage->append({m_path, applyChanges, m_values});
}

} // namespace tercet
