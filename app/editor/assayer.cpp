#include "app/editor/assayer.h"

#include "core/catalog/modes.h"

namespace tercet {

using namespace std::chrono_literals;

Assayer::Assayer()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    connect(&m_pause, &QTimer::timeout, this, &Assayer::solve);
}

void Assayer::setLevel(const LevelPtr& level)
{
    // The rows count beside the id, because moves name cells.
    if (level && m_level && level->id() == m_level->id() && level->draft().rows == m_level->draft().rows)
        return;
    m_level = level;
    m_assay = {};
    m_job.cancel();
    level&& solversFor(level->mode()).solver != nullptr ? m_pause.start() : m_pause.stop();
    emit changed();
}

void Assayer::solve()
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
        Assay assay{proved ? Answer::Verdict::Unsolvable : Answer::Verdict::GaveUp};
        if (game.wins())
            assay = {Answer::Verdict::Solved, game.record};
        return [this, assay] {
            m_assay = assay;
            if (solversFor(m_level->mode()).rater != nullptr && (assay.win || !m_level->fixedSeed()))
                rate();
            emit changed();
        };
    });
}

void Assayer::rate()
{
    m_job.start(1h, [this, level = m_level](const Budget& budget) -> Job::Delivery {
        const Rater& rater = *solversFor(level->mode()).rater;
        const Rating rating = rater.rate(level, 200, budget);
        return [this, rating, suggested = rater.suggest(level, rating, budget)] {
            m_assay.rating = rating;
            m_assay.suggested = suggested;
            emit changed();
        };
    });
}

} // namespace tercet
