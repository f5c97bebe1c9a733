#include "app/modes/match3/rulesform.h"

#include "app/editor/form.h"
#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"
#include "core/base/limits.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace tercet::match3 {
namespace {

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

/// A level has one limit, so setting one drops the other.
FieldAccessor<Number> limitKey(const char* key, const char* other)
{
    return {numberKey(key).get, [=](Json::Object& fields, Number limit) {
                numberKey(key).set(fields, limit);
                if (limit)
                    assign(fields, other, {});
            }};
}

std::array<Number, maxColors> weightsIn(const Json::Object& fields)
{
    Json::List colors = listIn(fields, "colors");
    for (int color = 0;
         color < std::min<std::int64_t>(numberIn(find(fields, "colors")).value_or(0), maxColors); ++color)
        colors.emplace_back(color);
    const Json::List given = listIn(fields, "weights");
    std::array<Number, maxColors> weights;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (const std::int64_t color = numberIn(&colors[i]).value_or(-1); color >= 0 && color < maxColors)
            weights[color] = i < given.size() ? numberIn(&given[i]) : 1;
    }
    return weights;
}

/// Without a weight, the colour is not drawn.
FieldAccessor<Number> weightKey(int color)
{
    return {[color](const Json::Object& fields) { return weightsIn(fields)[color]; },
            [color](Json::Object& fields, Number weight) {
                std::array<Number, maxColors> all = weightsIn(fields);
                all[color] = weight;
                Json::List colors;
                Json::List weights;
                for (int index = 0; index < maxColors; ++index) {
                    if (const Number each = all[index]) {
                        colors.emplace_back(index);
                        weights.emplace_back(*each);
                    }
                }
                assign(fields, "colors", colors);
                assign(fields, "weights", weights == Json::List(weights.size(), 1) ? Json() : Json(weights));
            }};
}

FieldAccessor<bool> specialKey(const char* name)
{
    const auto allowed = [](const Json::Object& fields) {
        return find(fields, "specials") != nullptr ? listIn(fields, "specials")
                                                   : Json::List{"striped", "wrapped", "rainbow"};
    };
    return {[=](const Json::Object& fields) { return std::ranges::count(allowed(fields), Json(name)) > 0; },
            [=](Json::Object& fields, bool on) {
                Json::List names = allowed(fields);
                std::erase(names, Json(name));
                if (on)
                    names.emplace_back(name);
                assign(fields, "specials", names);
            }};
}

FieldAccessor<bool> puzzleKey()
{
    return {[](const Json::Object& fields) {
                const Json* const refill = find(fields, "refill");
                return refill != nullptr && *refill == Json(false);
            },
            [](Json::Object& fields, bool on) { assign(fields, "refill", on ? Json(false) : Json()); }};
}

/// A key that is left out at its default.
FieldAccessor<Number> keyWithDefault(const char* key, int usual)
{
    return {[=](const Json::Object& fields) { return Number(numberKey(key).get(fields).value_or(usual)); },
            [=](Json::Object& fields, Number number) {
                numberKey(key).set(fields, number == usual ? Number() : number);
            }};
}

void addDispenserRules(LevelForm& form)
{
    const DispenserRules usual;
    form.addHeading(RulesText::tr("Dispensers"));
    form.addNumber(RulesText::tr("Moves to reload"), {1, DispenserRules::maxReload},
                   keyWithDefault("reload", usual.reload));
    form.addNumber(RulesText::tr("Most on the board"), {1, DispenserRules::maxCrowd},
                   keyWithDefault("crowd", usual.crowd));
    form.addNumber(RulesText::tr("Fuse of their bombs"), {DispenserRules::minFuse, DispenserRules::maxFuse},
                   keyWithDefault("fuse", usual.fuse));
}

} // namespace

void addRules(LevelForm& form)
{
    const QString none = RulesText::tr("none");
    form.addNumber(RulesText::tr("Moves"), {1, limits::moves, none}, limitKey("moves", "seconds"));
    form.addNumber(RulesText::tr("Or seconds"), {1, Setup::maxSeconds, none}, limitKey("seconds", "moves"));
    form.addCheck(RulesText::tr("Puzzle: no new gems come in"), puzzleKey());

    form.addHeading(RulesText::tr("Goals"));
    form.addNumber(RulesText::tr("Score"), {1, maxScore, none}, goalKey("score"));
    form.addNumber(RulesText::tr("Acorns"), {1, Setup::maxCount, none}, goalKey("items"));
    form.addNumber(RulesText::tr("Bombs"), {1, Setup::maxCount, none}, goalKey("bombs"));
    form.addNumber(RulesText::tr("Stones"), {1, Setup::maxCount, none}, goalKey("stones"));
    form.addCheck(RulesText::tr("Melt all ice"), fixedGoalKey({{"clear", "ice"}}));
    form.addCheck(RulesText::tr("Break all chains"), fixedGoalKey({{"clear", "chains"}}));
    form.addCheck(RulesText::tr("Break all crates"), fixedGoalKey({{"clear", "crates"}}));
    form.addCheck(RulesText::tr("Clear all moss"), fixedGoalKey({{"clear", "moss"}}));
    form.addCheck(RulesText::tr("Open all locks"), fixedGoalKey({{"clear", "locks"}}));
    form.addCheck(RulesText::tr("Crack all geodes"), fixedGoalKey({{"clear", "geodes"}}));
    form.addCheck(RulesText::tr("Paint every cell"), fixedGoalKey({{"cover", "paint"}}));
    form.addCheck(RulesText::tr("Clear all gems"), fixedGoalKey({{"clear", "gems"}}));

    form.addHeading(RulesText::tr("Colours"));
    form.addRow(Art{}, {makeLabel(TextRole::Small, RulesText::tr("Weight")),
                        makeLabel(TextRole::Small, RulesText::tr("To collect"))});
    for (int color = 0; color < maxColors; ++color) {
        const QString name = colorName(colorAt(color));
        form.addRow(pieceArt(Piece::gem(colorAt(color))),
                    {form.makeNumber(RulesText::tr("Weight: %1").arg(name),
                                     {1, Setup::maxWeight, RulesText::tr("off")}, weightKey(color)),
                     form.makeNumber(RulesText::tr("To collect: %1").arg(name), {1, Setup::maxCount, none},
                                     goalKey("collect", {{"color", color}}))});
    }

    form.addHeading(RulesText::tr("Specials that matches make"));
    form.addCheck(RulesText::tr("Striped"), specialKey("striped"));
    form.addCheck(RulesText::tr("Wrapped"), specialKey("wrapped"));
    form.addCheck(RulesText::tr("Rainbow"), specialKey("rainbow"));
    form.addCheck(RulesText::tr("Flyer"), specialKey("flyer"));

    addDispenserRules(form);
    form.addStars();
    form.addHeading(RulesText::tr("The deal"));
    form.addNumber(RulesText::tr("Seed"),
                   {0, std::numeric_limits<std::uint32_t>::max(), RulesText::tr("new each time")},
                   numberKey("seed"));
    form.addNumber(RulesText::tr("Wave limit"), {1, Setup::maxCascadeLimit, RulesText::tr("usual")},
                   numberKey("cascade"));
}

} // namespace tercet::match3
