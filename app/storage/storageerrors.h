#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QTimer>

#include <mutex>
#include <set>

namespace tercet {

/// Collects what goes wrong with the profile, so that play goes on and the player is told each thing
/// once. Any thread may report; the signals come on the thread that made this object.
class StorageErrors : public QObject {
    Q_OBJECT

public:
    StorageErrors();

    void report(const Error& error);
    void report(const Warnings& warnings);

    /// Reports a failure. Returns true if there was none.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            report(result.error());
        return result.has_value();
    }

    /// The errors that the player has not been told of. Each is returned once.
    [[nodiscard]] Warnings take();

signals:
    /// There is something new to `take`.
    void reported();
    /// A few seconds have passed since a write failed, so it is worth another try.
    void retryDue();

private:
    void onRetryTimer();

    std::mutex m_mutex;
    Warnings m_untold;
    /// The sentences of the errors so far, except those of the disk.
    std::set<std::string> m_seen;
    /// A full disk is one error, however many files meet it.
    bool m_diskErrorSeen = false;
    bool m_needsRetry = false;
    QTimer m_retryTimer;
};

/// Whether a write that failed with this error may succeed later.
[[nodiscard]] bool mayPass(const Error& error);
/// Whether the error says that data was written by a later release. Such data must not be changed.
[[nodiscard]] bool isFromNewerVersion(const Error& error);

} // namespace tercet
