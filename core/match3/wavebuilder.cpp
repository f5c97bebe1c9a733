#include "core/match3/wavebuilder.h"

#include "core/base/limits.h"

#include <algorithm>
#include <bit>

namespace tercet::match3 {
namespace {

using Kind = Tile::Kind;
using Shape = Blast::Shape;

static_assert(limits::match3Side <= 32, "a row of hits is one 32-bit word");

/// A flyer lands this many beats after it starts.
constexpr int flightBeats = 3;

/// The base of a wave: so much for each match of three, and so much for each further tile.
constexpr Score matchPoints = 100;
constexpr Score furtherTilePoints = 50;

bool isStriped(Tile tile)
{
    return tile.kind == Kind::RowStriped || tile.kind == Kind::ColumnStriped;
}

/// How much a hit on the cell does for a goal that is not yet met: 3 for a layer or an item's way, and 2 for
/// a gem, which any match can collect.
int valueOfHit(const Goal& goal, const Board& board, Cell cell)
{
    const Tile tile = board[cell];
    switch (goal.kind) {
    case Goal::Kind::Score: return 0;
    case Goal::Kind::Collect: return tile.color == goal.color && tile.hits == 0 ? 2 : 0;
    case Goal::Kind::Ice: return tile.ice > 0 ? 3 : 0;
    case Goal::Kind::Chains: return tile.isChained() ? 3 : 0;
    case Goal::Kind::Crates: return tile.kind == Kind::Crate ? 3 : 0;
    case Goal::Kind::Moss: return tile.kind == Kind::Moss ? 3 : 0;
    case Goal::Kind::Items:
        for (Cell above = cell + Direction::Up; above.y >= 0; --above.y) {
            if (board[above].kind == Kind::Item)
                return 3;
        }
    }
    return 0;
}

} // namespace

WaveBuilder::WaveBuilder(Board& board, Tally& tally, Random& random, std::span<const Goal> goals)
    : m_board(&board),
      m_tally(&tally),
      m_random(&random),
      m_goals(goals)
{
    m_wave.changes.reserve(16);
}

bool WaveBuilder::wasHit(Cell cell) const
{
    return ((m_hit[cell.y] >> cell.x) & 1U) != 0;
}

void WaveBuilder::change(Cell cell, Tile after, int beat)
{
    m_wave.changes.push_back({cell, std::exchange((*m_board)[cell], after), after, beat});
}

void WaveBuilder::hit(Cell cell, int beat)
{
    if (!m_board->contains(cell) || wasHit(cell))
        return;
    m_hit[cell.y] |= 1U << cell.x;
    const Tile before = (*m_board)[cell];
    if (m_unhit && before.color != noColor)
        --m_unhit->counts[indexOf(before.color)];
    Tile after = before;
    if (before.hits > 0) {
        // A blocker or a chain takes the hit for whatever it covers.
        if (--after.hits == 0 && before.isBlocker())
            after.kind = Kind::Empty;
        m_tally->mossCleared += before.kind == Kind::Moss ? 1 : 0;
    } else {
        after.ice = after.ice > 0 ? static_cast<std::uint8_t>(after.ice - 1) : after.ice;
        if (before.isGem()) {
            after = {.kind = Kind::Empty, .ice = after.ice};
            ++m_cleared;
        }
        if (before.color != noColor)
            ++m_tally->collected[indexOf(before.color)];
        if (before.isSpecial())
            m_pending.push_back({before, cell, beat + 1});
    }
    if (after != before)
        change(cell, after, beat);
}

void WaveBuilder::consume(Cell cell)
{
    const std::size_t pendingBefore = m_pending.size();
    hit(cell);
    m_pending.resize(pendingBefore);
}

void WaveBuilder::convert(Cell cell, Kind kind, int beat)
{
    Tile special = (*m_board)[cell];
    special.kind = kind;
    change(cell, special, beat);
}

void WaveBuilder::clearMatches(std::vector<Match> matches, Specials specials, std::span<const Cell> swapped)
{
    for (const Match& match : matches) {
        // A chained gem counts as a tile of its match, although it stays.
        const int before = m_cleared;
        for (const Cell cell : match.cells)
            hit(cell);
        m_cleared = before + static_cast<int>(match.cells.size());
        for (const Cell cell : match.cells) {
            for (const Direction direction : allDirections) {
                if ((*m_board)[cell + direction].isBlocker())
                    hit(cell + direction);
            }
        }
        if (const std::optional<Tile> special = specialOf(match, specials))
            placeSpecial(match, *special, swapped);
    }
    m_wave.matches = std::move(matches);
}

void WaveBuilder::placeSpecial(const Match& match, Tile special, std::span<const Cell> swapped)
{
    const auto isFree = [&](Cell cell) {
        return (*m_board)[cell].isEmpty() && std::ranges::find(match.cells, cell) != match.cells.end();
    };
    for (const std::span<const Cell> places :
         {swapped, std::span(&match.center, 1), std::span(match.cells)}) {
        if (const auto place = std::ranges::find_if(places, isFree); place != places.end()) {
            special.ice = (*m_board)[*place].ice;
            change(*place, special, 0);
            return;
        }
    }
}

void WaveBuilder::fireSwappedPair(Cell center, Cell other)
{
    // The higher kind decides the effect: a rainbow, then a flyer, then a wrapped gem.
    const Cell leader = (*m_board)[other].kind > (*m_board)[center].kind ? other : center;
    const Tile first = (*m_board)[leader];
    const Tile second = (*m_board)[leader == center ? other : center];
    consume(leader);
    if (first.kind == Kind::Rainbow && second.kind != Kind::Rainbow) {
        fireRainbow(leader, second, 1);
        return;
    }
    consume(leader == center ? other : center);
    if (first.kind == Kind::Rainbow) {
        fireArea(center, limits::match3Side, noColor, 1);
    } else if (first.kind == Kind::Flyer) {
        fireFlyer(center, first.color, second, 1);
    } else if (second.kind == Kind::Wrapped) {
        fireArea(center, 2, first.color, 1);
    } else {
        const int reach = isStriped(first) ? 0 : 1;
        for (int offset = -reach; offset <= reach; ++offset) {
            fireLine(Shape::Row, center + Cell{0, offset}, first.color, 1);
            fireLine(Shape::Column, center + Cell{offset, 0}, second.color, 1);
        }
    }
}

void WaveBuilder::fire(const PendingBlast& pending)
{
    const auto [tile, cell, beat] = pending;
    switch (tile.kind) {
    case Kind::RowStriped: fireLine(Shape::Row, cell, tile.color, beat); break;
    case Kind::ColumnStriped: fireLine(Shape::Column, cell, tile.color, beat); break;
    case Kind::Wrapped: fireArea(cell, 1, tile.color, beat); break;
    case Kind::Flyer: fireFlyer(cell, tile.color, std::nullopt, beat); break;
    default: fireRainbow(cell, Tile::gem(commonestColor()), beat); break;
    }
}

void WaveBuilder::fireLine(Shape shape, Cell origin, Color color, int beat)
{
    if (!m_board->contains(origin))
        return;
    m_wave.blasts.push_back({.shape = shape, .origin = origin, .color = color, .beat = beat});
    const Direction axis = shape == Shape::Row ? Direction::Right : Direction::Down;
    for (Cell cell = shape == Shape::Row ? Cell{0, origin.y} : Cell{origin.x, 0}; m_board->contains(cell);
         cell = cell + axis)
        hit(cell, beat);
}

void WaveBuilder::fireArea(Cell origin, int radius, Color color, int beat)
{
    m_wave.blasts.push_back(
        {.shape = Shape::Area, .origin = origin, .radius = radius, .color = color, .beat = beat});
    for (const Cell offset : Size{(2 * radius) + 1, (2 * radius) + 1})
        hit(origin + offset - Cell{radius, radius}, beat);
}

void WaveBuilder::fireRainbow(Cell origin, Tile partner, int beat)
{
    if (partner.color == noColor || unhitGems().counts[indexOf(partner.color)] == 0)
        return;
    std::vector<Cell> targets;
    for (int y = 0; y < m_board->size().height; ++y) {
        for (std::uint32_t row = m_unhit->cells[indexOf(partner.color)][y] & ~m_hit[y]; row != 0;
             row &= row - 1)
            targets.push_back({std::countr_zero(row), y});
    }
    for (const Cell cell : targets) {
        m_wave.blasts.push_back(
            {.shape = Shape::Ray, .origin = origin, .target = cell, .color = partner.color, .beat = beat});
        const Kind stripes = (cell.x + cell.y) % 2 == 0 ? Kind::RowStriped : Kind::ColumnStriped;
        if (partner.isSpecial() && (*m_board)[cell].isPlain())
            convert(cell, isStriped(partner) ? stripes : partner.kind, beat + 1);
    }
    for (const Cell cell : targets)
        hit(cell, beat + (partner.isSpecial() ? 4 : 1));
}

void WaveBuilder::fireFlyer(Cell origin, Color color, std::optional<Tile> load, int beat)
{
    const std::optional<Cell> target = flyerTarget();
    if (target) {
        m_wave.blasts.push_back(
            {.shape = Shape::Flight, .origin = origin, .target = *target, .color = color, .beat = beat});
        hit(*target, beat + flightBeats);
    }
    if (load)
        m_pending.push_back({*load, target.value_or(origin), beat + flightBeats});
}

const WaveBuilder::UnhitGems& WaveBuilder::unhitGems()
{
    if (m_unhit)
        return *m_unhit;
    m_unhit = std::make_unique<UnhitGems>();
    for (const Cell cell : m_board->size()) {
        if (const Color color = (*m_board)[cell].color; color != noColor && !wasHit(cell)) {
            m_unhit->cells[indexOf(color)][cell.y] |= 1U << cell.x;
            ++m_unhit->counts[indexOf(color)];
        }
    }
    return *m_unhit;
}

Color WaveBuilder::commonestColor()
{
    const std::array<int, maxColors>& counts = unhitGems().counts;
    return colorAt(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
}

/// The cells that serve a goal best; failing that the blockers, and failing that all gems.
WaveBuilder::CellBits WaveBuilder::bestFlyerTargets(std::span<const Goal> open) const
{
    CellBits best{};
    int bestValue = 0;
    for (const Cell cell : m_board->size()) {
        const Tile tile = (*m_board)[cell];
        if (wasHit(cell) || !(tile.isGem() || tile.isBlocker() || tile.ice > 0))
            continue;
        int value = tile.hits > 0 ? 1 : 0;
        for (const Goal& goal : open)
            value = std::max(value, valueOfHit(goal, *m_board, cell));
        if (value > bestValue)
            best = {};
        if (value >= bestValue) {
            best[cell.y] |= 1U << cell.x;
            bestValue = value;
        }
    }
    return best;
}

/// One of the best targets, drawn from them in reading order.
std::optional<Cell> WaveBuilder::flyerTarget()
{
    std::vector<Goal> open(m_goals.begin(), m_goals.end());
    std::erase_if(open, [&](const Goal& goal) { return remaining(goal, *m_board, *m_tally) == 0; });
    const auto unhitIn = [&](int y) { return m_flyerTargets->cells[y] & ~m_hit[y]; };
    const auto countTargets = [&] {
        int count = 0;
        for (int y = 0; y < m_board->size().height; ++y)
            count += std::popcount(unhitIn(y));
        return count;
    };
    // No goal opens again within a wave, so their number tells whether they are still the same.
    int count = m_flyerTargets && m_flyerTargets->openGoals == open.size() ? countTargets() : 0;
    if (count == 0) {
        m_flyerTargets = {bestFlyerTargets(open), open.size()};
        count = countTargets();
    }
    if (count == 0)
        return std::nullopt;

    int index = m_random->below(count);
    int y = 0;
    for (; index >= std::popcount(unhitIn(y)); ++y)
        index -= std::popcount(unhitIn(y));
    std::uint32_t row = unhitIn(y);
    for (; index > 0; --index)
        row &= row - 1;
    return Cell{std::countr_zero(row), y};
}

Wave WaveBuilder::finish()
{
    // Earliest beat first. Each blast may set off further ones.
    while (!m_pending.empty()) {
        const auto next = std::ranges::min_element(m_pending, {}, &PendingBlast::beat);
        const PendingBlast pending = *next;
        m_pending.erase(next);
        fire(pending);
    }
    const Score matches = std::ssize(m_wave.matches);
    m_wave.points = (matchPoints * matches) + (furtherTilePoints * (m_cleared - (3 * matches)));
    return std::move(m_wave);
}

} // namespace tercet::match3
