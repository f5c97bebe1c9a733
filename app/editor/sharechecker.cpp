#include "app/editor/sharechecker.h"

#include "app/editor/fieldaccessors.h"
#include "core/catalog/modes.h"
#include "core/game/record.h"

namespace tercet {
namespace {

using Outlook = LevelFinding::Outlook;

/// For each level without a proof. Longer settles more hard levels, and delays the answer for the rest.
constexpr std::chrono::seconds timePerLevel{1};

std::optional<Score> parIn(const Json::Object& fields)
{
    return numberIn(find(fields, "par"));
}

std::vector<Counters> storedWins(const LevelPtr& level, const Draft& draft)
{
    std::vector<Counters> wins;
    for (const StoredGame& stored : draft.games) {
        const Replayed game = importGame(level, stored).replayed;
        // A side game, such as an endless one, and a win on another deal prove nothing about the level.
        const bool sameDeal = !level->mode().usesSeed(stored.variant) ||
                              level->fixedSeed().value_or(game.record.seed) == game.record.seed;
        if (game.wins() && scoredAs(stored.variant) == Variant::plain && sameDeal)
            wins.push_back(replay(asScored(game.record)).game->counters());
    }
    return wins;
}

Outlook outlookWithoutSearch(const Pack& pack, int index)
{
    const Result<LevelPtr> level = checkLevel(pack, index);
    if (!level)
        return Outlook::Unplayable;
    return storedWins(*level, pack.levels[index]).empty() ? Outlook::Unknown : Outlook::Winnable;
}

LevelFinding searchLevel(const LevelPtr& level, const Draft& draft, const Budget& budget)
{
    const Solvers& solvers = solversFor(level->mode());
    const std::vector<Counters> wins = storedWins(level, draft);
    bool isWon = !wins.empty();
    if (!isWon && solvers.solver != nullptr) {
        const Seed seed = level->fixedSeed().value_or(defaultSeed);
        const Answer answer = solvers.solver->solve(level, seed, budget);
        if (answer.verdict == Answer::Verdict::Unsolvable && level->fixedSeed())
            return {Outlook::Unwinnable};
        // Its win sets no par, since what a timed search finds differs from one machine to the next.
        isWon = replay({level, Variant::plain, seed, answer.moves}).wins();
    }

    const std::optional<Score> par = parIn(draft.fields);
    std::optional<Score> fitting;
    if (par && solvers.rater != nullptr) {
        const Rating rating = solvers.rater->rate(level, 1, budget);
        fitting = bestPar(*level, parIn(solvers.rater->suggest(level, rating, budget)), wins);
    }
    return {isWon || fitting ? Outlook::Winnable : Outlook::Unknown, fitting == par ? std::nullopt : fitting};
}

} // namespace

std::optional<Score> bestPar(const Level& level, std::optional<Score> suggested,
                             const std::vector<Counters>& wins)
{
    const bool countsMoves = level.ranking() == Metric::Moves;
    const bool lessIsBetter = countsMoves || level.mode().measure().kind == Measure::Kind::Cost;
    for (const Counters& win : wins) {
        const Score par = countsMoves ? win.moves : win.measured;
        if (!suggested || (lessIsBetter ? par < *suggested : par > *suggested))
            suggested = par;
    }
    return suggested;
}

ShareChecker::ShareChecker(Pack pack) : m_pack(std::make_shared<const Pack>(std::move(pack)))
{
    connect(&m_job, &Job::stopped, this, [this] {
        m_findings.resize(m_pack->size());
        m_queue.clear();
        emit changed();
    });
    m_job.start(timePerLevel, [this, pack = m_pack](const Budget& budget) -> Job::Delivery {
        std::vector<LevelFinding> findings;
        for (int index = 0; index < pack->size() && !budget.isCancelled(); ++index)
            findings.push_back({outlookWithoutSearch(*pack, index)});
        return [this, findings] {
            m_findings = findings;
            // The levels without a proof are searched first.
            for (const Outlook outlook : {Outlook::Winnable, Outlook::Unknown}) {
                for (int index = m_pack->size() - 1; index >= 0; --index) {
                    if (findings[index].outlook == outlook &&
                        (outlook == Outlook::Unknown || parIn(m_pack->levels[index].fields)))
                        m_queue.push_back(index);
                }
            }
            searchNext();
        };
    });
}

int ShareChecker::pending() const
{
    return m_findings.empty() ? m_pack->size() : static_cast<int>(m_queue.size());
}

void ShareChecker::searchNext()
{
    emit changed();
    if (m_queue.empty())
        return;
    m_job.start(timePerLevel,
                [this, pack = m_pack, index = m_queue.back()](const Budget& budget) -> Job::Delivery {
                    const LevelPtr level = checkLevel(*pack, index).value();
                    return [this, index, finding = searchLevel(level, pack->levels[index], budget)] {
                        m_findings[index] = finding;
                        m_queue.pop_back();
                        searchNext();
                    };
                });
}

Pack ShareChecker::withFittingPars() const
{
    Pack pack = *m_pack;
    for (std::size_t index = 0; index < m_findings.size(); ++index) {
        if (const std::optional<Score> par = m_findings[index].fittingPar)
            assign(pack.levels[index].fields, "par", *par);
    }
    return pack;
}

} // namespace tercet
