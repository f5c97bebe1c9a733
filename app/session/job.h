#pragma once

#include "core/base/budget.h"
#include "core/base/error.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace tercet {

class Job;

/// The threads on which all jobs run. They are not Qt's global pool, for which painting waits.
class JobPool : public QObject {
    Q_OBJECT

public:
    /// It lasts as long as the application object.
    [[nodiscard]] static JobPool& shared();

    /// Stops every running job, as the player asks for with Esc. Returns whether there was one.
    bool stopAll();
    /// Until the threads have nothing left to do. The answers then wait in the event loop.
    void wait() { m_threads.waitForDone(); }

signals:
    /// A job has ended in an exception.
    void failed(const tercet::Error& error);

private:
    friend Job;

    explicit JobPool(QObject* parent);

    QThreadPool m_threads;
    QList<Job*> m_running;
};

/// One search at a time, off the window's thread. Cancelling never waits, and drops the answer.
class Job : public QObject {
    Q_OBJECT

public:
    /// What to do with the answer, on the window's thread.
    using Delivery = std::function<void()>;
    /// It runs on another thread and may outlive the job: it must own all that it reads.
    using Work = std::function<Delivery(const Budget&)>;

    Job();
    ~Job() override;

    void start(std::chrono::milliseconds time, Work work);
    void cancel();

    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }
    /// Of the search that is running.
    [[nodiscard]] std::int64_t positions() const;
    [[nodiscard]] std::chrono::milliseconds elapsed() const;

signals:
    /// A few times a second while it runs.
    void progressed();
    /// It will bring no answer, although its owner has not cancelled it: the player has, or it has failed.
    void stopped();

private:
    struct Run;

    std::shared_ptr<Run> m_run;
    QTimer m_tick;
};

} // namespace tercet
