#include "app/storage/settings.h"

#include "app/storage/storageerrors.h"
#include "app/storage/writelock.h"

namespace tercet {

Settings::Settings(QString path, StorageErrors& errors)
    : m_path(std::move(path)),
      m_errors(&errors),
      m_values(errors.read(m_path).value_or(IniValues{}))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &Settings::flush);
    connect(&errors, &StorageErrors::retryDue, this, &Settings::flush);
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
    m_unwritten.insert(key, text);
    m_unadded.remove(key);
    if (!m_delay.isActive())
        m_delay.start();
    emit changed();
}

void Settings::add(const Setting<int>& setting, int amount)
{
    const bool isSet = m_unwritten.contains(setting.key);
    const int unadded = m_unadded.value(setting.key) + amount;
    set(setting, get(setting) + amount);
    if (!isSet) {
        m_unwritten.remove(setting.key);
        m_unadded.insert(setting.key, unadded);
    }
}

void Settings::flush()
{
    if (m_unwritten.isEmpty() && m_unadded.isEmpty())
        return;
    // Only the changes go over what is on disk now, so that two copies of the game keep each other's.
    const WriteLock lock(m_path);
    Result<IniValues> values = m_errors->read(m_path);
    if (!values)
        return;
    values->insert(m_unwritten);
    for (const QString& key : m_unadded.keys())
        values->insert(key, QString::number(values->value(key).toInt() + m_unadded[key]));
    if (m_errors->check(writeIni(m_path, *values))) {
        m_unwritten.clear();
        m_unadded.clear();
    }
}

} // namespace tercet
