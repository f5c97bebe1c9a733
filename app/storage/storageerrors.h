#pragma once

#include "app/storage/inifile.h"

#include <QObject>
#include <QSet>
#include <QStringList>
#include <QTimer>

namespace tercet {

/// Collects what goes wrong with the profile, so that play goes on and the player is told each
/// thing once.
class StorageErrors : public QObject {
    Q_OBJECT

public:
    StorageErrors();

    void report(const Error& error);
    void report(const Warnings& warnings);

    /// Reports a failure, and says whether there was none.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            report(result.error());
        return result.has_value();
    }

    /// Reads an INI file and reports what is wrong with it.
    [[nodiscard]] Result<IniValues> read(const QString& path);

    /// What has not been told yet.
    [[nodiscard]] Warnings take() { return std::exchange(m_untold, {}); }

signals:
    void reported();
    /// A few seconds after a write has failed: whoever holds something unwritten tries again.
    void retryDue();

private:
    Warnings m_untold;
    QSet<QString> m_known;
    QTimer m_retry;
};

/// Such data must stay as it is.
[[nodiscard]] bool isFromNewerVersion(const Error& error);

} // namespace tercet
