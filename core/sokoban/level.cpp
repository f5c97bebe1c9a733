#include "core/sokoban/level.h"

#include "core/base/text.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/game.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

std::string canonicalTextOf(const Rows& rows)
{
    return "sokoban\n" + join(rows, "\n");
}

} // namespace

Level::Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Layout layout,
             std::optional<int> par)
    : tercet::Level(mode, rulesVersion, draft),
      m_layout(std::move(layout)),
      m_par(par)
{
}

std::string Level::canonicalText() const
{
    return canonicalTextOf(canonicalRows(m_layout));
}

std::optional<std::string> Level::turnedText(Symmetry symmetry) const
{
    const Rows rows = canonicalRows(m_layout);
    const Size turned = symmetry.map(sizeOf(rows));
    return canonicalTextOf(rowsOf(turned, [&, back = symmetry.inverse()](Cell cell) {
        const Cell from = back.map(cell, turned);
        return rows[from.y][from.x];
    }));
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

    // A pull is undone by a push from where it has left the box, which is where the keeper stood before it.
    const BoardGraph graph(m_layout.floor);
    Pushes pushes;
    Game backward(shared<Level>(), reversePlay);
    for (const Move move : moves) {
        const SquareId keeper = graph.squareAt(backward.position().keeper);
        if (const Step step = unpack(move); backward.play(move) && step.kind == Step::Kind::Push)
            pushes.push_back({keeper, indexOf(step.direction)});
    }
    std::ranges::reverse(pushes);
    return movesOf(graph, graph.positionOf(m_layout.start), graph.squaresOf(m_layout.goals), pushes,
                   WalkStyle::Canonical)
        .value_or(Moves{});
}

} // namespace tercet::sokoban
