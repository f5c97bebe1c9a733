#include "app/session/optimiserjob.h"

#include "app/session/authors.h"
#include "app/storage/profile.h"
#include "core/catalog/modes.h"

#include <QCoreApplication>
#include <QUuid>

#include <mutex>

namespace tercet {
namespace {

/// A Job needs a time, and no run lasts this long.
constexpr std::chrono::years untilStopped{100};

} // namespace

struct OptimiserJob::Mailbox {
    std::mutex mutex;
    std::optional<Optimised> latest;

    void put(Optimised found)
    {
        const std::scoped_lock lock(mutex);
        latest = std::move(found);
    }

    [[nodiscard]] std::optional<Optimised> take()
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::nullopt);
    }
};

OptimiserJob::OptimiserJob(Profile& profile, Solutions solutions) : m_profile(&profile), m_reader(solutions)
{
    connect(&m_reader, &GameReader::read, this, &OptimiserJob::gather);
    connect(&m_reader, &GameReader::finished, this, &OptimiserJob::search);
    connect(&m_job, &Job::progressed, this, [this] {
        collect();
        emit progressed();
    });
    connect(&m_job, &Job::stopped, this, [this] {
        collect();
        emit stopped();
    });
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &OptimiserJob::stop);
}

void OptimiserJob::start(Request request)
{
    stop();
    m_request = std::move(request);
    // The best come first, in case there are more than the optimiser can use.
    std::stable_sort(m_request.wins.begin() + (m_request.range ? 1 : 0), m_request.wins.end(),
                     [this](const ScoreEntry& a, const ScoreEntry& b) {
                         return ranksAbove(a.counters, b.counters, *a.measure, m_request.metric);
                     });
    m_standing = {m_request.wins.front().counters, m_request.wins.front().counters};
    m_wins.clear();
    m_authors.clear();
    m_movesRead = 0;
    m_reader.start(m_request.level, m_request.wins);
}

void OptimiserJob::stop()
{
    m_reader.cancel();
    m_job.cancel();
    collect();
    m_mailbox.reset();
}

void OptimiserJob::gather(const ScoreEntry& entry, const Way& way)
{
    // A range means nothing without the win that it is of.
    if (m_request.range && m_wins.empty() && entry.id != m_request.wins.front().id) {
        m_reader.skipRest();
        return;
    }
    if (m_wins.empty())
        m_standing = {entry.counters, entry.counters};
    m_wins.push_back(asScored(way.record).moves);
    m_authors.append(authorOf(entry, way.claims));
    if (m_movesRead += std::ssize(m_wins.back()); m_movesRead >= OptimiserTask::ampleMoves)
        m_reader.skipRest();
}

void OptimiserJob::search()
{
    if (m_wins.empty()) {
        m_standing.ending = Optimised::Ending::Exhausted;
        emit finished();
        return;
    }
    m_mailbox = std::make_shared<Mailbox>();
    OptimiserTask task{m_request.level, std::exchange(m_wins, {}), m_request.metric, m_request.range,
                       [mailbox = m_mailbox](const Optimised& found) { mailbox->put(found); }};
    m_job.start(m_request.time.value_or(untilStopped),
                [this, task = std::move(task)](const Budget& budget) -> Job::Delivery {
                    task.onImproved(solversFor(task.level->mode()).optimiser->improve(task, budget));
                    return [this] {
                        collect();
                        emit finished();
                    };
                });
}

void OptimiserJob::collect()
{
    std::optional<Optimised> found = m_mailbox ? m_mailbox->take() : std::nullopt;
    if (!found)
        return;
    m_standing.ending = found->ending;
    const Replayed replayed = replay({m_request.level, Variant::plain, defaultSeed, std::move(found->moves)});
    if (!replayed.wins())
        return;
    m_standing.isOptimal = found->isOptimal;
    if (const Counters counters = replayed.game->counters();
        ranksAbove(counters, m_standing.now, m_request.level->mode().measure(), m_request.metric))
        store(replayed.record, counters, optimiserAuthor(m_authors[found->source]));
}

void OptimiserJob::store(const Record& win, const Counters& counters, const QString& author)
{
    const Find find{QUuid::createUuid().toString(QUuid::WithoutBraces),
                    optimisedName(win.level->mode().measure(), m_request.metric), counters};
    NewScore score{.record = win,
                   .origin = ScoreEntry::Origin::Imported,
                   .title = m_request.title.shown(),
                   .packTitle = m_request.title.pack,
                   .name = find.name,
                   .author = author,
                   .id = find.id};
    score.help.add(Help::Replay);
    m_profile->queueScores({score});

    // The new win is written first, so that a kill between the two loses nothing.
    const LevelId level = win.level->id();
    const std::optional<Best> best = m_profile->progress().of(level).known;
    std::vector<Find>& finds = m_finds[level];
    std::erase_if(finds, [&](const Find& earlier) {
        if (!best || earlier.counters == best->byMoves || earlier.counters == best->byMeasure)
            return false;
        m_profile->scores().withdraw(earlier.id, earlier.name);
        return true;
    });
    finds.push_back(find);
    m_standing.now = counters;
    m_standing.id = find.id;
    emit improved();
}

} // namespace tercet
