#include "core/match3/goals.h"

#include "core/match3/elements/element.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

std::vector<GoalRule> listGoalRules()
{
    std::vector<GoalRule> rules{
        {.kind = Goal::Kind::Score,
         .name = "score",
         .count = [](const Goal&, const Board&, const Tally& tally) { return tally.score; }},
        {.kind = Goal::Kind::Collect,
         .name = "color",
         .count = [](const Goal& goal, const Board&, const Tally& tally) -> Score {
             return tally.collected[indexOf(goal.color)];
         },
         .isServedAt =
             [](const Goal& goal, const Board& board, Cell cell) {
                 return board[cell].piece.color == goal.color && board[cell].isLoose();
             }}};
    for (const Element* const element : elements()) {
        if (element->goal)
            rules.push_back(*element->goal);
    }
    std::ranges::sort(rules, {}, &GoalRule::kind);
    return rules;
}

void readGoalWithVerb(Fields& fields, std::string_view verb, std::vector<Goal>& goals)
{
    if (fields.value(verb) == nullptr)
        return;
    std::vector<std::string> names;
    std::vector<Goal::Kind> kinds;
    for (const GoalRule& rule : goalRules()) {
        if (rule.verb == verb) {
            names.emplace_back(rule.name);
            kinds.push_back(rule.kind);
        }
    }
    if (const std::optional<int> chosen = fields.choice(verb, names))
        goals.push_back({kinds[*chosen]});
}

void readGoal(Fields& fields, std::vector<Goal>& goals)
{
    if (const auto score = fields.bigNumber("score", 0, maxScore))
        goals.push_back({Goal::Kind::Score, noColor, *score});
    if (const auto count = fields.number("collect", 1, Setup::maxCount)) {
        fields.require("color");
        goals.push_back(
            {Goal::Kind::Collect, colorAt(fields.number("color", 0, maxColors - 1).value_or(0)), *count});
    }
    // Goals that share a verb are read once for each of them, and `readGoals` drops the copies.
    for (const GoalRule& rule : goalRules().subspan(static_cast<std::size_t>(Goal::Kind::Items))) {
        if (!rule.verb.empty())
            readGoalWithVerb(fields, rule.verb, goals);
        else if (const auto count = fields.number(rule.name, 1, Setup::maxCount))
            goals.push_back({rule.kind, noColor, *count});
    }
}

} // namespace

std::span<const GoalRule> goalRules()
{
    static const std::vector<GoalRule> rules = listGoalRules();
    return rules;
}

const GoalRule& ruleOf(Goal::Kind kind)
{
    return goalRules()[static_cast<std::size_t>(kind)];
}

Score remaining(const Goal& goal, const Board& board, const Tally& tally)
{
    const GoalRule& rule = ruleOf(goal.kind);
    const Score count = rule.count(goal, board, tally);
    return rule.verb.empty() ? std::max<Score>(0, goal.amount - count) : count;
}

std::vector<Goal> readGoals(Fields& fields)
{
    fields.require("goals");
    std::vector<Goal> goals;
    for (const Json::Object* const object : fields.objects("goals")) {
        Fields goal(*object, "goals.");
        readGoal(goal, goals);
        fields.include(goal);
    }
    // Of two goals of one kind, only the larger matters.
    std::ranges::sort(goals, std::greater{});
    goals.erase(std::unique(goals.begin(), goals.end(),
                            [](Goal a, Goal b) { return a.kind == b.kind && a.color == b.color; }),
                goals.end());
    std::ranges::reverse(goals);
    return goals;
}

} // namespace tercet::match3
