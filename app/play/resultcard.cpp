#include "app/play/resultcard.h"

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

MessageCard::Choice commandChoice(const QString& text, const Commands& commands, const char* id)
{
    return {text, [&commands, id] { commands.trigger(id); }};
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
            "Some of these moves were not yours, so this game earns nothing. Retry starts one that does.");
    return hasStars && attempt.level().stars({})
               ? CardText::tr("With a hint, a win earns one star, and no best or streak. Retry for more.")
               : CardText::tr("With a hint, a game counts towards no best or streak.");
}

} // namespace

MessageCard::Content resultCard(const Session& session, const ModeUi& mode, const Advice& advice,
                                const std::optional<Best>& best, const Commands& commands)
{
    const Attempt& attempt = *session.attempt();
    const Game& game = attempt.game();
    const MessageCard::Choice retry = commandChoice(CardText::tr("Retry"), commands, "restart");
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
    MessageCard::Content content{.award = awardOfGame(attempt, credit),
                                 .text = (mode.verdict(game) + ' ' + advice.text).trimmed(),
                                 .primary = retry,
                                 .offer = {advice.actionText, advice.action}};
    if (game.status() == Status::Lost) {
        content.role = FrameRole::Alert;
        content.heading = CardText::tr("Not this time");
        if (attempt.canUndo())
            content.secondary = commandChoice(CardText::tr("Undo"), commands, "undo");
        return content;
    }

    const Metric ranking = attempt.level().ranking();
    content.heading = content.award ? CardText::tr("Level complete!") : CardText::tr("Well played!");
    if (credit == Credit::None) {
        content.heading = CardText::tr("Finished with help");
        content.award.reset();
    }
    if (credit != Credit::Full)
        content.text = (shortfallText(attempt, credit) + ' ' + advice.text).trimmed();
    else if (best && ranksAbove(game.counters(), best->by(ranking), mode.rules().measure(), ranking))
        content.heading = CardText::tr("A new best!");
    content.secondary = session.neighbor(1) ? commandChoice(CardText::tr("Next"), commands, "nextLevel")
                                            : commandChoice(CardText::tr("Levels"), commands, "leave");
    if (session.isTestPlay()) {
        content.text = CardText::tr("The level now holds this win as a proof.");
        content.secondary.text = CardText::tr("Editor");
    }
    // After a level, Enter goes on. After a side game, it plays again.
    if (content.award)
        std::swap(content.primary, content.secondary);
    return content;
}

MessageCard::Content replayCard(const Session& session, bool isAtRest, const Commands& commands)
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
    MessageCard::Content content{.heading = CardText::tr("Replay"),
                                 .text = CardText::tr("It says: %1").arg(said.join(", "))};
    if (status == Status::Playing) {
        content.primary = commandChoice(CardText::tr("Take over from here"), commands, "takeOver");
    } else if (isAtRest) {
        content.heading = status == Status::Won ? CardText::tr("Replay: won") : CardText::tr("Replay: lost");
        if (session.attempt()->history().variant().traits().listedEnding)
            content.heading = CardText::tr("Replay: finished");
        content.award = awardOfGame(*session.attempt(), creditFor(claims.help));
    }
    return content;
}

} // namespace tercet
