#include "core/match3/game.h"

#include "core/base/text.h"
#include "core/match3/gravity.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// From this wave on, refills avoid matches. Falling alone can keep a large board of few colours
/// going, so a reshuffle ends the cascade after the second number.
constexpr int quietFromWave = 50;
constexpr int mostWaves = 100;

} // namespace

Score wavePoints(Score base, int wave)
{
    const int exponent = std::min(wave, 10) - 1;
    for (int i = 0; i < exponent; ++i)
        base *= 3;
    return base / (Score{1} << exponent);
}

Game::Game(std::shared_ptr<const Level> level, Seed seed)
    : m_level(std::move(level)),
      m_random(seed),
      m_board(deal(setup().layout, setup().colors, m_random))
{
}

Result<Events> Game::swap(Cell cell, Direction direction)
{
    if (m_status != Status::Playing)
        return fail(ErrorCode::GameOver);
    const Cell other = cell + direction;
    for (const Cell end : {cell, other}) {
        if (!m_board.valueAt(end).isGem())
            return fail(m_board.contains(end) ? ErrorCode::NoTile : ErrorCode::OffBoard, textOf(end));
    }
    if (!swapMatches(m_board, cell, direction))
        return fail(ErrorCode::NoMatch, textOf(cell), textOf(other));

    std::swap(m_board[cell], m_board[other]);
    ++m_moves;
    m_waves.clear();
    Events events;
    std::vector<Match> matches = findMatches(m_board);
    while (!matches.empty() && std::ssize(m_waves) < mostWaves) {
        events.waves.push_back(resolve(std::move(matches)));
        matches = findMatches(m_board);
    }

    if (m_score >= setup().leastScore)
        m_status = Status::Won;
    else if (movesLeft() == 0)
        m_status = Status::Lost;
    if (!matches.empty() || (m_status == Status::Playing && !hasLegalSwap(m_board)))
        events.reshuffle = reshuffle(m_board, setup().colors, m_random);
    return events;
}

Wave Game::resolve(std::vector<Match> matches)
{
    Score base = 0;
    for (const Match& match : matches) {
        base += 100 + (50 * (std::ssize(match.cells) - 3));
        for (const Cell cell : match.cells)
            m_board[cell] = Tile::empty();
    }
    const int number = static_cast<int>(m_waves.size()) + 1;
    Wave wave{std::move(matches), wavePoints(base, number), fall(m_board)};
    wave.spawned = refill(m_board, setup().colors,
                          number < quietFromWave ? Refill::Free : Refill::WithoutMatches, m_random);
    m_waves.push_back(wave.points);
    m_score += wave.points;
    return wave;
}

Result<Move> Game::play(Move move)
{
    const Cell cell = cellOf(move);
    const Direction direction = directionOf(move);
    if (const Result<Events> events = swap(cell, direction); !events)
        return fail(events.error());
    return cell < cell + direction ? move : cellMove(cell + direction, opposite(direction));
}

Moves Game::legalMoves() const
{
    return m_status == Status::Playing ? legalSwaps(m_board) : Moves{};
}

Rows Game::board() const
{
    return rowsOf(m_board.size(),
                  [&](Cell cell) { return m_board[cell].isGem() ? digitOf(m_board[cell].color) : '#'; });
}

Json::Object Game::details() const
{
    return {{"movesLeft", movesLeft()},
            {"waves", Json::List(m_waves.begin(), m_waves.end())},
            {"legal", cellMoveTexts(legalMoves(), CellNotation::CellAndDirection)}};
}

} // namespace tercet::match3
