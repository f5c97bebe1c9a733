#include "app/play/page/outcome.h"

#include "app/files/qttext.h"
#include "app/play/modeui.h"
#include "app/play/resulttext.h"
#include "app/session/chests.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {
namespace {

struct OutcomeText {
    Q_DECLARE_TR_FUNCTIONS(ResultCard)
};

QString newBestText(const Attempt& attempt, const std::optional<Best>& best)
{
    const Metric ranking = attempt.level().ranking();
    const Measure& measure = attempt.level().mode().measure();
    const Counters counters = attempt.game().counters();
    if (!best || !ranksAbove(counters, best->by(ranking), measure, ranking))
        return {};
    const Counters old = best->by(ranking);
    if (measure.kind == Measure::Kind::Gain && ranking == Metric::Measure && counters.measured > old.measured)
        return OutcomeText::tr("A new best! +%1").arg(numberText(counters.measured - old.measured));
    return OutcomeText::tr("A new best! It was %1").arg(countersText(old, measure));
}

std::optional<Outcome::Chest> chestAfter(const Session& session, Profile& profile,
                                         const LevelProgress& before)
{
    const std::optional<Chapter> chapter = chapterOf(session.packLevel());
    if (!chapter || !isJourney(*chapter->pack) || wasChestOpened(profile, *chapter))
        return std::nullopt;
    const Progress& progress = profile.progress();
    const Level& level = session.attempt()->level();
    const ChapterProgress now = progressIn(*chapter, progress);
    ChapterProgress earlier = now;
    earlier.stars -= progress.of(level.id()).stars(level).value_or(0) - before.stars(level).value_or(0);
    if (earlier.isChestOpen() || now.maxStars == 0)
        return std::nullopt;
    return Outcome::Chest{earlier.stars, now};
}

std::vector<Outcome::Placing> topTenOf(const Attempt& attempt, Profile& profile, bool gameCounts)
{
    constexpr int listed = 10;
    std::vector<ScoreEntry> games = profile.scores().select({.level = attempt.level().id()});
    std::erase_if(games, [&](const ScoreEntry& game) {
        return game.variant != attempt.history().variant() || game.credit() != Credit::Full;
    });
    QString thisGame;
    for (const ScoreEntry& game : games) {
        if (gameCounts && game.player.id == profile.player().id && game.counters == attempt.game().counters())
            thisGame = game.id;
    }
    // Of two equal scores, the older keeps its place.
    std::ranges::stable_sort(games, std::greater{},
                             [](const ScoreEntry& game) { return game.counters.measured; });

    std::vector<Outcome::Placing> placings;
    int place = 0;
    for (const ScoreEntry& game : games) {
        if (++place <= listed || game.id == thisGame)
            placings.push_back({place, game.player.name, game.counters.measured, game.id == thisGame});
    }
    return placings;
}

} // namespace

Outcome outcomeOf(const Session& session, const ModeUi& mode, Profile& profile, const LevelProgress& before)
{
    const Attempt& attempt = *session.attempt();
    const Game& game = attempt.game();
    Outcome outcome{.isWon = game.status() == Status::Won,
                    .counters = game.counters(),
                    .measureName = translated(mode.rules().measure().heading)};
    if (!outcome.isWon) {
        outcome.goals = mode.gauges(game, std::nullopt);
        std::erase_if(outcome.goals, [](const Gauge& gauge) { return gauge.kind != Gauge::Kind::Goal; });
        return outcome;
    }
    outcome.rank = mode.rank(game);
    if (session.isTestPlay())
        return outcome;
    const Credit credit = creditFor(attempt.history().branch().help);
    const Variant variant = attempt.history().variant();
    if (credit == Credit::Full)
        outcome.newBest = newBestText(attempt, before.own);
    if (variant.traits().listedEnding)
        outcome.topTen = topTenOf(attempt, profile, credit == Credit::Full);
    else if (variant == Variant::plain && credit != Credit::None)
        outcome.chest = chestAfter(session, profile, before);
    return outcome;
}

} // namespace tercet
