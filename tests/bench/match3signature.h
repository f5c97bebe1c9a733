#pragma once

#include "core/base/sha256.h"
#include "core/game/mode.h"
#include "core/game/record.h"
#include "core/match3/mode.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/solver.h"
#include "core/match3/solver/strongbot.h"

namespace tercet::test {

/// What the match-3 bots and the solver do on one thread with twelve released levels, wherever they are
/// bundled: a line for each, with the work done, the games won, and a hash of the moves. It is the same on
/// every machine.
inline std::string match3Signature(const std::vector<Pack>& bundled)
{
    constexpr Seed seed{5};
    // The beginnings of their ids.
    constexpr std::array<std::string_view, 12> ids{"1-41fa4138", "1-536a7c47", "1-f878009a", "1-f690b842",
                                                   "1-6a197da6", "1-2a649bae", "1-0f5055ac", "1-6fc7b947",
                                                   "1-6ea41f09", "1-3b54f18e", "1-37115432", "1-8d3a5aa4"};
    std::vector<LevelPtr> levels(ids.size());
    for (const Pack& pack : bundled) {
        for (int index = 0; index < pack.size() && pack.mode == &match3::mode(); ++index) {
            const LevelPtr level = checkLevel(pack, index).value();
            if (const auto found =
                    std::ranges::find(ids, level->id().text.substr(0, ids[0].size())) - ids.begin();
                found < std::ssize(ids))
                levels[found] = level;
        }
    }

    // `play` returns a game's moves, and adds to the work.
    const auto lineOf = [&](const std::string& player, auto play) {
        std::int64_t work = 0;
        int wins = 0;
        std::string moves;
        for (const LevelPtr& level : levels) {
            const Replayed game = replay({level, Variant::plain, seed, play(level, work)});
            wins += game.wins() ? 1 : 0;
            moves += game.record.moveText() + '\n';
        }
        return player + ": work " + std::to_string(work) + ", wins " + std::to_string(wins) + ", " +
               sha256(moves).substr(0, 8) + '\n';
    };

    std::string lines;
    for (const auto& bot : {std::pair{"random bot", &match3::chooseRandomly},
                            {"casual bot", &match3::chooseCasually},
                            {"strong bot", &match3::chooseStrongly}}) {
        // A bot's work is its moves.
        lines += lineOf(bot.first, [&](const LevelPtr& level, std::int64_t& work) {
            auto game = dynamic_cast<const match3::Game&>(*level->start(seed, Variant::plain));
            Random random(defaultSeed);
            Moves moves = playOut(game, bot.second, random, 100);
            work += std::ssize(moves);
            return moves;
        });
    }
    // The solver asks whether it is cancelled after each position, so the asking counts and limits its work.
    const auto solve = [&](const LevelPtr& level, std::int64_t& work) {
        const std::int64_t limit = work + 8000;
        return match3::solver().solve(level, seed, {.isCancelled = [&] { return ++work > limit; }}).moves;
    };
    lines += lineOf("solver", solve);
    // A beam of width 1 wins most of these levels. With far fewer moves it has to widen.
    for (LevelPtr& level : levels) {
        Draft draft = level->draft();
        assign(draft.fields, "moves", 6);
        level = match3::mode().check(draft, 1).value();
    }
    return lines + lineOf("solver in six moves", solve);
}

} // namespace tercet::test
