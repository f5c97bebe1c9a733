#include "app/session/job.h"

#include "core/base/exceptions.h"
#include "core/base/parallel.h"

#include <QCoreApplication>
#include <atomic>
#include <mutex>

namespace tercet {
namespace {

/// More threads would gain little on the searches of a hint, and would leave the window none.
constexpr int maxSearchThreads = 4;
constexpr std::chrono::milliseconds progressInterval{250};

/// A cancelled search takes a moment to notice, and the next must not have to wait for its thread.
constexpr int maxJobsAtOnce = 16;

} // namespace

JobPool& JobPool::shared()
{
    static auto* const pool = new JobPool(QCoreApplication::instance());
    return *pool;
}

JobPool::JobPool(QObject* parent) : QObject(parent)
{
    m_threads.setMaxThreadCount(maxJobsAtOnce);
    m_threads.setThreadPriority(QThread::LowPriority);
}

bool JobPool::stopAll()
{
    const QList<Job*> running = m_running;
    for (Job* const job : running) {
        // What one job's owner does about it may end another job.
        if (m_running.contains(job)) {
            job->cancel();
            emit job->stopped();
        }
    }
    return !running.isEmpty();
}

struct Job::Run {
    Budget::Clock::time_point start = Budget::Clock::now();
    std::atomic<std::int64_t> positions = 0;
    /// Cancelling and posting the answer both hold the mutex, so nothing is posted to a job that has gone.
    std::mutex mutex;
    std::atomic<bool> cancelled = false;
};

Job::Job()
{
    m_tick.setInterval(progressInterval);
    connect(&m_tick, &QTimer::timeout, this, &Job::progressed);
}

Job::~Job()
{
    cancel();
}

void Job::start(std::chrono::milliseconds time, Work work)
{
    cancel();
    m_run = std::make_shared<Run>();
    m_tick.start();
    JobPool::shared().m_running.append(this);
    JobPool::shared().m_threads.start([this, run = m_run, time, work = std::move(work)] {
        Delivery delivery;
        const Result<void> worked = withoutExceptions([&] {
            delivery = work({.deadline = Budget::Clock::now() + time,
                             .threads = std::min(availableThreads(), maxSearchThreads),
                             .isCancelled = [&run] { return run->cancelled.load(); },
                             .onProgress = [&run](std::int64_t more) { run->positions += more; }});
            return Result<void>();
        });
        if (!worked) {
            delivery = [this, error = worked.error()] {
                emit JobPool::shared().failed(error);
                emit stopped();
            };
        }
        const std::scoped_lock lock(run->mutex);
        if (run->cancelled)
            return;
        QMetaObject::invokeMethod(
            this,
            [this, run, delivery] {
                if (run != m_run)
                    return;
                cancel();
                delivery();
            },
            Qt::QueuedConnection);
    });
}

void Job::cancel()
{
    m_tick.stop();
    if (const std::shared_ptr<Run> run = std::exchange(m_run, nullptr)) {
        JobPool::shared().m_running.removeOne(this);
        const std::scoped_lock lock(run->mutex);
        run->cancelled = true;
    }
}

std::int64_t Job::positions() const
{
    return m_run ? m_run->positions.load() : 0;
}

std::chrono::milliseconds Job::elapsed() const
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(m_run ? Budget::Clock::now() - m_run->start
                                                                       : Budget::Clock::duration{});
}

} // namespace tercet
