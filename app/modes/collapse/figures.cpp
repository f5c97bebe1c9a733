#include "app/modes/collapse/figures.h"

#include "app/modes/collapse/freeplayform.h"
#include "app/modes/collapse/presenter.h"
#include "app/play/announcer.h"
#include "app/play/scoremeter.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet::collapse {
namespace {

struct FigureText {
    Q_DECLARE_TR_FUNCTIONS(Collapse)
};

Gauge goalGauge(const QString& label, Art art, Score left, Score total)
{
    return {.label = label,
            .value = left > 0 ? numberText(left) : QString(),
            .progress =
                1 - (static_cast<qreal>(left) / static_cast<qreal>(std::max({Score{1}, left, total}))),
            .kind = Gauge::Kind::Goal,
            .art = art};
}

/// While the colour sleeps it counts the other tiles, and then its own.
Gauge savedColorGauge(const Setup& setup, Color saved, int tilesLeft, bool isAsleep)
{
    const int own = countColors(setup.tiles)[indexOf(saved)];
    if (!isAsleep)
        return goalGauge(FigureText::tr("Last colour"), blockArt(saved), tilesLeft, own);
    Gauge gauge = goalGauge(FigureText::tr("Other colours first"), sleeperArt(saved),
                            std::max(1, tilesLeft - own), countTiles(setup.tiles) - own);
    gauge.note = FigureText::tr("until it wakes");
    return gauge;
}

Gauge clicksGauge(const Game& game, const std::optional<Best>& best)
{
    const Setup& setup = game.setup();
    const int clicks = game.counters().moves;
    Gauge gauge{
        .label = FigureText::tr("Clicks"), .value = numberText(clicks), .kind = Gauge::Kind::Headline};
    if (setup.maxClicks) {
        gauge.label = FigureText::tr("Clicks left");
        gauge.value = numberText(*setup.maxClicks - clicks);
        gauge.isUrgent =
            game.status() == Status::Playing && *setup.maxClicks - clicks <= Announcer::tenseMoves;
    }
    if (setup.ranksByClicks() && best)
        gauge.note = FigureText::tr("best %1").arg(numberText(best->byMoves.moves));
    return gauge;
}

/// Where clicks rank: what three stars and two allow.
void addClickLimits(std::vector<Gauge>& gauges, const Game& game)
{
    for (const int stars : {3, 2}) {
        if (const std::optional<int> allowed = game.setup().maxClicksFor(stars)) {
            const int most = std::min(*allowed, game.setup().maxClicks.value_or(*allowed));
            gauges.push_back({.value = FigureText::tr("%n click(s)", nullptr, most),
                              .progress = static_cast<qreal>(game.counters().moves) / std::max(1, most),
                              .kind = Gauge::Kind::StarLimit,
                              .stars = stars});
        }
    }
}

} // namespace

Figures::Figures(const Game& game)
    : score(game.score()),
      tilesLeft(game.tilesLeft()),
      chicksLeft(game.chicksLeft()),
      isAsleep(game.asleep().has_value()),
      stage(game.stage()),
      target(game.target())
{
}

std::optional<int> Figures::tilesToGo(const Game& game) const
{
    const std::optional<int> maxLeft = game.setup().maxLeft;
    if (game.isRun() || !maxLeft || *maxLeft >= game.tiles().size().area())
        return std::nullopt;
    return std::max(0, tilesLeft - *maxLeft);
}

std::optional<Score> Figures::pointsToGo(const Game& game) const
{
    const std::optional<Score> wanted = game.isRun() ? target : game.setup().minScore;
    return wanted ? std::optional(std::max<Score>(0, *wanted - score)) : std::nullopt;
}

std::optional<int> Figures::goalFedBy(Score points, const Game& game) const
{
    const std::optional<int> tiles = tilesToGo(game);
    const int first = !game.isRun() && game.setup().chicks > 0 ? chickGoal + 1 : 0;
    if (tiles > 0)
        return first;
    if (points > 0 && pointsToGo(game) > 0)
        return tiles ? first + 1 : first;
    return std::nullopt;
}

std::vector<Gauge> Figures::gauges(const Game& game, const std::optional<Best>& best) const
{
    const Setup& setup = game.setup();
    const Gauge tiles{FigureText::tr("Tiles left"), numberText(tilesLeft)};
    const QString pointsLabel = FigureText::tr("Points");
    if (game.isRun()) {
        return {{.label = FigureText::tr("Stage"), .value = numberText(stage), .kind = Gauge::Kind::Headline},
                goalGauge(pointsLabel, {"icon-score"}, pointsToGo(game).value_or(0), target),
                scoreMeter(score, 0, std::nullopt, best),
                {FigureText::tr("Target"), numberText(target)},
                tiles};
    }

    std::vector<Gauge> gauges{clicksGauge(game, best)};
    const std::optional<int> toGo = tilesToGo(game);
    if (setup.chicks > 0)
        gauges.push_back(goalGauge(FigureText::tr("Chicks"), blockArt(chick), chicksLeft, setup.chicks));
    if (const std::optional<Color> saved = setup.goals.savedColor)
        gauges.push_back(savedColorGauge(setup, *saved, tilesLeft, isAsleep));
    else if (toGo)
        gauges.push_back(goalGauge(FigureText::tr("Tiles"), {"blocks"}, *toGo,
                                   countTiles(setup.tiles) - setup.maxLeft.value_or(0)));
    if (const std::optional<Score> points = pointsToGo(game))
        gauges.push_back(goalGauge(pointsLabel, {"icon-score"}, *points, setup.minScore.value_or(0)));
    if (setup.ranksByClicks())
        addClickLimits(gauges, game);
    else
        gauges.push_back(scoreMeter(score, setup.minScore.value_or(0), setup.starScores(), best));
    if (!toGo)
        gauges.push_back(tiles);
    if (setup.par && !setup.ranksByClicks())
        gauges.push_back({FigureText::tr("Par"), numberText(*setup.par)});
    gauges.push_back({FigureText::tr("Rules"), ruleSetTitles()[static_cast<int>(setup.rules)]});
    return gauges;
}

} // namespace tercet::collapse
