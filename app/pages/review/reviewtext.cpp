#include "app/pages/review/reviewtext.h"

#include "app/files/qttext.h"
#include "app/play/reasontext.h"
#include "app/session/review/movepuzzle.h"
#include "app/session/review/practice.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {
namespace {

using Verdict = Decision::Verdict;

struct ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

QString lossText(const Stakes& stakes, const Decision& decision)
{
    return translated(stakes.loss, static_cast<int>(std::min<Score>(decision.loss.value_or(0),
                                                                    std::numeric_limits<int>::max())));
}

QString nameOfDecision(const Stakes& stakes, int index)
{
    return translated(stakes.decision).arg(numberText(index + 1));
}

/// As "Push 4: a detour".
QString labelOf(const Stakes& stakes, const Decision& decision, int index, bool isMoment)
{
    QString kind;
    if (decision.isTurningPoint)
        kind = decision.verdict == Verdict::Blunder ? ReviewWords::tr("the losing move")
                                                    : ReviewWords::tr("the turning point");
    else if (decision.verdict == Verdict::Slip)
        kind = translated(stakes.slip);
    else if (isMoment)
        kind = decision.luck < 0 ? ReviewWords::tr("bad luck") : ReviewWords::tr("good luck");
    else if (decision.verdict != Verdict::Unknown)
        kind = decision.verdict == Verdict::Best ? ReviewWords::tr("well played")
                                                 : ReviewWords::tr("good enough");
    const QString name = nameOfDecision(stakes, index);
    return kind.isEmpty() ? name : ReviewWords::tr("%1: %2").arg(name, kind);
}

QString noteOf(const Stakes& stakes, const Decision& decision)
{
    if (decision.isTurningPoint)
        return decision.verdict == Verdict::Blunder ? ReviewWords::tr("cannot be won")
                                                    : ReviewWords::tr("no win found");
    if (decision.verdict == Verdict::Slip)
        return lossText(stakes, decision);
    return decision.luck < 0 ? ReviewWords::tr("%1% less chance").arg(-decision.luck.value_or(0))
                             : ReviewWords::tr("%1% more chance").arg(decision.luck.value_or(0));
}

QString sentenceOn(const Stakes& stakes, const Decision& decision, bool isMoment)
{
    if (const QString reason = reasonText(decision.reason); !reason.isEmpty())
        return reason;
    if (decision.isMistake())
        return ReviewWords::tr("There was a better move. This one meant %1.").arg(lossText(stakes, decision));
    if (isMoment)
        return decision.luck < 0
                   ? ReviewWords::tr("The move was sound. What fell in after it was against you.")
                   : ReviewWords::tr("What fell in after this move did more than anyone could have planned.");
    if (decision.verdict == Verdict::Best)
        return decision.isProved ? ReviewWords::tr("No move does better.")
                                 : ReviewWords::tr("The solver found no better move.");
    if (decision.verdict == Verdict::Good)
        return ReviewWords::tr("Another move may be a little better, but not by enough to matter.");
    return decision.isWinnable == false ? ReviewWords::tr("The level could no longer be won.")
                                        : ReviewWords::tr("The solver has no opinion of this move.");
}

void addCertainty(CardContent& content, bool isProved)
{
    content.badge = isProved ? ReviewWords::tr("Proved") : ReviewWords::tr("Estimate");
    content.badgeTones = isProved ? tones::mint : tones::cream;
}

CardContent summaryOf(const Review& review)
{
    const auto mistakes = static_cast<int>(std::ranges::count_if(review.decisions, &Decision::isMistake));
    const bool isProved = std::ranges::all_of(review.decisions, &Decision::isProved);
    CardContent content{ReviewWords::tr("The end of the game"),
                        ReviewWords::tr("%n move(s) could have been clearly better.", nullptr, mistakes)};
    if (review.wasWinnable == false) {
        content.text = ReviewWords::tr("This level could not be won from its start.");
    } else if (mistakes == 0 &&
               std::ranges::count(review.decisions, Verdict::Unknown, &Decision::verdict) > 0) {
        content.text = ReviewWords::tr("No mistake was found, but the solver could not judge every move.");
    } else if (mistakes == 0) {
        const bool isPerfect =
            isProved && std::ranges::count(review.decisions, Verdict::Good, &Decision::verdict) == 0;
        content = {.heading =
                       isPerfect ? ReviewWords::tr("Perfect play!") : ReviewWords::tr("No slip was found"),
                   .text = isPerfect ? ReviewWords::tr("No move of this game could have been better.")
                                     : ReviewWords::tr("No other move would have been clearly better."),
                   .picture = {"trophy"}};
    }
    addCertainty(content, isProved);
    return content;
}

} // namespace

Tones tonesOf(const Decision& decision)
{
    if (decision.isMistake())
        return decision.isTurningPoint ? tones::coral : tones::amber;
    return tones::blue;
}

CardContent contentOf(const Review& review, int index)
{
    CardContent content;
    if (index < std::ssize(review.decisions)) {
        const Decision& decision = review.decisions[index];
        const bool isMoment = std::ranges::count(review.moments, index) > 0;
        content = {decision.verdict == Verdict::Blunder
                       ? ReviewWords::tr("%1 lost the level").arg(nameOfDecision(review.stakes, index))
                       : labelOf(review.stakes, decision, index, isMoment),
                   sentenceOn(review.stakes, decision, isMoment)};
        addCertainty(content, decision.isProved);
    } else {
        content = summaryOf(review);
    }
    content.current = index;
    for (const int moment : review.moments) {
        const Decision& decision = review.decisions[moment];
        content.rows.push_back({moment, labelOf(review.stakes, decision, moment, true),
                                noteOf(review.stakes, decision), tonesOf(decision)});
    }
    return content;
}

CardContent contentOf(MovePuzzle& puzzle)
{
    const Decision& decision = puzzle.decision();
    CardContent content{
        ReviewWords::tr("Find a better move"),
        puzzle.mistake().wasLosing
            ? ReviewWords::tr("From here the level can still be won. Make a move that keeps it so.")
            : ReviewWords::tr("Make the move that you think is best here.")};
    switch (puzzle.state()) {
    case MovePuzzle::State::Asking: return content;
    case MovePuzzle::State::Judging:
        content.badge = ReviewWords::tr("Thinking\u2026");
        content.badgeTones = tones::cream;
        return content;
    case MovePuzzle::State::Solved: {
        const std::span<const Move> moves =
            std::span(puzzle.answer().moves).subspan(decision.first, decision.end - decision.first);
        content = {
            .heading = ReviewWords::tr("That's it!"),
            .text = decision.verdict == Verdict::Slip
                        ? ReviewWords::tr("The level can still be won, although this means %1.")
                              .arg(lossText(puzzle.stakes(), decision))
                        : reasonText(reviewerOf(puzzle.answer())
                                         .meritOf(*puzzle.attempt().history().gameAt(decision.first), moves)),
            .tones = tones::teal,
            .picture = {"trophy"}};
        break;
    }
    case MovePuzzle::State::Missed:
    case MovePuzzle::State::Revealed:
        content = {puzzle.state() == MovePuzzle::State::Missed ? ReviewWords::tr("Not yet")
                                                               : ReviewWords::tr("The answer"),
                   decision.isMistake() || decision.verdict == Verdict::Unknown
                       ? sentenceOn(puzzle.stakes(), decision, false)
                       : ReviewWords::tr("That is the move that was played. Look for another.")};
    }
    addCertainty(content, decision.isProved);
    return content;
}

CardContent contentOf(const Practice& practice)
{
    if (practice.isSearching())
        return {.heading = ReviewWords::tr("Looking through your games"),
                .text = ReviewWords::tr("%n game(s) to go\u2026", nullptr, practice.gamesLeftToSearch()),
                .picture = {"books"}};
    const QString later = practice.waiting() == 0 ? QString()
                                                  : ' ' + ReviewWords::tr("%n puzzle(s) will come again.",
                                                                          nullptr, practice.waiting());
    if (practice.count() == 0)
        return {.heading = ReviewWords::tr("Nothing to practise today"),
                .text =
                    ReviewWords::tr("The mistakes in the games that you play become puzzles here.") + later,
                .picture = {"books"}};
    return {.heading = ReviewWords::tr("Practice done"),
            .text = ReviewWords::tr("You solved %1 of %2 at the first try.")
                        .arg(practice.solved())
                        .arg(practice.count()) +
                    later,
            .tones = tones::teal,
            .picture = {"trophy"}};
}

} // namespace tercet
