#pragma once

#include "app/storage/inifile.h"

#include <QObject>
#include <QTimer>
#include <QVariant>

namespace tercet {

class StorageThread;

/// A setting's key, type and default. Whoever uses a setting declares it.
template <typename T>
struct Setting {
    QString key;
    T defaultValue{};
};

/// Typed settings in one INI file. They are read once, and written shortly after they change.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings(QString path, StorageThread& storage);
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

    /// The keys that start with `group` and a slash, without those.
    [[nodiscard]] QStringList keysIn(const QString& group) const;

    /// Queues the changes on the storage thread now. It does not wait for the disk.
    void flush();

signals:
    void changed();

private:
    void setText(const QString& key, const QString& text);

    QString m_path;
    StorageThread* m_storage;
    IniValues m_values;
    /// The changes since the last flush.
    IniValues m_assignments;
    QTimer m_flushTimer;
};

} // namespace tercet
