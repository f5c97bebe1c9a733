#include "core/collapse/reference/beamrunner.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

/// A narrower beam leaves too many layers empty to tell what a wide one costs.
constexpr int minWidthToMeasure = 4;
/// Keeps one beam that the bound cut short from making the next far too wide.
constexpr std::int64_t minCostPercent = 5;
/// Setting a beam up is booked as one position for each tile, of this weight for the Meter.
constexpr int setupWeight = 16;

} // namespace

BeamRunner::BeamRunner(const SearchProblem& problem, const Budget& budget, Incumbent& incumbent, int thread,
                       const BeamMethod& method)
    : m_problem(&problem),
      m_method(&method),
      m_meter(budget),
      m_incumbent(&incumbent),
      m_thread(thread),
      m_memoryBytes(budget.memoryBytes / budget.threads),
      m_random(Seed{static_cast<std::uint32_t>(thread)})
{
}

void BeamRunner::ensureGame(const Evaluator& evaluator)
{
    if (!m_incumbent->isOptimal() && m_incumbent->best().clicks.empty())
        search(0, evaluator, 0);
}

void BeamRunner::compare(Evaluators& evaluators, std::int64_t work)
{
    for (auto each = evaluators.begin(); each != evaluators.end() && canGoOn(); ++each) {
        if (searchWhole(**each, work))
            std::rotate(evaluators.begin(), each, each + 1);
    }
}

void BeamRunner::searchEnding(int minPercent, int maxPercent, const Evaluator& evaluator, std::int64_t work)
{
    const auto clicks = static_cast<int>(m_incumbent->best().clicks.size());
    search(clicks * (minPercent + m_random.below(maxPercent - minPercent)) / 100, evaluator, work);
}

/// With a `work` of 0 it plays one game to its end.
bool BeamRunner::search(std::size_t keptClicks, const Evaluator& evaluator, std::int64_t work)
{
    // Another thread may have found a shorter game meanwhile, and at least one click must be left to search.
    Continuation best = m_incumbent->best();
    best.clicks.resize(std::min(keptClicks, std::max<std::size_t>(best.clicks.size(), 1) - 1));
    return searchFrom(std::move(best), keptClicks == 0 ? Scope::WholeGame : Scope::Ending, evaluator, work);
}

bool BeamRunner::searchFrom(Continuation best, Scope scope, const Evaluator& evaluator, std::int64_t work)
{
    const bool isWhole = scope == Scope::WholeGame;
    const SearchProblem rest = m_problem->after(best.clicks);

    // If the work does not pay for a width of 1, the beam tries only some clicks in each position.
    const std::int64_t left = rest.totals.left;
    const std::int64_t workPerWidth = m_method->workPerWidth(left) * m_costPercent / 100;
    BeamConfig config{.maxBranching = static_cast<int>(std::clamp<std::int64_t>(work / left, 1, left)),
                      .noiseSeed = m_thread == 0 && isWhole ? 0 : m_random.next(),
                      .mustFinish = work == 0};
    if (work >= workPerWidth) {
        config.maxBranching = rest.totals.left;
        config.width = static_cast<int>(std::min<std::int64_t>(work / std::max<std::int64_t>(workPerWidth, 1),
                                                               m_method->maxWidth(rest, m_memoryBytes)));
    }

    const std::int64_t workBefore = m_meter.work();
    const BeamResult result = m_method->search(rest, evaluator, best.rank, config, m_meter);
    if (isWhole && config.width >= minWidthToMeasure) {
        m_costPercent = std::max(minCostPercent, (m_meter.work() - workBefore) * 100 /
                                                     (config.width * m_method->workPerWidth(left)));
    }
    if (result.improvement) {
        best.clicks.insert(best.clicks.end(), result.improvement->clicks.begin(),
                           result.improvement->clicks.end());
        m_incumbent->offer({best.clicks, result.improvement->rank});
    }
    if (result.isExhaustive && isWhole)
        m_incumbent->markOptimal();
    // Without this, beams that the bound ends at once would never use up a budget of work.
    m_meter.spend(left, setupWeight);
    return result.improvement.has_value();
}

} // namespace tercet::collapse
