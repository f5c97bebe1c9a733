#include "core/match3/generator/themedgenerator.h"

#include "core/match3/elements/element.h"
#include "core/match3/generator/generator.h"
#include "core/match3/generator/themes.h"
#include "core/match3/mode.h"
#include "core/match3/reference/playouts.h"

#include <algorithm>

// Every number here is a part of version 2 of the generator.
namespace tercet::match3 {
namespace {

/// What a difficulty asks of a level.
struct ThemedTarget {
    int colors = 0;
    /// How often the casual bot should win.
    int winPercent = 0;
    /// The amount that the first board gets.
    int firstAmount = 0;
};

/// By Difficulty.
constexpr std::array<ThemedTarget, 3> themedTargets{{{4, 90, 26}, {5, 60, 16}, {5, 28, 26}}};

/// The range of a limit. A shorter level is over before its idea shows, and a longer one drags.
constexpr int minThemedMoves = 14;
constexpr int maxThemedMoves = 28;
/// A few playouts reject a board, and more set its limit. Neither has a seed that `rate` plays.
constexpr SeedRange forSizing{24, 5'000'000};
constexpr SeedRange forThemedLimit{160, 6'000'000};
/// A theme that gives no level in so many boards makes way for another.
constexpr int boardsPerTheme = 10;

/// The least limit at which the casual bot wins often enough, or one more than the most allowed.
int limitFor(const Level& level, const ThemedTarget& target, SeedRange seeds, const Budget& budget)
{
    const std::vector<int> percents =
        winPercents(runPlayouts(withMoveLimit(level, maxThemedMoves), seeds, budget), maxThemedMoves);
    return static_cast<int>(std::ranges::lower_bound(percents, target.winPercent) - percents.begin());
}

std::optional<Draft> levelOfTheme(BoardTheme theme, const ThemedTarget& target, Random& random,
                                  const Budget& budget)
{
    int amount = target.firstAmount;
    for (int board = 0; board < boardsPerTheme && !budget.isSpent(); ++board) {
        Draft draft = drawThemedBoard(theme, amount, random);
        draft.fields.insert(
            draft.fields.end() - 1,
            {{"colors", target.colors},
             {"moves", maxThemedMoves},
             {"specials", std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"}}});
        const auto level = std::dynamic_pointer_cast<const Level>(
            mode().check(draft, mechanicsRulesVersion).value_or(nullptr));
        if (!level)
            continue;
        const auto fits = [](int limit) { return limit >= minThemedMoves && limit <= maxThemedMoves; };
        int limit = limitFor(*level, target, forSizing, budget);
        if (fits(limit))
            limit = limitFor(*level, target, forThemedLimit, budget);
        if (!fits(limit)) {
            amount = std::clamp(limit < minThemedMoves ? (amount * 4 / 3) + 1 : amount * 3 / 4, 4, 60);
            continue;
        }
        assign(draft.fields, "moves", limit);
        if (addStarsAndProof(draft, budget))
            return draft;
    }
    return std::nullopt;
}

class ThemedGenerator final : public Generator {
public:
    [[nodiscard]] int version() const override { return 2; }
    [[nodiscard]] int rulesVersion() const override { return mechanicsRulesVersion; }
    [[nodiscard]] const Generator* previous() const override { return &generator(); }

    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        while (!budget.isSpent()) {
            const auto theme = static_cast<BoardTheme>(random.below(themeCount));
            ThemedTarget target = themedTargets[static_cast<std::size_t>(difficulty)];
            // With four colours some themes win themselves at any size.
            for (int more = 0; more < 2; ++more, ++target.colors) {
                if (std::optional<Draft> draft = levelOfTheme(theme, target, random, budget))
                    return draft;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        std::string text = generator().likeness(level);
        for (const Element* const element : dynamic_cast<const Level&>(level).setup().elements)
            text.append(" ").append(element->name);
        return text;
    }
};

} // namespace

const Generator& themedGenerator()
{
    static const ThemedGenerator instance;
    return instance;
}

} // namespace tercet::match3
