#include "app/storage/storagethread.h"

#include "app/files/qttext.h"
#include "core/base/exceptions.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>

namespace tercet {

StorageThread::StorageThread() : m_thread(QThread::create([this] { runWrites(); }))
{
    QObject::connect(&m_errors, &StorageErrors::retryDue, &m_errors, [this] { retry(); });
    m_thread->setObjectName("storage");
    m_thread->start();
}

StorageThread::~StorageThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_thread->wait();
}

void StorageThread::replace(Write write)
{
    const std::scoped_lock lock(m_mutex);
    m_queue.remove_if([&](const Write& older) { return older.path == write.path && &older != m_running; });
    if (m_running != nullptr && m_running->path == write.path)
        m_runningIsReplaced = true;
    m_failedPaths.remove(write.path);
    m_queue.push_back(std::move(write));
    m_changed.notify_all();
}

void StorageThread::append(Write write)
{
    const std::scoped_lock lock(m_mutex);
    m_failedPaths.remove(write.path);
    m_queue.push_back(std::move(write));
    m_changed.notify_all();
}

void StorageThread::retry()
{
    const std::scoped_lock lock(m_mutex);
    m_failedPaths.clear();
    m_changed.notify_all();
}

void StorageThread::wait()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return isSettled(); });
    lock.unlock();
    QCoreApplication::sendPostedEvents(&m_errors);
}

void StorageThread::waitForStakes(std::chrono::milliseconds time)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, time, [this] {
        return isSettled() ||
               std::ranges::all_of(m_queue, [](const Write& write) { return write.stake == Stake::Nothing; });
    });
    lock.unlock();
    QCoreApplication::sendPostedEvents(&m_errors);
}

bool StorageThread::isIdle()
{
    const std::scoped_lock lock(m_mutex);
    return isSettled();
}

bool StorageThread::isSettled()
{
    return m_running == nullptr && nextWrite() == m_queue.end();
}

void StorageThread::post(const std::function<void()>& function)
{
    QMetaObject::invokeMethod(&m_errors, function, Qt::QueuedConnection);
}

std::map<QString, std::any> StorageThread::pendingFiles() const
{
    const std::scoped_lock lock(m_mutex);
    std::map<QString, std::any> files;
    for (const Write& write : m_queue) {
        if (write.contents.has_value())
            files[write.path] = write.contents;
    }
    return files;
}

std::set<Stake> StorageThread::pendingStakes(const QString& path) const
{
    const std::scoped_lock lock(m_mutex);
    std::set<Stake> stakes;
    for (const Write& write : m_queue) {
        if (path.isEmpty() || write.path == path)
            stakes.insert(write.stake);
    }
    stakes.erase(Stake::Nothing);
    return stakes;
}

std::any StorageThread::lastContents(const QString& path) const
{
    const std::scoped_lock lock(m_mutex);
    const auto last = std::ranges::find(m_queue.rbegin(), m_queue.rend(), path, &Write::path);
    return last == m_queue.rend() ? std::any() : last->contents;
}

StorageThread::Queue::iterator StorageThread::nextWrite()
{
    QSet<QString> heldBack;
    for (auto write = m_queue.begin(); write != m_queue.end(); ++write) {
        if (!m_failedPaths.contains(write->path) && !heldBack.contains(write->path) &&
            !heldBack.contains(write->after))
            return write;
        heldBack.insert(write->path);
    }
    return m_queue.end();
}

void StorageThread::runWrites()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_stopping || nextWrite() != m_queue.end(); });
        const auto write = nextWrite();
        if (write == m_queue.end())
            return;

        m_running = &*write;
        m_runningIsReplaced = false;
        lock.unlock();
        const bool succeeded =
            m_errors.check(withoutExceptions(write->run).map_error([&](const Error& error) {
                return error.at(placeOfFile(write->path));
            }));
        if (write->onTried)
            post([tell = std::exchange(write->onTried, {}), succeeded] { tell(succeeded); });
        lock.lock();
        m_running = nullptr;

        if (succeeded || m_runningIsReplaced)
            m_queue.erase(write);
        else
            m_failedPaths.insert(write->path);
        m_changed.notify_all();
    }
}

} // namespace tercet
