#include "app/storage/storageerrors.h"

#include "core/base/errortext.h"

namespace tercet {

StorageErrors::StorageErrors()
{
    // Shorter saves sooner once the disk has room again; longer puts less load on a failing disk.
    constexpr std::chrono::seconds retryInterval{3};
    m_retryTimer.setInterval(retryInterval);
    connect(&m_retryTimer, &QTimer::timeout, this, &StorageErrors::onRetryTimer);
}

void StorageErrors::report(const Error& error)
{
    const bool isDiskError = error.code == ErrorCode::CannotWrite || error.code == ErrorCode::NotWhole;
    const bool retries =
        mayPass(error) || error.code == ErrorCode::Database || error.code == ErrorCode::CannotRead;
    std::unique_lock lock(m_mutex);
    const bool isNew =
        isDiskError ? !std::exchange(m_diskErrorSeen, true) : m_seen.insert(describe(error)).second;
    if (isNew)
        m_untold.push_back(error);
    m_needsRetry = m_needsRetry || retries;
    lock.unlock();

    QMetaObject::invokeMethod(this, [this, isNew, retries] {
        if (retries && !m_retryTimer.isActive())
            m_retryTimer.start();
        if (isNew)
            emit reported();
    });
}

void StorageErrors::report(const Warnings& warnings)
{
    for (const Error& warning : warnings)
        report(warning);
}

Warnings StorageErrors::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_untold, {});
}

void StorageErrors::onRetryTimer()
{
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_needsRetry, false)) {
        lock.unlock();
        emit retryDue();
    } else {
        // The last retry succeeded, so the next failure of the disk is worth telling.
        m_diskErrorSeen = false;
        m_retryTimer.stop();
    }
}

bool mayPass(const Error& error)
{
    return error.code == ErrorCode::CannotWrite || error.code == ErrorCode::NotWhole ||
           error.code == ErrorCode::Busy;
}

bool isFromNewerVersion(const Error& error)
{
    return error.code == ErrorCode::NewerFormat || error.code == ErrorCode::NewerRules ||
           error.code == ErrorCode::UnknownMode || error.code == ErrorCode::UnknownVariant;
}

} // namespace tercet
