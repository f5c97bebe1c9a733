#include "app/editor/levelanalyzer.h"

#include "core/catalog/modes.h"

namespace tercet {
namespace {

using namespace std::chrono_literals;

/// The drawing must rest this long before a search starts, so that not every stroke starts one.
constexpr auto drawingPause = 300ms;
/// An anytime search uses all the time that it is given. So a short one comes first, and the long one only if
/// that gives up.
constexpr auto firstSearchTime = 1s;
constexpr auto secondSearchTime = 10s;
constexpr auto optimiserTime = 500ms;
/// More games make the win rate steadier, and the wait for it longer.
constexpr int ratingGames = 200;

} // namespace

LevelAnalysis searchForWin(const LevelPtr& level, Budget budget)
{
    budget.deadline = Budget::Clock::now() + firstSearchTime;
    const Solvers& solvers = solversFor(level->mode());
    const Seed seed = level->fixedSeed().value_or(defaultSeed);
    Answer answer = solvers.solver->solve(level, seed, budget);
    if (answer.verdict == Answer::Verdict::GaveUp) {
        budget.deadline = Budget::Clock::now() + secondSearchTime;
        answer = solvers.solver->solve(level, seed, budget);
    }
    if (answer.verdict == Answer::Verdict::Solved && solvers.optimiser != nullptr) {
        budget.deadline = Budget::Clock::now() + optimiserTime;
        answer.moves = solvers.optimiser->optimise(level, answer.moves, Metric::Measure, budget).moves;
    }
    const Replayed game = replay({level, Variant::plain, seed, answer.moves});
    const bool proved = answer.verdict == Answer::Verdict::Unsolvable && level->fixedSeed();
    LevelAnalysis analysis{proved ? Answer::Verdict::Unsolvable : Answer::Verdict::GaveUp};
    if (game.wins())
        analysis = {Answer::Verdict::Solved, game.record};
    return analysis;
}

LevelAnalyzer::LevelAnalyzer()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(drawingPause);
    connect(&m_pause, &QTimer::timeout, this, &LevelAnalyzer::solve);
    connect(&m_job, &Job::stopped, this, [this] {
        m_analysis.isStopped = true;
        emit changed();
    });
}

void LevelAnalyzer::startAgain()
{
    setLevel(std::exchange(m_level, nullptr));
}

void LevelAnalyzer::setLevel(const LevelPtr& level)
{
    // Two levels with one id may differ in their margins. Moves name cells, so the rows must be equal too.
    if (level && m_level && level->id() == m_level->id() && level->draft().rows == m_level->draft().rows)
        return;
    m_level = level;
    m_analysis = {};
    m_job.cancel();
    m_pause.stop();
    if (level && solversFor(level->mode()).solver == nullptr)
        m_analysis.verdict = Answer::Verdict::GaveUp;
    else if (level)
        m_pause.start();
    emit changed();
}

void LevelAnalyzer::solve()
{
    m_job.start(1h, [this, level = m_level](const Budget& budget) -> Job::Delivery {
        const LevelAnalysis analysis = searchForWin(level, budget);
        return [this, analysis] {
            m_analysis = analysis;
            if (solversFor(m_level->mode()).rater != nullptr && (analysis.win || !m_level->fixedSeed()))
                rate();
            emit changed();
        };
    });
}

void LevelAnalyzer::rate()
{
    m_job.start(1h, [this, level = m_level](const Budget& budget) -> Job::Delivery {
        const Rater& rater = *solversFor(level->mode()).rater;
        const Rating rating = rater.rate(level, ratingGames, budget);
        return [this, rating, suggested = rater.suggest(level, rating, budget)] {
            m_analysis.rating = rating;
            m_analysis.suggested = suggested;
            emit changed();
        };
    });
}

} // namespace tercet
