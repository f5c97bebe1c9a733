#include "core/collapse/game.h"

#include "core/base/text.h"
#include "core/collapse/deal.h"

#include <algorithm>

namespace tercet::collapse {

Game::Game(std::shared_ptr<const Level> level) : m_level(std::move(level))
{
    setTiles(setup().tiles);
    endBoardIfOver();
}

Game::Game(std::shared_ptr<const Level> level, Seed seed) : m_level(std::move(level)), m_dealer(Random(seed))
{
    deal();
    endBoardIfOver();
}

void Game::setTiles(Tiles tiles)
{
    m_tiles = std::move(tiles);
    m_left = countTiles(m_tiles);
    m_chicks = static_cast<int>(chickCells(m_tiles).size());
}

void Game::deal()
{
    const ColorCounts counts = countColors(setup().tiles);
    const auto colors = static_cast<int>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
    if (m_dealer)
        setTiles(dealTiles(setup().tiles.size(), colors, *m_dealer));
    ++m_stage;
}

std::vector<Cell> Game::clearedBy(Cell cell) const
{
    std::vector<Cell> group = groupAt(m_tiles, cell);
    if (std::ssize(group) < minGroupSize(setup().rules) || m_tiles[cell] == asleep())
        group.clear();
    return group;
}

Result<Events> Game::click(Cell cell)
{
    if (m_status != Status::Playing)
        return fail(ErrorCode::GameOver);
    if (!m_tiles.contains(cell))
        return fail(ErrorCode::OffBoard, textOf(cell));
    if (m_tiles[cell] == chick)
        return fail(ErrorCode::ChickClicked, textOf(cell));
    const std::optional<Color> wasAsleep = asleep();
    if (wasAsleep && m_tiles[cell] == wasAsleep)
        return fail(ErrorCode::ColorAsleep, textOf(cell));
    Events events{groupAt(m_tiles, cell)};
    const int count = static_cast<int>(events.cleared.size());
    if (count < minGroupSize(setup().rules))
        return fail(count == 0 ? ErrorCode::NoTile : ErrorCode::GroupTooSmall, textOf(cell));

    for (const Cell cleared : events.cleared)
        m_tiles[cleared].reset();
    events.points = groupScore(setup().rules, count);
    events.fallen = fall(m_tiles);
    events.slid = slideLeft(setup().rules, m_tiles);
    events.releases = releaseChicks(setup().rules, m_tiles);
    for (const Release& release : events.releases)
        m_chicks -= static_cast<int>(release.chicks.size());
    events.wakes = wasAsleep && !asleep();
    m_left -= count;
    m_score += events.points;
    ++m_clicks;
    const Score before = m_score;
    events.swept = endBoardIfOver();
    events.bonus = m_score - before;
    return events;
}

Result<Move> Game::play(Move move)
{
    return click(cellOf(move)).map([](const Events& events) {
        return cellMove(*std::min_element(events.cleared.begin(), events.cleared.end()));
    });
}

std::optional<Tiles> Game::endBoardIfOver()
{
    std::optional<Tiles> swept;
    while ((!isRun() && m_clicks == setup().maxClicks) || isFinalBoard(setup().rules, goalRules(), m_tiles)) {
        if (!goalRules().isRescue)
            m_score += endBonus(setup().rules, countColors(m_tiles));
        if (!isRun() || m_score < target()) {
            const bool met = m_chicks == 0 && m_score >= setup().minScore.value_or(m_score) &&
                             m_left <= setup().maxLeft.value_or(m_left);
            m_status = met || isRun() ? Status::Won : Status::Lost;
            break;
        }
        swept = swept.value_or(m_tiles);
        deal();
    }
    return swept;
}

Moves Game::legalMoves() const
{
    Moves moves;
    if (m_status == Status::Playing) {
        for (const Cell cell : clearableGroups(setup().rules, m_tiles, asleep()))
            moves.push_back(cellMove(cell));
    }
    return moves;
}

std::vector<Cell> Game::hopelessTiles() const
{
    const ColorCounts counts = countColors(m_tiles);
    std::vector<Cell> cells = blockingTiles(setup().rules, goalRules(), m_tiles);
    if (isRun() || !cells.empty() || loneTiles(setup().rules, counts) <= setup().maxLeft.value_or(m_left))
        return cells;
    for (const Cell cell : m_tiles.size()) {
        if (const std::optional<Color> color = m_tiles[cell];
            color && *color != chick && counts[indexOf(*color)] == 1)
            cells.push_back(cell);
    }
    return cells;
}

Effort Game::effort() const
{
    constexpr Effort perClick = 400;
    constexpr Effort perClickAndCell = 10;
    // The board may settle once more for each chick.
    const int freed = isRun() ? 0 : setup().chicks - m_chicks;
    return (1 + m_clicks + freed + (4 * m_stage)) * (perClick + (perClickAndCell * m_tiles.size().area()));
}

Rows Game::board() const
{
    return rowsOf(m_tiles);
}

Json::Object Game::details() const
{
    Json::Object details{{"left", m_left},
                         {"legal", cellMoveTexts(legalMoves(), CellNotation::Cell)},
                         {"loneTiles", loneTiles(setup().rules, countColors(m_tiles))}};
    if (!isRun() && setup().chicks > 0)
        details.insert(details.end(), {{"chicks", m_chicks}, {"freed", setup().chicks - m_chicks}});
    if (const std::optional<Color> saved = goalRules().savedColor)
        details.insert(details.end(), {{"last", indexOf(*saved)}, {"asleep", asleep().has_value()}});
    if (isRun())
        details.insert(details.end(), {{"stage", m_stage}, {"target", target()}});
    return details;
}

} // namespace tercet::collapse
