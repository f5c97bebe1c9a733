#include "app/modes/collapse/presenter.h"

#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"

#include <bit>

namespace tercet::collapse {
namespace {

/// By the tiles of one group.
constexpr Announcer::PraiseScale groupPraise{8, 12, 18, 28};
/// A group of this size shakes the board.
constexpr int minShakingGroup = 18;

/// More look richer, and take longer to count.
constexpr int maxFlyingTiles = 6;
constexpr Animator::Time tileFlightTime = 480;
constexpr Animator::Time tileFlightGap = 45;

} // namespace

Art blockArt(Color color)
{
    constexpr std::array names{"block-0", "block-1", "block-2", "block-3", "block-4",
                               "block-5", "block-6", "block-7", "block-8", "block-9"};
    return {color == chick ? "chick" : names[indexOf(color)]};
}

Art sleeperArt(Color color)
{
    constexpr std::array names{"block-0-asleep", "block-1-asleep", "block-2-asleep", "block-3-asleep",
                               "block-4-asleep", "block-5-asleep", "block-6-asleep", "block-7-asleep",
                               "block-8-asleep", "block-9-asleep"};
    return {names[indexOf(color)]};
}

Picture pictureOf(const Game& game)
{
    const Size size = game.tiles().size();
    GroundLayer well{Grid<Patch>(size), 0.07};
    GroundLayer chequer{Grid<Patch>(size)};
    std::vector<PlacedArt> blocks;
    const std::optional<Color> asleep = game.asleep();
    for (const Cell cell : size) {
        well.patches[cell] = {{"well"}, outerCorners(cell, [&](Cell other) { return size.contains(other); })};
        chequer.patches[cell] = {{(cell.x + cell.y) % 2 == 0 ? "well-even" : "well-odd"}};
        if (const std::optional<Color> color = game.tiles()[cell])
            blocks.push_back({color == asleep ? sleeperArt(*color) : blockArt(*color), cell});
    }
    return {{size, {std::move(well), std::move(chequer)}}, std::move(blocks)};
}

Presenter::Presenter(const PlayContext& context)
    : m_context(context),
      m_tiles(context.stage),
      m_announcer(context),
      m_game(gameAs<Game>(context.attempt.game())),
      m_shown(m_game)
{
}

void Presenter::show(const tercet::Game& game)
{
    m_game = gameAs<Game>(game);
    m_scheduledChanges = 0;
    m_nextStageTime = 0;
    m_announcer.reset();
    m_tiles.show(pictureOf(m_game));
}

std::optional<std::vector<Gauge>> Presenter::passingGauges(const std::optional<Best>& best) const
{
    return m_scheduledChanges > 0 ? std::optional(m_shown.gauges(m_game, best)) : std::nullopt;
}

bool Presenter::isBetweenStages() const
{
    return m_context.stage.animator().now() < m_nextStageTime;
}

void Presenter::changeFigures(Time time, std::function<void(Figures&)> change)
{
    ++m_scheduledChanges;
    m_context.stage.animator().at(time, [this, change = std::move(change)] {
        const Figures before = m_shown;
        change(m_shown);
        if ((before.pointsToGo(m_game) > 0 && m_shown.pointsToGo(m_game) == 0) ||
            (before.tilesToGo(m_game) > 0 && m_shown.tilesToGo(m_game) == 0) ||
            (before.chicksLeft > 0 && m_shown.chicksLeft == 0))
            m_context.sounds.play(Sound::GoalDone);
        --m_scheduledChanges;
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
    const Color color = m_game.tiles()[cell].value_or(Color{});
    const Figures before(m_game);
    if (m_scheduledChanges == 0)
        m_shown = before;
    const Events events = m_game.click(cell).value();
    const int count = static_cast<int>(events.cleared.size());

    // The tiles pop in a ripple, then the others fall, and then they slide: three beats.
    const Time start = m_context.stage.animator().restTime();
    const Time ripple = std::min(18.0, 160.0 / count);
    Time time = start;
    for (int i = 0; i < count; ++i)
        time = m_tiles.shatter(events.cleared[i], color, start + (ripple * i),
                               particlesPerTile(events.cleared.size()));
    const Time popped = time;
    time = settle(events.fallen, events.slid, popped);
    for (const Release& release : events.releases)
        time = animateRelease(release, time);

    m_context.playSound(matchSound(static_cast<int>(std::bit_width(events.cleared.size() - 1))), start);
    const Announcer::Praise praise = Announcer::praiseFor(count, groupPraise);
    m_announcer.praise(praise, popped);
    if (events.points > 0)
        m_announcer.points(events.points, middleOf(events.cleared), start + 60);
    const Time counted = countGroup(events, blockArt(color), before, start);
    if (count >= minShakingGroup)
        effects::shake(m_context.stage, {start + 60, 260}, 0.08);

    if (events.wakes && m_game.status() == Status::Playing)
        time = animateWaking(time);

    if (events.swept || m_game.status() != Status::Playing) {
        constexpr Time praiseReadingTime = 650;
        animateBoardEnd(
            events,
            std::max({time, counted, praise != Announcer::Praise::None ? popped + praiseReadingTime : 0}));
    } else if (const std::optional<int> maxClicks = m_game.setup().maxClicks; maxClicks && !m_game.isRun()) {
        const int left = *maxClicks - m_game.counters().moves;
        m_announcer.countDown(left, Announcer::tenseMoves, tr("%n click(s) left!", nullptr, left), time);
    }
}

Presenter::Time Presenter::settle(const std::vector<Shift>& fallen, const std::vector<Shift>& slid,
                                  Time start)
{
    Time time = start;
    for (const Shift shift : fallen) {
        const Time landing = m_tiles.fall(shift, start);
        m_tiles.land(shift.to, landing);
        time = std::max(time, landing);
    }
    return m_tiles.glide(slid, {time, 150});
}

Presenter::Time Presenter::countGroup(const Events& events, Art art, const Figures& before, Time start)
{
    const auto add = [this](int tiles, Score points, Time time) {
        changeFigures(time, [tiles, points](Figures& shown) {
            shown.tilesLeft -= tiles;
            shown.score += points;
        });
    };
    const int count = static_cast<int>(events.cleared.size());
    const std::optional<int> goal = before.goalFedBy(events.points, m_game);
    if (!goal || m_context.stage.animator().reducesMotion()) {
        add(count, events.points, start);
        return start;
    }
    const int flights = std::min(count, maxFlyingTiles);
    Time landing = start;
    for (int i = 0; i < flights; ++i) {
        // Each flight stands for its share of the group and of the points.
        const auto shareOf = [&](auto whole) { return (whole * (i + 1) / flights) - (whole * i / flights); };
        landing = start + tileFlightTime + (tileFlightGap * i);
        m_context.flyToGoal(art, centerOf(events.cleared[count * i / flights]), *goal,
                            {start, landing - start});
        m_context.playSound(Sound::Collect, landing);
        add(shareOf(count), shareOf(events.points), landing);
    }
    return landing;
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
