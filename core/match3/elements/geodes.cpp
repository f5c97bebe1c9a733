#include "core/match3/elements/geodes.h"

#include "core/match3/elements/elements.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>

// A geode is one blocker over several cells, each of which holds the hits that it has left. Geodes never
// touch side by side, so its cells tell its shape.
namespace tercet::match3 {
namespace {

bool isGeode(Tile tile)
{
    return tile.is(Piece::Kind::Geode);
}

Result<void> connectGeodes(Board& board, Terrain& /*terrain*/)
{
    Grid<bool> seen(board.size());
    for (const Cell first : board.cellsWhere(isGeode)) {
        if (seen[first])
            continue;
        const std::vector<Cell> cells = flood(seen, first, [&](Cell cell) { return isGeode(board[cell]); });
        const GeodeSpan span = geodeAt(board, first);
        if (std::ssize(cells) != span.size.area() || cells.size() < 2 ||
            std::max(span.size.width, span.size.height) > GeodeSpan::maxSide ||
            !std::ranges::all_of(cells, [&](Cell cell) { return span.size.contains(cell - span.corner); }))
            return failAt(makeError(ErrorCode::BadGeode, GeodeSpan::maxSide), first);
        for (const Cell cell : cells)
            board[cell].piece.count = static_cast<std::uint8_t>(span.hits());
    }
    return {};
}

void crackGeode(WaveBuilder& wave, Cell cell, int beat)
{
    const GeodeSpan span = geodeAt(wave.board(), cell);
    const Piece geode = wave.board()[cell].piece;
    // Its cracks must be shown in the order in which they are counted.
    beat = std::max(beat, wave.lastBeatAt(cell));
    for (const Cell offset : span.size) {
        wearDown(wave, span.corner + offset, beat);
        if (geode.count == 1)
            wave.shield(span.corner + offset);
    }
    if (geode.count == 1)
        wave.setOff({.piece = geode, .cell = span.corner, .beat = beat + 1, .size = span.size});
}

void burstGeode(WaveBuilder& wave, const PendingBlast& burst)
{
    const auto [width, height] = burst.size;
    wave.show({.shape = Blast::Shape::Burst,
               .origin = burst.cell,
               .target = burst.cell + Cell{width - 1, height - 1},
               .beat = burst.beat});
    for (const Cell offset : Size{width + 2, height + 2})
        wave.hit(burst.cell + offset - Cell{1, 1}, burst.beat);
}

Score geodeHitsLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    Score hits = 0;
    for (const Cell cell : board.size()) {
        if (isGeode(board[cell]) && !isGeode(board[cell + Direction::Left]) &&
            !isGeode(board[cell + Direction::Up]))
            hits += board[cell].piece.count;
    }
    return hits;
}

} // namespace

GeodeSpan geodeAt(const Board& board, Cell cell)
{
    const auto last = [&](Cell from, Direction direction) {
        while (isGeode(board[from + direction]))
            from = from + direction;
        return from;
    };
    const Cell corner = last(last(cell, Direction::Left), Direction::Up);
    return {
        corner,
        {last(corner, Direction::Right).x - corner.x + 1, last(corner, Direction::Down).y - corner.y + 1}};
}

Element geodesElement()
{
    constexpr Piece::Kind geode = Piece::Kind::Geode;
    return {.name = "geodes",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = hasPiece<geode>,
            .symbols = {{'G', {geode}}},
            .connect = connectGeodes,
            .piece = geode,
            .takeHit = crackGeode,
            .goOff = burstGeode,
            .goal = GoalRule{Goal::Kind::Geodes, "geodes", "clear", geodeHitsLeft, isServedByPiece<geode>},
            .overlook = takeForLock<geode>};
}

} // namespace tercet::match3
