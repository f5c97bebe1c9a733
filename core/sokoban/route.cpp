#include "core/sokoban/route.h"

#include "core/sokoban/boxhash.h"
#include "core/sokoban/paths.h"

#include <algorithm>

namespace tercet::sokoban {

Route::Route(Game game, const Moves& moves)
{
    std::uint64_t hash = boxHashOf(game.position().boxes);
    for (const Move move : moves) {
        if (!game.play(move))
            break;
        if (const Step step = game.lastStep(); step.kind == Step::Kind::Push) {
            const Cell box = game.position().keeper;
            m_pushesByBoxes.emplace(hash, m_pushes.size());
            m_pushes.push_back({box, step.direction, m_moves.size()});
            hash += boxKeyOf(box + step.direction) - boxKeyOf(box);
        }
        m_moves.push_back(move);
    }
    if (game.status() != Status::Won)
        m_pushesByBoxes.clear();
}

std::optional<std::size_t> Route::nextPush(const Game& game) const
{
    std::optional<std::size_t> latest;
    if (m_pushesByBoxes.empty() || game.status() != Status::Playing)
        return latest;
    for (auto [place, end] = m_pushesByBoxes.equal_range(boxHashOf(game.position().boxes)); place != end;
         ++place) {
        const Cell behind = m_pushes[place->second].box - m_pushes[place->second].direction;
        if (game.position().keeper == behind || walkPath(game.layout(), game.position(), behind))
            latest = place->second;
    }
    return latest;
}

std::optional<Moves> Route::movesFrom(const Game& game) const
{
    const std::optional<std::size_t> next = nextPush(game);
    if (!next)
        return std::nullopt;
    const PushOnRoute& push = m_pushes[*next];
    Moves moves = walkPath(game.layout(), game.position(), push.box - push.direction).value_or(Moves{});
    moves.insert(moves.end(), m_moves.begin() + static_cast<std::ptrdiff_t>(push.index), m_moves.end());
    return moves;
}

int Route::pushesLeft(const Game& game) const
{
    return static_cast<int>(m_pushes.size() - nextPush(game).value_or(m_pushes.size()));
}

std::vector<Cell> Route::nextTrip(const Game& game) const
{
    std::vector<Cell> squares;
    for (std::size_t i = nextPush(game).value_or(m_pushes.size()); i < m_pushes.size(); ++i) {
        if (squares.empty())
            squares.push_back(m_pushes[i].box);
        // A trip that crosses itself could not be read from its squares, so it is shown in parts.
        const Cell to = m_pushes[i].box + m_pushes[i].direction;
        if (m_pushes[i].box != squares.back() || std::ranges::find(squares, to) != squares.end())
            break;
        squares.push_back(to);
    }
    return squares;
}

} // namespace tercet::sokoban
