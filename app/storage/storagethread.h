#pragma once

#include "app/storage/storageerrors.h"

#include <QSet>
#include <QString>
#include <chrono>
#include <map>
#include <mutex>
#include <set>

#include <any>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <optional>

class QThread;

namespace tercet {

/// What the player would lose if a write never succeeded.
enum class Stake : std::uint8_t { Nothing, Game, Score, Pack, EditorWork };

/// Runs the profile's writes one at a time and in order, so that a slow disk does not stall the window.
///
/// A write is pending until it has succeeded. One that fails is reported to `errors()`, and holds back
/// the later writes of its own file, but no others. It runs again at `retry()`, which a timer calls, or
/// when its file is given another write.
class StorageThread {
public:
    struct Write {
        /// The file that it changes.
        QString path;
        /// Runs on the storage thread, so it must own what it reads.
        std::function<Result<void>()> run;
        /// Optional: what the file will hold, for `pendingContents`.
        std::any contents;
        /// Optional: another file, whose earlier writes must have succeeded before this one runs.
        QString after;
        Stake stake = Stake::Nothing;
        /// Optional: is told whether the first try succeeded, on the thread that made this object.
        std::function<void(bool)> onTried;
    };

    StorageThread();
    /// Runs the pending writes first, except those that have failed.
    ~StorageThread();
    Q_DISABLE_COPY_MOVE(StorageThread)

    [[nodiscard]] StorageErrors& errors() { return m_errors; }

    /// Queues a write of a whole file, and drops that file's writes that are still waiting.
    void replace(Write write);
    /// Queues a change to a file, which builds on its earlier writes.
    void append(Write write);

    /// The contents that the file's last pending write was given; empty if no write is pending.
    template <typename T>
    [[nodiscard]] std::optional<T> pendingContents(const QString& path) const
    {
        const std::any contents = lastContents(path);
        return contents.has_value() ? std::optional(std::any_cast<T>(contents)) : std::nullopt;
    }

    /// The same for every file that has a pending write with contents, by path.
    [[nodiscard]] std::map<QString, std::any> pendingFiles() const;
    /// Of the pending writes of one file, or of all if `path` is empty. It leaves out Stake::Nothing.
    [[nodiscard]] std::set<Stake> pendingStakes(const QString& path = {}) const;

    /// Runs `function` soon, on the thread that made this object. Any thread may call this.
    void post(const std::function<void()>& function);

    /// Whether `wait` would return at once.
    [[nodiscard]] bool isIdle();

    /// Lets the writes that have failed run again.
    void retry();
    /// Waits until each pending write has succeeded, failed or is held back by a failure, and then runs what
    /// they have posted.
    void wait();
    /// The same, but only while anything is at stake, and for no longer than `time`.
    void waitForStakes(std::chrono::milliseconds time);

private:
    using Queue = std::list<Write>;

    /// Whether `wait` would return. The caller holds the mutex.
    [[nodiscard]] bool isSettled();
    [[nodiscard]] std::any lastContents(const QString& path) const;
    /// The first write that nothing holds back. The caller holds the mutex.
    [[nodiscard]] Queue::iterator nextWrite();
    void runWrites();

    StorageErrors m_errors;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    /// The pending writes, oldest first. One stays here while it runs.
    Queue m_queue;
    const Write* m_running = nullptr;
    /// Whether `replace` has made the running write obsolete, so that it is not tried again.
    bool m_runningIsReplaced = false;
    QSet<QString> m_failedPaths;
    bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tercet
