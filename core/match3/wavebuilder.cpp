#include "core/match3/wavebuilder.h"

#include "core/base/limits.h"
#include "core/match3/elements/element.h"

#include <algorithm>
#include <bit>

namespace tercet::match3 {
namespace {

using Kind = Piece::Kind;
using Shape = Blast::Shape;

static_assert(limits::match3Side <= 32, "a row of hits is one 32-bit word");

/// A flyer lands this many beats after it starts.
constexpr int flightBeats = 3;

/// The base of a wave: so much for each match of three, and so much for each further tile.
constexpr Score matchPoints = 100;
constexpr Score furtherTilePoints = 50;

bool isStriped(Piece piece)
{
    return piece.kind == Kind::RowStriped || piece.kind == Kind::ColumnStriped;
}

/// How much a hit on the cell does for a goal that is not yet met: 2 for a gem, which any match can collect,
/// and 3 for all else.
int valueOfHit(const Goal& goal, const Board& board, Cell cell)
{
    const GoalRule& rule = ruleOf(goal.kind);
    if (rule.isServedAt == nullptr || !rule.isServedAt(goal, board, cell))
        return 0;
    return goal.kind == Goal::Kind::Collect ? 2 : 3;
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

int WaveBuilder::lastBeatAt(Cell cell) const
{
    const auto last =
        std::ranges::find(m_wave.changes.rbegin(), m_wave.changes.rend(), cell, &CellChange::cell);
    return last == m_wave.changes.rend() ? 0 : last->beat;
}

void WaveBuilder::hit(Cell cell, int beat)
{
    if (!m_board->contains(cell) || wasHit(cell))
        return;
    shield(cell);
    const Tile before = (*m_board)[cell];
    const Piece piece = before.piece;
    if (m_unhit && piece.color != noColor)
        --m_unhit->counts[indexOf(piece.color)];
    // An overlay or a blocker takes the hit for whatever it covers.
    if (piece.isBlocker()) {
        if (const Element* const element = elementOf(piece.kind))
            element->takeHit(*this, cell, beat);
        return;
    }
    Tile after = before;
    if (std::exchange(after.overlay, Overlay::None) == Overlay::None) {
        Floor& floor = after.floor;
        floor.ice = static_cast<std::uint8_t>(std::max(0, floor.ice - 1));
        floor.isPainted = floor.isPainted || (m_isPainting && floor.exists && floor.ice == 0);
        if (piece.isGem()) {
            after.piece = {};
            ++m_cleared;
        }
        if (piece.color != noColor)
            ++m_tally->collected[indexOf(piece.color)];
        if (piece.kind > Kind::Gem)
            setOff({piece, cell, beat + 1, floor.isPainted});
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
    special.piece.kind = kind;
    change(cell, special, beat);
}

void WaveBuilder::clearMatches(std::vector<Match> matches, Specials specials, std::span<const Cell> swapped)
{
    for (const Match& match : matches) {
        m_isPainting = std::ranges::any_of(match.cells, [&](Cell cell) { return isPainted(cell); });
        // A chained gem counts as a tile of its match, although it stays.
        const int before = m_cleared;
        for (const Cell cell : match.cells)
            hit(cell);
        m_cleared = before + static_cast<int>(match.cells.size());
        for (const Cell cell : match.cells) {
            for (const Direction direction : allDirections) {
                if ((*m_board)[cell + direction].isBlocker() && !m_board->terrain().hasWall(cell, direction))
                    hit(cell + direction);
            }
        }
        if (const std::optional<Piece> special = specialOf(match, specials))
            placeSpecial(match, *special, swapped);
    }
    m_wave.matches = std::move(matches);
}

void WaveBuilder::placeSpecial(const Match& match, Piece special, std::span<const Cell> swapped)
{
    const auto isFree = [&](Cell cell) {
        return (*m_board)[cell].isEmpty() && std::ranges::find(match.cells, cell) != match.cells.end();
    };
    for (const std::span<const Cell> places :
         {swapped, std::span(&match.center, 1), std::span(match.cells)}) {
        if (const auto place = std::ranges::find_if(places, isFree); place != places.end()) {
            change(*place, {special, Overlay::None, (*m_board)[*place].floor}, 0);
            return;
        }
    }
}

void WaveBuilder::fireSwappedPair(Cell center, Cell other)
{
    // The higher kind decides the effect: a rainbow, then a flyer, then a wrapped gem.
    const Cell leader = (*m_board)[other].piece.kind > (*m_board)[center].piece.kind ? other : center;
    const Piece first = (*m_board)[leader].piece;
    const Piece second = (*m_board)[leader == center ? other : center].piece;
    m_isPainting = isPainted(center) || isPainted(other);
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
    const auto [piece, cell, beat, startsOnPaint, size] = pending;
    m_isPainting = startsOnPaint;
    switch (piece.kind) {
    case Kind::RowStriped: fireLine(Shape::Row, cell, piece.color, beat); break;
    case Kind::ColumnStriped: fireLine(Shape::Column, cell, piece.color, beat); break;
    case Kind::Wrapped: fireArea(cell, 1, piece.color, beat); break;
    case Kind::Flyer: fireFlyer(cell, piece.color, std::nullopt, beat); break;
    case Kind::Rainbow: fireRainbow(cell, Piece::gem(commonestColor()), beat); break;
    default: elementOf(piece.kind)->goOff(*this, pending); break;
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

void WaveBuilder::fireRainbow(Cell origin, Piece partner, int beat)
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

void WaveBuilder::fireFlyer(Cell origin, Color color, std::optional<Piece> load, int beat)
{
    const std::optional<Cell> target = flyerTarget();
    if (target) {
        m_wave.blasts.push_back(
            {.shape = Shape::Flight, .origin = origin, .target = *target, .color = color, .beat = beat});
        hit(*target, beat + flightBeats);
    }
    if (load)
        setOff({*load, target.value_or(origin), beat + flightBeats, m_isPainting});
}

const WaveBuilder::UnhitGems& WaveBuilder::unhitGems()
{
    if (m_unhit)
        return *m_unhit;
    m_unhit = std::make_unique<UnhitGems>();
    for (const Cell cell : m_board->size()) {
        if (const Color color = (*m_board)[cell].piece.color; color != noColor && !wasHit(cell)) {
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

/// The cells that serve a goal best; failing that the blockers, chains, bombs and keys, and failing that all
/// gems.
WaveBuilder::CellBits WaveBuilder::bestFlyerTargets(std::span<const Goal> open) const
{
    CellBits best{};
    int bestValue = 0;
    for (const Cell cell : m_board->size()) {
        const Tile tile = (*m_board)[cell];
        if (wasHit(cell) || !tile.canBeHit())
            continue;
        int value = tile.isChained() || tile.isBlocker() || tile.is(Kind::Bomb) || tile.is(Kind::Key) ? 1 : 0;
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
