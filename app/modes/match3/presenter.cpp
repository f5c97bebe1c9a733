#include "app/modes/match3/presenter.h"

#include "app/play/attempt.h"
#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr Animator::Time swapTime = 150;
/// A longer cascade is played faster, so that it fits into this.
constexpr Animator::Time longestCascade = 7000;

Art gemArt(Color color)
{
    constexpr std::array names{"gem-0", "gem-1", "gem-2", "gem-3", "gem-4",
                               "gem-5", "gem-6", "gem-7", "gem-8", "gem-9"};
    return {names[indexOf(color)]};
}

} // namespace

Picture pictureOf(const Game& game)
{
    const Board& board = game.tiles();
    GroundLayer frame{Grid<Patch>(board.size()), 0.07};
    GroundLayer cells{Grid<Patch>(board.size())};
    std::vector<Piece> gems;
    for (const Cell cell : board.size()) {
        if (board[cell].isHole())
            continue;
        const Corners corners =
            outerCorners(cell, [&](Cell other) { return !board.valueAt(other).isHole(); });
        frame.patches[cell] = {{"frame"}, corners};
        cells.patches[cell] = {{(cell.x + cell.y) % 2 == 0 ? "cell-even" : "cell-odd"}, corners};
        gems.push_back({gemArt(board[cell].color), cell});
    }
    return {{board.size(), {std::move(frame), std::move(cells)}}, std::move(gems)};
}

Presenter::Presenter(const PlayContext& context)
    : m_context(context),
      m_tiles(context.stage),
      m_game(gameAs<Game>(context.attempt.game()))
{
}

void Presenter::show(const tercet::Game& game)
{
    m_game = gameAs<Game>(game);
    m_tiles.show(pictureOf(m_game));
}

void Presenter::animate(std::span<const Move> moves)
{
    Animator& animator = m_context.stage.animator();
    animator.hurry();
    for (const Move move : moves) {
        const Cell a = cellOf(move);
        const Cell b = a + directionOf(move);
        const Events events = m_game.swap(a, directionOf(move)).value();

        m_context.playSound(Sound::Swap, animator.restTime());
        Time time = m_tiles.glide({{a, b}, {b, a}}, {animator.restTime(), swapTime});
        for (int i = 0; i < std::ssize(events.waves); ++i)
            time = animateWave(events.waves[i], i + 1, time);
        if (events.reshuffle)
            animateReshuffle(*events.reshuffle, time);
    }
    if (animator.restTime() - animator.now() > longestCascade)
        animator.hurry(longestCascade);
}

Presenter::Time Presenter::animateWave(const Wave& wave, int number, Time start)
{
    Time cleared = start;
    for (const Match& match : wave.matches) {
        for (const Cell cell : match.cells)
            cleared = m_tiles.pop(cell, gemArt(match.color), start, particlesPerTile(wave.spawned.size()));
    }
    QString points = '+' + numberText(wave.points);
    if (number > 1)
        points = QCoreApplication::translate("Match3", "Chain %1  %2").arg(number).arg(points);
    effects::floatText(m_context.stage, points, middleOf(wave.matches.front().cells), start + 60);
    m_context.playSound(matchSound(number), start);

    // New gems wait in a column above the board, in the order in which they land.
    const Board& board = m_game.tiles();
    Time end = m_tiles.drop(wave.fallen, cleared);
    std::vector<int> waiting(board.size().width);
    for (const Spawn& spawn : wave.spawned) {
        int top = 0;
        while (board[{spawn.cell.x, top}].isHole())
            ++top;
        end = std::max(
            end, m_tiles.dropIn(spawn.cell, gemArt(spawn.tile.color), top, ++waiting[spawn.cell.x], cleared));
    }
    return end;
}

Presenter::Time Presenter::animateReshuffle(const Reshuffle& reshuffle, Time start)
{
    const Size size = m_game.tiles().size();
    effects::floatText(m_context.stage, QCoreApplication::translate("Match3", "No moves: shuffling"),
                       {size.width / 2.0, size.height / 2.0}, start);
    const Animator::Span span{start + 450, 550};
    m_context.playSound(Sound::Shuffle, span.start);
    m_tiles.glide(reshuffle.shifts, span);
    for (const Spawn& spawn : reshuffle.recolored)
        m_tiles.change(spawn.cell, gemArt(spawn.tile.color), span);
    return span.end();
}

void Presenter::refuse(Cell a, Cell b)
{
    Animator& animator = m_context.stage.animator();
    animator.hurry();
    const Animator::Span span{animator.restTime(), 2.2 * swapTime};
    effects::nudge(m_context.stage, m_tiles.at(a), span, centerOf(a), centerOf(b));
    effects::nudge(m_context.stage, m_tiles.at(b), span, centerOf(b), centerOf(a));
    m_context.playSound(Sound::Refusal, span.start + (0.8 * swapTime));
    animator.holdUntil(span.end());
}

} // namespace tercet::match3
