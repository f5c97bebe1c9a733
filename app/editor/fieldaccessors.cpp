#include "app/editor/fieldaccessors.h"

#include <algorithm>

namespace tercet {
namespace {

/// Puts `goal` in the place of those that match; an empty one removes them.
void replaceGoal(Json::Object& fields, const std::function<bool(const Json&)>& matches,
                 const Json::Object& goal)
{
    Json::List goals = listIn(fields, "goals");
    std::erase_if(goals, matches);
    if (!goal.empty())
        goals.emplace_back(goal);
    assign(fields, "goals", std::move(goals));
}

} // namespace

Number numberIn(const Json* value)
{
    const auto* const number = value != nullptr ? value->as<std::int64_t>() : nullptr;
    return number != nullptr ? Number(*number) : std::nullopt;
}

Json::List listIn(const Json::Object& fields, std::string_view key)
{
    const Json* const value = find(fields, key);
    return value != nullptr && value->as<Json::List>() != nullptr ? *value->as<Json::List>() : Json::List{};
}

FieldAccessor<Number> numberKey(const char* key)
{
    return {
        [key](const Json::Object& fields) { return numberIn(find(fields, key)); },
        [key](Json::Object& fields, Number number) { assign(fields, key, number ? Json(*number) : Json()); }};
}

FieldAccessor<Number> goalKey(const char* kind, const Json::Object& fixed)
{
    const auto matches = [kind, fixed](const Json& goal) {
        const auto* const object = goal.as<Json::Object>();
        return object != nullptr && find(*object, kind) != nullptr &&
               std::ranges::all_of(
                   fixed, [&](const auto& member) { return std::ranges::count(*object, member) > 0; });
    };
    return {[=](const Json::Object& fields) {
                const Json::List goals = listIn(fields, "goals");
                const auto found = std::ranges::find_if(goals, matches);
                return found == goals.end() ? std::nullopt : numberIn(find(*found->as<Json::Object>(), kind));
            },
            [=](Json::Object& fields, Number number) {
                Json::Object goal{{kind, number.value_or(0)}};
                goal.insert(goal.end(), fixed.begin(), fixed.end());
                replaceGoal(fields, matches, number ? goal : Json::Object{});
            }};
}

FieldAccessor<bool> fixedGoalKey(const Json::Object& goal)
{
    const auto matches = [goal](const Json& other) { return other == Json(goal); };
    return {[=](const Json::Object& fields) { return std::ranges::any_of(listIn(fields, "goals"), matches); },
            [=](Json::Object& fields, bool on) { replaceGoal(fields, matches, on ? goal : Json::Object{}); }};
}

FieldAccessor<Number> starsKey(int stars)
{
    const auto threshold = [](const Json::Object& fields, int count) {
        const Json::List both = listIn(fields, "stars");
        return both.size() == 2 ? numberIn(&both[count - 2]) : std::nullopt;
    };
    return {[=](const Json::Object& fields) { return threshold(fields, stars); },
            [=](Json::Object& fields, Number score) {
                const std::int64_t own = score.value_or(0);
                const std::int64_t other = threshold(fields, 5 - stars).value_or(own);
                const Json::List both = stars == 2 ? Json::List{own, std::max(other, own + 1)}
                                                   : Json::List{std::min(other, own - 1), own};
                assign(fields, "stars", score ? Json(both) : Json());
            }};
}

} // namespace tercet
