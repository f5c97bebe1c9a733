#include "core/game/review.h"

#include "app/cli/givengame.h"
#include "app/cli/output.h"
#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"

namespace tercet::cli {
namespace {

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

std::string sentenceOf(const Reason& reason)
{
    const QString subject =
        reason.color ? QString("colour-%1").arg(indexOf(*reason.color)) : translated(reason.subject);
    return translated(reason.text)
        .replace("%1", subject)
        .replace("%2", QString::number(reason.amounts[0]))
        .replace("%3", QString::number(reason.amounts[1]))
        .toStdString();
}

void printDecision(const Arguments& arguments, const Record& record, const Stakes& stakes,
                   const Decision& decision)
{
    const Mode& mode = record.level->mode();
    const std::string played = mode.writeMoves(
        std::span(record.moves).subspan(decision.first, decision.end - decision.first), record.variant);
    const std::string best = mode.writeMoves(decision.best, record.variant);
    const std::string why = sentenceOf(decision.reason);
    Json::Object object{{"move", decision.end},
                        {"played", played},
                        {"best", decision.best.empty() ? Json() : Json(best)},
                        {"winnable", orNull(decision.isWinnable)},
                        {"loss", orNull(decision.loss)},
                        {"proved", decision.isProved},
                        {"verdict", nameOf(decision.verdict)},
                        {"why", why.empty() ? Json() : Json(why)}};
    if (stakes.kind == Stakes::Kind::Chance)
        object.insert(object.end(),
                      {{"chance", orNull(decision.valueAfter)}, {"luck", orNull(decision.luck)}});

    std::vector<std::string> remarks{std::string(nameOf(decision.verdict))};
    if (decision.loss > 0)
        remarks.push_back("loses " + std::to_string(*decision.loss));
    if (decision.isWinnable == false)
        remarks.emplace_back("cannot be won");
    if (!decision.best.empty() && best != played)
        remarks.push_back("better: " + best);
    print(arguments, object,
          "move " + std::to_string(decision.end) + ", " + played + ": " + join(remarks, ", ") +
              (decision.isProved ? " (proved)" : " (estimate)") + (why.empty() ? "" : "\n  " + why));
}

} // namespace

Exit review(const Arguments& arguments)
{
    const Budget budget{Budget::Clock::now() +
                            std::chrono::duration_cast<Budget::Clock::duration>(arguments.time),
                        arguments.threads, arguments.memoryBytes};
    const Result<GivenGame> given = loadGame(arguments);
    if (!given)
        return refuse(given.error());
    if (given->replayed.error)
        return refuse(given->replayed.error->at(given->place), Exit::No);
    const Record& record = given->replayed.record;
    const Reviewer* const reviewer = solversFor(record.level->mode()).reviewer;
    if (reviewer == nullptr)
        return refuse(
            makeError(ErrorCode::CommandLacksMode, "review", record.level->mode().name()).at(given->place));

    const Review found = reviewGame(*reviewer, {record}, budget);
    for (const Decision& decision : found.decisions)
        printDecision(arguments, record, found.stakes, decision);
    return Exit::Done;
}

} // namespace tercet::cli
