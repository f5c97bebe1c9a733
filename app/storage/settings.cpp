#include "app/storage/settings.h"

#include "app/storage/troubles.h"

namespace tercet {
namespace {

Result<IniValues> readAndReport(const QString& path, Troubles& troubles)
{
    Warnings warnings;
    Result<IniValues> values = readIni(path, warnings);
    troubles.report(warnings);
    troubles.check(values);
    return values;
}

} // namespace

Settings::Settings(QString path, Troubles& troubles)
    : m_path(std::move(path)),
      m_troubles(&troubles),
      m_values(readAndReport(m_path, troubles).value_or(IniValues{}))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &Settings::flush);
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
    if (!m_delay.isActive())
        m_delay.start();
    emit changed();
}

void Settings::flush()
{
    if (m_unwritten.isEmpty())
        return;
    // Only the changes go over what is on disk now, so that two copies of the game keep each other's.
    Result<IniValues> values = readAndReport(m_path, *m_troubles);
    if (!values)
        return;
    values->insert(m_unwritten);
    if (m_troubles->check(writeIni(m_path, *values)))
        m_unwritten.clear();
}

} // namespace tercet
