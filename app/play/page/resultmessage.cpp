#include "app/play/page/resultmessage.h"

#include "app/files/qttext.h"
#include "app/play/commands.h"
#include "app/play/resulttext.h"
#include "app/widgets/plaintext.h"

#include <QCoreApplication>

namespace tercet {
namespace {

struct CardText {
    Q_DECLARE_TR_FUNCTIONS(ResultCard)
};

Message::Choice commandChoice(const QString& text, const Commands& commands, const char* id, Art art = {})
{
    return {text, [&commands, id] { commands.trigger(id); }, art};
}

Message::Choice reviewChoice(const Commands& commands)
{
    return commands.action("review").isEnabled()
               ? commandChoice(CardText::tr("Review"), commands, "review", {"glyph-lens"})
               : Message::Choice{};
}

/// Empty unless the game is a win that counts towards its level's stars.
std::optional<Award> awardOfGame(const Attempt& attempt, Credit credit)
{
    if (attempt.game().status() != Status::Won || scoredAs(attempt.history().variant()) != Variant::plain)
        return std::nullopt;
    return awardFor(attempt.level(), attempt.game().counters(), credit);
}

/// Why a win has earned less than its moves are worth.
QString shortfallText(const Attempt& attempt, Credit credit)
{
    const bool hasStars = scoredAs(attempt.history().variant()) == Variant::plain;
    if (credit == Credit::None)
        return CardText::tr(
            "Some of these moves were not yours, so this game earns nothing. Retry to win it yourself.");
    return hasStars && attempt.level().stars({})
               ? CardText::tr("With a hint, a win earns one star, and no best or streak. Retry for more.")
               : CardText::tr("With a hint, a game counts towards no best or streak.");
}

/// Whether each goal has come most of its way.
bool isNearMiss(const std::vector<Gauge>& gauges)
{
    constexpr qreal nearShare = 0.8;
    const auto isGoal = [](const Gauge& gauge) { return gauge.kind == Gauge::Kind::Goal; };
    return std::ranges::any_of(gauges, isGoal) && std::ranges::all_of(gauges, [&](const Gauge& gauge) {
               return !isGoal(gauge) || gauge.progress.value_or(0) >= nearShare;
           });
}

} // namespace

Message resultMessage(const Session& session, const ModeUi& mode, const Advice& advice,
                      const Commands& commands)
{
    const Attempt& attempt = *session.attempt();
    const Game& game = attempt.game();
    const Message::Choice retry =
        commandChoice(CardText::tr("Retry"), commands, "restart", {"glyph-restart"});
    if (session.isTestPlay() && game.status() == Status::Won &&
        attempt.history().branch().help.has(Help::Replay)) {
        return {.heading = CardText::tr("Finished with help"),
                .text = CardText::tr("Some of these moves were not yours, so it is not stored as your win."),
                .primary = commandChoice(CardText::tr("Editor"), commands, "leave"),
                .secondary = retry,
                .offer = commandChoice(CardText::tr("Keep it as a proof"), commands, "keepProof")};
    }
    if (attempt.showsSolversGame()) {
        return {.heading = CardText::tr("The solver's game"),
                .text = (game.status() == Status::Lost ? mode.verdict(game) + ' ' : QString()) +
                        CardText::tr("It is not one of your scores, and your own game is kept."),
                .primary = commandChoice(CardText::tr("Back to my game"), commands, "ownGame")};
    }
    const Credit credit = creditFor(attempt.history().branch().help);
    Message message{.award = awardOfGame(attempt, credit),
                    .text = (mode.verdict(game) + ' ' + advice.text).trimmed(),
                    .primary = retry,
                    .offer = {advice.actionText, advice.action},
                    .review = reviewChoice(commands)};
    if (game.status() == Status::Lost) {
        message.tone = Message::Tone::Warning;
        message.heading = isNearMiss(mode.gauges(game, std::nullopt)) ? CardText::tr("So close!")
                                                                      : CardText::tr("Not this time");
        if (attempt.canUndo())
            message.secondary = commandChoice(CardText::tr("Undo"), commands, "undo", {"glyph-undo"});
        return message;
    }

    message.heading = message.award ? CardText::tr("Level complete!") : CardText::tr("Well played!");
    if (credit == Credit::None) {
        message.heading = CardText::tr("Finished with help");
        message.award.reset();
    }
    if (credit != Credit::Full)
        message.text = (shortfallText(attempt, credit) + ' ' + advice.text).trimmed();
    message.secondary = session.packLevel().pack
                            ? commandChoice(CardText::tr("Next"), commands, "onward", {"glyph-play"})
                            : commandChoice(CardText::tr("Levels"), commands, "leave", {"glyph-map"});
    if (session.isTestPlay()) {
        message.text = CardText::tr("The level now holds this win as a proof.");
        message.secondary = commandChoice(CardText::tr("Editor"), commands, "leave", {"glyph-back"});
    }
    // After a level, Enter goes on. After a side game, it plays again.
    if (message.award)
        std::swap(message.primary, message.secondary);
    return message;
}

Message adviceMessage(const Advice& advice, const Commands& commands)
{
    const bool isWarning = advice.tone == Advice::Tone::Warning;
    return {.tone = isWarning ? Message::Tone::Warning : Message::Tone::Note,
            .text = advice.text,
            .secondary = {advice.actionText, advice.action},
            .offer = isWarning ? reviewChoice(commands) : Message::Choice{}};
}

std::optional<Message> guidanceMessage(const Attempt& attempt, const QString& guidance,
                                       const Commands& commands)
{
    // A player who has hit the wrong key may hit a few more before they notice.
    constexpr int stepsToNotice = 5;
    const int steps = attempt.stepsSinceLeaving().value_or(stepsToNotice);
    if (steps >= stepsToNotice || !attempt.hasOtherGame(-1))
        return guidance.isEmpty() ? std::nullopt : std::optional(Message{.text = guidance});
    const History& history = attempt.history();
    const int moves = history.branches()[history.position().branch - 1].cursor;
    return Message{.text = steps == 0 || guidance.isEmpty()
                               ? CardText::tr("Your game of %n move(s) is kept.", nullptr, moves)
                               : guidance,
                   .secondary = commandChoice(CardText::tr("Return to the earlier game"), commands,
                                              "earlierGame", {"glyph-undo"})};
}

Message replayMessage(const Session& session, bool isAtRest, const Commands& commands)
{
    constexpr int maxPlayerLength = 24;
    const Claims& claims = session.claims();
    QStringList said;
    if (!claims.player.empty())
        said.append(shownName(toQt(claims.player), maxPlayerLength));
    if (const QDateTime date = QDateTime::fromString(toQt(claims.date), Qt::ISODate); date.isValid())
        said.append(date.toLocalTime().toString("yyyy-MM-dd"));
    said.append(claims.help.empty() ? CardText::tr("no help")
                                    : CardText::tr("helped by %1").arg(helpText(claims.help)));

    const Status status = session.attempt()->game().status();
    Message message{.heading = CardText::tr("Replay"),
                    .text = CardText::tr("The file says: %1").arg(listText(said)),
                    .secondary = reviewChoice(commands)};
    if (status == Status::Playing) {
        message.primary = commandChoice(CardText::tr("Take over from here"), commands, "takeOver");
    } else if (isAtRest) {
        message.heading = status == Status::Won ? CardText::tr("Replay: won") : CardText::tr("Replay: lost");
        if (session.attempt()->history().variant().traits().listedEnding)
            message.heading = CardText::tr("Replay: finished");
        message.award = awardOfGame(*session.attempt(), creditFor(claims.help));
    }
    return message;
}

} // namespace tercet
