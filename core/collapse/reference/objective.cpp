#include "core/collapse/reference/objective.h"

#include "core/base/limits.h"

#include <algorithm>

namespace tercet::collapse {

bool Objective::isMetBy(const Totals& end) const
{
    return end.chicks == 0 && end.score >= minScore.value_or(end.score) &&
           end.left <= maxLeft.value_or(end.left);
}

Rank Objective::rank(const Totals& end) const
{
    if (criterion == Criterion::ScoreAlone)
        return {false, end.score, isMetBy(end) ? 1 : 0};
    // Of two lost games the better leaves fewer chicks, or else fewer tiles too many, or else scores more.
    constexpr Score tilesPerChick = Score{limits::collapseSide} * limits::collapseSide;
    if (!isMetBy(end))
        return {false, std::min(0, maxLeft.value_or(end.left) - end.left) - (tilesPerChick * end.chicks),
                end.score};
    if (criterion == Criterion::AnyWin)
        return {true, 0, 0};
    return criterion == Criterion::Score ? Rank{true, end.score, 0} : Rank{true, -end.clicks, 0};
}

Totals Objective::bound(const Totals& now, const ColorCounts& counts) const
{
    Totals best{now.score, 0, now.clicks};
    int colors = 0;
    for (const int count : counts) {
        if (count >= minGroupSize(rules)) {
            best.score += groupScore(rules, count);
            ++colors;
        } else {
            best.left += count;
        }
    }
    if (maxClicks)
        best.left += std::max(0, colors - (*maxClicks - now.clicks));
    // A rescue, or a game with a limit on clicks, may end before every colour has had one.
    best.clicks += rules == RuleSet::Slide && !maxClicks && !goals.isRescue ? colors : 1;
    if (goals.isRescue)
        return best;
    if (rules == RuleSet::SameGame)
        best.score += best.left == 0 ? sameGameClearBonus : 0;
    else
        best.score += endBonus(rules, {static_cast<std::int16_t>(best.left)});
    return best;
}

} // namespace tercet::collapse
