#include "app/storage/settings.h"

#include "app/storage/storagethread.h"
#include "app/storage/writelock.h"

namespace tercet {

Settings::Settings(QString path, StorageThread& storage)
    : m_path(std::move(path)),
      m_storage(&storage),
      m_values(storage.call([&] { return readIni(m_path, storage.errors()); }).value_or(IniValues{}))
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
    m_increments.remove(key);
    if (!m_flushTimer.isActive())
        m_flushTimer.start();
    emit changed();
}

void Settings::add(const Setting<int>& setting, int amount)
{
    const bool wasAssigned = m_assignments.contains(setting.key);
    const int increment = m_increments.value(setting.key) + amount;
    set(setting, get(setting) + amount);
    if (!wasAssigned) {
        m_assignments.remove(setting.key);
        m_increments.insert(setting.key, increment);
    }
}

void Settings::flush()
{
    if (m_assignments.isEmpty() && m_increments.isEmpty())
        return;
    // Only the changes go over what is on disk then, so that two copies of the game keep each other's.
    const auto applyChanges = [path = m_path, assignments = std::exchange(m_assignments, {}),
                               increments = std::exchange(m_increments, {}), &errors = m_storage->errors()] {
        const WriteLock lock(path);
        return readIni(path, errors).and_then([&](IniValues values) {
            values.insert(assignments);
            for (const QString& key : increments.keys())
                values.insert(key, QString::number(values.value(key).toInt() + increments[key]));
            return writeIni(path, values);
        });
    };
    m_storage->append({m_path, applyChanges});
}

} // namespace tercet
