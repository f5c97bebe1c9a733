#include "core/sokoban/level.h"

#include "core/base/text.h"
#include "core/sokoban/game.h"
#include "core/sokoban/paths.h"

#include <algorithm>

namespace tercet::sokoban {

Level::Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Layout layout,
             std::optional<int> par)
    : tercet::Level(mode, rulesVersion, draft),
      m_layout(std::move(layout)),
      m_par(par)
{
}

std::string Level::canonicalText() const
{
    return "sokoban\n" + join(canonicalRows(m_layout), "\n");
}

std::unique_ptr<tercet::Game> Level::start(Seed /*seed*/, Variant variant) const
{
    return std::make_unique<Game>(shared<Level>(), variant);
}

std::optional<int> Level::stars(const Counters& win) const
{
    if (!m_par)
        return std::nullopt;
    if (win.measured <= maxPushesFor(3))
        return 3;
    return win.measured <= maxPushesFor(2) ? 2 : 1;
}

Moves Level::scoredMoves(const Moves& moves, Variant variant) const
{
    if (variant == Variant::plain)
        return moves;

    struct Push {
        Cell from;
        Direction direction;
    };
    std::vector<Push> pushes;
    Game backward(shared<Level>(), reversePlay);
    for (const Move move : moves) {
        if (const Step step = unpack(move); backward.play(move) && step.kind == Step::Kind::Push)
            pushes.push_back({backward.position().keeper, opposite(step.direction)});
    }
    std::ranges::reverse(pushes);

    // Playing them forward cuts the line at its first win, and takes the shortest walks between.
    Game forward(shared<Level>(), Variant::plain);
    Moves plain;
    for (const Push& push : pushes) {
        Moves trip = walkPath(m_layout, forward.position(), push.from).value_or(Moves{});
        trip.push_back(pushMove(push.direction));
        for (const Move move : trip) {
            if (!forward.play(move))
                return plain;
            plain.push_back(move);
        }
    }
    return plain;
}

} // namespace tercet::sokoban
