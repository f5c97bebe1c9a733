#include "core/sokoban/optimiser/secondarymetrics.h"

#include "core/sokoban/lurd.h"

namespace tercet::sokoban {

SecondaryCounts countSecondaryMetrics(const Moves& moves, Variant variant)
{
    SecondaryCounts counts;
    // Cells are counted from where the keeper takes its first step.
    Cell keeper;
    Step lastStep;
    Cell lastBox;
    Direction lastPush = Direction::Left;
    for (const Move move : moves) {
        const Step step = unpack(move);
        if (step.kind == Step::Kind::Jump)
            continue;
        counts.playerLines += counts.playerLines == 0 || step.direction != lastStep.direction ? 1 : 0;
        if (step.kind == Step::Kind::Push) {
            const Cell box = variant == reversePlay ? keeper - step.direction : keeper + step.direction;
            const bool isAnotherBox = counts.boxChanges == 0 || box != lastBox;
            counts.boxChanges += isAnotherBox ? 1 : 0;
            counts.boxLines += isAnotherBox || step.direction != lastPush ? 1 : 0;
            counts.pushingSessions += lastStep.kind == Step::Kind::Push ? 0 : 1;
            lastBox = box + step.direction;
            lastPush = step.direction;
        }
        keeper = keeper + step.direction;
        lastStep = step;
    }
    return counts;
}

} // namespace tercet::sokoban
