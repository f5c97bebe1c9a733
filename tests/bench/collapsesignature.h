#pragma once

#include "core/base/sha256.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/mode.h"
#include "core/collapse/solver/solver.h"
#include "core/game/record.h"

namespace tercet::test {

/// What the collapse solver does with a fixed amount of work on one thread: a line for each of some boards
/// under every rule set, with the positions searched, the score found, and a hash of the verdict and the
/// clicks. It is the same on every machine.
inline std::string collapseSignature()
{
    struct Case {
        std::string name;
        Size size;
        int colors = 0;
        std::int64_t work = 0;
        Json::Object keys;
    };
    const Json::List goals{Json::Object{{"score", 100}}, Json::Object{{"left", 20}}};
    // Between them they reach every evaluation, a proof, and the kernel for large boards.
    const std::vector<Case> cases{{"bare", {13, 13}, 5, 100'000, {}},
                                  {"goals", {10, 10}, 4, 60'000, {{"moves", 22}, {"goals", goals}}},
                                  {"small", {6, 5}, 3, 60'000, {}},
                                  {"large", {20, 18}, 6, 5'000, {}}};
    Random random(defaultSeed);
    std::string lines;
    for (const std::string& rules : collapse::ruleSetNames()) {
        for (const Case& each : cases) {
            Draft draft{.rows = collapse::rowsOf(collapse::dealTiles(each.size, each.colors, random)),
                        .fields = each.keys};
            draft.fields.emplace_back("rules", rules);
            const LevelPtr level = collapse::mode().check(draft, 1).value();
            std::int64_t work = 0;
            const Answer answer = collapse::solver().solve(
                level, defaultSeed,
                {.work = each.work, .onProgress = [&](std::int64_t more) { work += more; }});
            const Replayed game = replay({level, Variant::plain, defaultSeed, answer.moves});
            const std::string found =
                std::to_string(static_cast<int>(answer.verdict)) + game.record.moveText();
            lines += rules + ' ' + each.name + ": work " + std::to_string(work) + ", score " +
                     std::to_string(dynamic_cast<const collapse::Game&>(*game.game).score()) + ", " +
                     sha256(found).substr(0, 8) + '\n';
        }
    }
    return lines;
}

} // namespace tercet::test
