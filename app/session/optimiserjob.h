#pragma once

#include "app/session/gamereader.h"
#include "app/session/job.h"
#include "core/game/search.h"

#include <map>

namespace tercet {

/// Runs the optimiser on the stored wins of a level, and stores each better one as it is found. That takes
/// the place of the run's earlier finds, but for one that is the level's best by the other metric. No other
/// game is ever removed.
class OptimiserJob : public QObject {
    Q_OBJECT

public:
    struct Request {
        LevelPtr level;
        LevelTitle title;
        Metric metric = Metric::Measure;
        /// Plain wins, at least one.
        std::vector<ScoreEntry> wins;
        /// Of the first of them.
        std::optional<OptimiserTask::Range> range;
        /// Empty to go on until it is stopped.
        std::optional<std::chrono::milliseconds> time;
    };

    /// How the last request stands.
    struct Standing {
        /// The win to beat, and the best that has been stored. They are equal until there is one.
        Counters before;
        Counters now;
        /// The id of that one.
        QString id;
        bool isOptimal = false;
        Optimised::Ending ending = Optimised::Ending::Stopped;
    };

    OptimiserJob(Profile& profile, Solutions solutions);

    /// All that has been found so far stays for good, whatever later requests find.
    void beginRun() { m_finds.clear(); }
    void start(Request request);
    /// Stores what has been found. It does not cause `finished`.
    void stop();

    [[nodiscard]] bool isRunning() const { return m_reader.isRunning() || m_job.isRunning(); }
    [[nodiscard]] const Request& request() const { return m_request; }
    [[nodiscard]] const Standing& standing() const { return m_standing; }
    [[nodiscard]] std::chrono::milliseconds elapsed() const { return m_job.elapsed(); }

signals:
    /// A few times a second while it runs.
    void progressed();
    /// It has stored a win, and has removed those that this replaces.
    void improved();
    /// It has ended by itself, or its time is up.
    void finished();
    /// As Job::stopped.
    void stopped();

private:
    /// Where the search's thread leaves its latest answer.
    struct Mailbox;
    /// A win that this run has stored.
    struct Find {
        QString id;
        QString name;
        Counters counters;
    };

    void gather(const ScoreEntry& entry, const Way& way);
    void search();
    void collect();
    void store(const Record& win, const Counters& counters, const QString& author);

    Profile* m_profile;
    GameReader m_reader;
    Job m_job;
    Request m_request;
    Standing m_standing;
    /// The wins that have been read, whose each is, and their moves in all.
    std::vector<Moves> m_wins;
    QStringList m_authors;
    std::int64_t m_movesRead = 0;
    std::shared_ptr<Mailbox> m_mailbox;
    std::map<LevelId, std::vector<Find>> m_finds;
};

} // namespace tercet
