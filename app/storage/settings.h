#pragma once

#include "app/storage/inifile.h"

#include <QObject>
#include <QTimer>
#include <QVariant>

namespace tercet {

class StorageErrors;

/// A setting's key, type and default. Whoever uses a setting declares it.
template <typename T>
struct Setting {
    QString key;
    T defaultValue{};
};

/// Typed settings, written shortly after they change.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings(QString path, StorageErrors& errors);
    ~Settings() override;

    template <typename T>
    [[nodiscard]] T get(const Setting<T>& setting) const
    {
        const auto found = m_values.find(setting.key);
        return found == m_values.end() ? setting.defaultValue : QVariant(*found).value<T>();
    }

    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value)
    {
        setText(setting.key, QVariant(value).toString());
    }

    /// Adds to what is on disk when it is written, so that two copies of the game can both count.
    void add(const Setting<int>& setting, int amount);

    void flush();

signals:
    void changed();

private:
    void setText(const QString& key, const QString& text);

    QString m_path;
    StorageErrors* m_errors;
    IniValues m_values;
    IniValues m_unwritten;
    QMap<QString, int> m_unadded;
    QTimer m_delay;
};

} // namespace tercet
