#include "app/modes/collapse/presenter.h"

#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

#include <bit>

namespace tercet::collapse {

Art blockArt(Color color)
{
    constexpr std::array names{"block-0", "block-1", "block-2", "block-3", "block-4",
                               "block-5", "block-6", "block-7", "block-8", "block-9"};
    return {names[indexOf(color)]};
}

Picture pictureOf(const Game& game)
{
    const Size size = game.tiles().size();
    GroundLayer well{Grid<Patch>(size), 0.16};
    std::vector<Piece> blocks;
    for (const Cell cell : size) {
        well.patches[cell] = {{"well"}, outerCorners(cell, [&](Cell other) { return size.contains(other); })};
        if (const std::optional<Color> color = game.tiles()[cell])
            blocks.push_back({blockArt(*color), cell});
    }
    return {{size, {std::move(well)}}, std::move(blocks)};
}

RunProgress::RunProgress(const Game& game)
    : stage(game.stage()),
      target(game.target()),
      score(game.score()),
      tilesLeft(game.tilesLeft())
{
}

std::vector<Gauge> RunProgress::gauges(const std::optional<Best>& best) const
{
    return {{QCoreApplication::translate("Collapse", "Score"), numberText(score), bestScoreText(best)},
            {QCoreApplication::translate("Collapse", "Stage %1 needs").arg(stage),
             numberText(target),
             {},
             std::min(1.0, static_cast<qreal>(score) / static_cast<qreal>(target))},
            {QCoreApplication::translate("Collapse", "Tiles left"), numberText(tilesLeft)}};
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
    m_passedStage.reset();
    m_tiles.show(pictureOf(m_game));
}

std::optional<std::vector<Gauge>> Presenter::passingGauges(const std::optional<Best>& best) const
{
    return m_passedStage ? std::optional(m_passedStage->gauges(best)) : std::nullopt;
}

void Presenter::showProgress(const std::optional<RunProgress>& progress, Animator::Time time)
{
    m_context.stage.animator().at(time, [this, progress] {
        m_passedStage = progress;
        m_context.refreshGauges();
    });
}

void Presenter::animate(std::span<const Move> moves)
{
    m_context.stage.animator().fastForward();
    for (const Move move : moves)
        animateClick(cellOf(move));
}

void Presenter::animateClick(Cell cell)
{
    Stage& stage = m_context.stage;
    const Art art = blockArt(m_game.tiles()[cell].value_or(Color{}));
    RunProgress progress(m_game);
    const Events events = m_game.click(cell).value();
    const std::size_t count = events.cleared.size();

    // The tiles pop in a ripple, then the others fall, and then they slide: three beats.
    const Animator::Time start = stage.animator().restTime();
    const Animator::Time ripple = std::min(18.0, 160.0 / static_cast<qreal>(count));
    Animator::Time time = start;
    for (std::size_t i = 0; i < count; ++i)
        time = m_tiles.pop(events.cleared[i], art, start + (ripple * static_cast<qreal>(i)),
                           particlesPerTile(count));
    m_context.playSound(matchSound(static_cast<int>(std::bit_width(count - 1))), start);
    if (events.points > 0)
        effects::floatText(stage, '+' + numberText(events.points), middleOf(events.cleared), start + 60);
    const Animator::Time popped = time;
    for (const Shift shift : events.fallen)
        time = std::max(time, m_tiles.bounce(shift.to, m_tiles.fall(shift, popped)));
    time = m_tiles.glide(events.slid, {time, 170});

    if (events.bonus != 0) {
        const Size size = m_game.tiles().size();
        const QString text =
            events.bonus > 0
                ? QCoreApplication::translate("Collapse", "Bonus +%1").arg(numberText(events.bonus))
                : QCoreApplication::translate("Collapse", "Penalty %1").arg(numberText(events.bonus));
        effects::floatText(stage, text, {size.width / 2.0, size.height / 2.0}, time);
    }
    if (events.swept) {
        // The game is at the next stage already. The figures follow the board: the click, its bonus, the
        // deal.
        progress.score += events.points;
        progress.tilesLeft -= static_cast<int>(count);
        if (!m_passedStage)
            m_passedStage = progress;
        progress.score = m_game.score();
        showProgress(progress, time);
        showProgress(std::nullopt, animateDeal(*events.swept, time + 450));
    }
}

Animator::Time Presenter::animateDeal(const Tiles& swept, Animator::Time start)
{
    const Size size = swept.size();
    Animator::Time time = start;
    for (const Cell cell : size) {
        if (const std::optional<Color> color = swept[cell])
            time =
                std::max(time, m_tiles.pop(cell, blockArt(*color), start + (200.0 * cell.x / size.width), 3));
    }
    m_context.playSound(Sound::Win, time);
    for (const Cell cell : size) {
        if (const std::optional<Color> color = m_game.tiles()[cell])
            m_tiles.bounce(cell, m_tiles.fallIn(cell, blockArt(*color), 0, size.height - cell.y,
                                                time + (250.0 * cell.x / size.width)));
    }
    effects::floatText(m_context.stage,
                       QCoreApplication::translate("Collapse", "Stage %1").arg(m_game.stage()),
                       {size.width / 2.0, size.height / 3.0}, time + 300);
    return time + 300;
}

void Presenter::refuse(Cell cell)
{
    Animator& animator = m_context.stage.animator();
    animator.fastForward();
    const Animator::Span span{animator.restTime(), 240};
    effects::wobble(m_context.stage, m_tiles.at(cell), span);
    m_context.playSound(Sound::Refusal, span.start);
    animator.holdUntil(span.end());
}

} // namespace tercet::collapse
