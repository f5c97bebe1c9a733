#pragma once

#include "core/base/budget.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace tercet {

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

private:
    struct Run;

    std::shared_ptr<Run> m_run;
    QTimer m_tick;
};

} // namespace tercet
