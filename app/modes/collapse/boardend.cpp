// The part of Presenter that ends a board: its bonus or penalty, and in a run the next stage.

#include "app/modes/collapse/presenter.h"

#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

namespace tercet::collapse {
namespace {

// Times are in milliseconds.
constexpr Animator::Time blinkTime = 560;
/// Between two left-over tiles that burst while there is a bonus to lose.
constexpr Animator::Time burstInterval = 170;
/// For all the others together, at most.
constexpr Animator::Time sweepTime = 500;
/// For words that the next must not replace too soon.
constexpr Animator::Time readingTime = 750;

std::vector<Cell> cellsWithTiles(const Tiles& tiles)
{
    std::vector<Cell> cells;
    for (const Cell cell : tiles.size()) {
        if (isTile(tiles[cell]))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

void Presenter::animateBoardEnd(const Events& events, Time start)
{
    const Tiles& left = events.swept ? *events.swept : m_game.tiles();
    const bool isRescue = m_game.goalRules().isRescue;
    const bool bursts = !isRescue && (m_game.isRun() || m_game.setup().rules == RuleSet::PopStar);
    Time time = start;
    if (isRescue) {
        time = endRescue(time);
    } else if (cellsWithTiles(left).empty()) {
        const Score bonus = endBonus(m_game.setup().rules, {});
        m_announcer.call(tr("Board cleared!") +
                             (bonus > 0 ? '\n' + tr("Bonus +%1").arg(numberText(bonus)) : QString()),
                         time);
        m_context.playSound(Sound::Hurrah, time);
        time += readingTime;
    } else {
        time = bursts ? burstLeftovers(left, time) : chargeLeftovers(left, time);
    }
    changeFigures(time, [bonus = events.bonus](Figures& shown) { shown.score += bonus; });
    if (events.bonus != 0)
        time += 250;

    if (events.swept) {
        time = m_nextStageTime = animateDeal(time);
    } else if (bursts) {
        // The game ends with its tiles where they were, and the result shows them so.
        for (const PlacedArt& piece : pictureOf(m_game).pieces) {
            if (isTile(left[piece.cell]))
                m_tiles.appear(piece.cell, piece.art, {time, 260});
        }
    }
    m_announcer.offerSkip(start, time);
    m_context.stage.animator().holdUntil(time);
}

Presenter::Time Presenter::endRescue(Time start)
{
    if (m_game.status() == Status::Won) {
        m_announcer.call(tr("All free!"), start, WordArt::Style::Praise);
        m_context.playSound(Sound::Hurrah, start);
        return start + readingTime;
    }
    for (const Cell cell : chickCells(m_game.tiles()))
        effects::blink(m_context.stage, m_tiles.at(cell), {start, blinkTime});
    return start + blinkTime;
}

Presenter::Time Presenter::burstLeftovers(const Tiles& left, Time start)
{
    const RuleSet rules = m_game.setup().rules;
    const std::vector<Cell> cells = cellsWithTiles(left);
    const int count = static_cast<int>(cells.size());
    ColorCounts burst{};
    const auto bonusText = [&] {
        return tr("Bonus %1").arg(numberText(endBonus(rules, burst))) + '\n' +
               tr("%n tile(s) left", nullptr, count);
    };
    m_announcer.call(bonusText(), start);
    for (const Cell cell : cells)
        effects::blink(m_context.stage, m_tiles.at(cell), {start, blinkTime});

    Time time = start + blinkTime;
    Time end = time;
    for (const Cell cell : cells) {
        const Color color = left[cell].value_or(Color{});
        const bool costs = endBonus(rules, burst) > 0;
        ++burst[indexOf(color)];
        end =
            m_tiles.shatter(cell, color, time, costs ? particlesPerTile(1) : particlesPerTile(cells.size()));
        if (costs || cell == cells.back()) {
            m_announcer.count(bonusText(), time);
            m_context.playSound(Sound::StarBurst, time);
        }
        time += costs ? burstInterval : std::min(30.0, sweepTime / count);
    }
    return end + 300;
}

Presenter::Time Presenter::chargeLeftovers(const Tiles& left, Time start)
{
    const RuleSet rules = m_game.setup().rules;
    const ColorCounts counts = countColors(left);
    std::array<std::vector<Cell>, maxColors> byColor;
    for (const Cell cell : cellsWithTiles(left)) {
        effects::blink(m_context.stage, m_tiles.at(cell), {start, blinkTime});
        byColor[indexOf(left[cell].value_or(Color{}))].push_back(cell);
    }
    const Score penalty = -endBonus(rules, counts);
    if (penalty == 0)
        return start + blinkTime;

    Time time = start;
    for (int color = 0; color < maxColors; ++color) {
        ColorCounts alone{};
        alone[color] = counts[color];
        if (const Score cost = endBonus(rules, alone); cost < 0) {
            m_announcer.points(cost, middleOf(byColor[color]), time);
            m_context.playSound(Sound::Count, time);
            time += 220;
        }
    }
    m_announcer.call(tr("Penalty %1").arg(QChar(0x2212) + numberText(penalty)), time,
                     WordArt::Style::Warning);
    return time + readingTime;
}

Presenter::Time Presenter::animateDeal(Time start)
{
    m_announcer.call(tr("Stage clear!"), start, WordArt::Style::Praise);
    m_context.playSound(Sound::StageClear, start);
    m_context.stage.animator().at(start, [&stage = m_context.stage] { effects::celebrate(stage); });

    const Time dealing = start + readingTime + 150;
    const Figures next(m_game);
    m_announcer.call(tr("Stage %1").arg(next.stage) + '\n' + tr("Target %1").arg(numberText(next.target)),
                     dealing);
    changeFigures(dealing, [next](Figures& shown) { shown = next; });
    const Size size = m_game.tiles().size();
    Time end = dealing;
    for (const Cell cell : cellsWithTiles(m_game.tiles())) {
        Route route = Route::entering({cell.x, 0}, Direction::Down, size.height - cell.y);
        route.goTo(cell);
        const Time landing = m_tiles.fallIn(cell, blockArt(m_game.tiles()[cell].value_or(Color{})),
                                            std::move(route), dealing + (250.0 * cell.x / size.width));
        m_tiles.land(cell, landing);
        end = std::max(end, landing);
    }
    return end;
}

} // namespace tercet::collapse
