#include "app/editor/levelanalyzer.h"

#include "core/catalog/modes.h"

namespace tercet {

using namespace std::chrono_literals;

LevelAnalyzer::LevelAnalyzer()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    connect(&m_pause, &QTimer::timeout, this, &LevelAnalyzer::solve);
}

void LevelAnalyzer::setLevel(const LevelPtr& level)
{
    // The rows count beside the id, because moves name cells.
    if (level && m_level && level->id() == m_level->id() && level->draft().rows == m_level->draft().rows)
        return;
    m_level = level;
    m_analysis = {};
    m_job.cancel();
    level&& solversFor(level->mode()).solver != nullptr ? m_pause.start() : m_pause.stop();
    emit changed();
}

void LevelAnalyzer::solve()
{
    m_job.start(1s, [this, level = m_level](Budget budget) -> Job::Delivery {
        const Solvers& solvers = solversFor(level->mode());
        const Seed seed = level->fixedSeed().value_or(defaultSeed);
        // An anytime search uses all that it is given, so the longer one is only for want of an answer.
        Answer answer = solvers.solver->solve(level, seed, budget);
        if (answer.verdict == Answer::Verdict::GaveUp) {
            budget.deadline = Budget::Clock::now() + 10s;
            answer = solvers.solver->solve(level, seed, budget);
        }
        if (answer.verdict == Answer::Verdict::Solved && solvers.optimiser != nullptr) {
            budget.deadline = Budget::Clock::now() + 500ms;
            answer.moves = solvers.optimiser->optimise(level, answer.moves, Metric::Measure, budget).moves;
        }
        const Replayed game = replay({level, Variant::plain, seed, answer.moves});
        const bool proved = answer.verdict == Answer::Verdict::Unsolvable && level->fixedSeed();
        LevelAnalysis analysis{proved ? Answer::Verdict::Unsolvable : Answer::Verdict::GaveUp};
        if (game.wins())
            analysis = {Answer::Verdict::Solved, game.record};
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
        const Rating rating = rater.rate(level, 200, budget);
        return [this, rating, suggested = rater.suggest(level, rating, budget)] {
            m_analysis.rating = rating;
            m_analysis.suggested = suggested;
            emit changed();
        };
    });
}

} // namespace tercet
