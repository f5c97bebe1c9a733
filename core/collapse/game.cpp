#include "core/collapse/game.h"

#include "core/base/text.h"

#include <algorithm>

namespace tercet::collapse {

Game::Game(std::shared_ptr<const Level> level) : m_level(std::move(level)), m_tiles(setup().tiles)
{
    for (const Cell cell : m_tiles.size())
        m_left += m_tiles[cell] ? 1 : 0;
    settle();
}

Result<Events> Game::click(Cell cell)
{
    if (m_status != Status::Playing)
        return fail(ErrorCode::GameOver);
    if (!m_tiles.contains(cell))
        return fail(ErrorCode::OffBoard, textOf(cell));
    Events events{groupAt(m_tiles, cell)};
    const int count = static_cast<int>(events.cleared.size());
    if (count < leastGroup(setup().rules))
        return fail(count == 0 ? ErrorCode::NoTile : ErrorCode::GroupTooSmall, textOf(cell));

    for (const Cell cleared : events.cleared)
        m_tiles[cleared].reset();
    events.points = groupScore(setup().rules, count);
    events.fallen = fall(m_tiles);
    events.slid = slideLeft(setup().rules, m_tiles);
    m_left -= count;
    m_score += events.points;
    ++m_clicks;
    events.bonus = settle();
    return events;
}

Result<Move> Game::play(Move move)
{
    return click(cellOf(move)).map([](const Events& events) {
        return cellMove(*std::min_element(events.cleared.begin(), events.cleared.end()));
    });
}

Score Game::settle()
{
    if (m_clicks != setup().mostClicks && hasClearableGroup(setup().rules, m_tiles))
        return 0;
    const Score bonus = endBonus(setup().rules, m_tiles);
    m_score += bonus;
    const bool met =
        m_score >= setup().leastScore.value_or(m_score) && m_left <= setup().mostLeft.value_or(m_left);
    m_status = met ? Status::Won : Status::Lost;
    return bonus;
}

Moves Game::legalMoves() const
{
    Moves moves;
    if (m_status == Status::Playing) {
        for (const Cell cell : clearableGroups(setup().rules, m_tiles))
            moves.push_back(cellMove(cell));
    }
    return moves;
}

Rows Game::board() const
{
    return rowsOf(m_tiles.size(), [&](Cell cell) {
        const std::optional<Color> color = m_tiles[cell];
        return color ? digitOf(*color) : '.';
    });
}

Json::Object Game::details() const
{
    return {{"left", m_left}, {"legal", cellMoveTexts(legalMoves(), CellNotation::Cell)}};
}

} // namespace tercet::collapse
