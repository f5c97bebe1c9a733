#include "core/collapse/generator/patterngenerator.h"

#include "core/collapse/generator/generator.h"
#include "core/collapse/generator/patterns.h"
#include "core/collapse/goals.h"

namespace tercet::collapse {
namespace {

// Every number here is a part of version 2 of the generator.

/// A kind of level, at its easiest.
struct LevelKind {
    RuleSet rules = RuleSet::SameGame;
    Brief::Goal goal = Brief::Goal::Clear;
    Size size;
    int groundColors = 2;
    int chicks = 0;
    bool savesInk = false;
    bool isTrap = false;
};

constexpr std::array<LevelKind, 12> levelKinds{{
    {RuleSet::SameGame, Brief::Goal::Clear, {7, 6}, 3},
    {.size = {5, 5}, .groundColors = 3, .isTrap = true},
    {.rules = RuleSet::Clickomania, .size = {5, 5}, .groundColors = 3, .isTrap = true},
    {RuleSet::SameGame, Brief::Goal::Score, {8, 7}, 2},
    {RuleSet::PopStar, Brief::Goal::Score, {7, 7}, 3},
    {RuleSet::Clickomania, Brief::Goal::FewTiles, {8, 7}, 3},
    {RuleSet::Slide, Brief::Goal::FewClicks, {6, 5}, 2},
    {RuleSet::SameGame, Brief::Goal::FewClicks, {7, 5}, 2},
    {.goal = Brief::Goal::Rescue, .size = {7, 6}, .groundColors = 3, .chicks = 2},
    {.rules = RuleSet::PopStar, .goal = Brief::Goal::Score, .size = {7, 6}, .groundColors = 3, .chicks = 1},
    {.size = {7, 6}, .savesInk = true},
    {.rules = RuleSet::Slide, .goal = Brief::Goal::FewClicks, .size = {6, 5}, .savesInk = true},
}};

/// The careless playouts in a thousand that should win, by difficulty.
constexpr std::array carelessWinsByGrade{200, 32, 4};
/// The positions that one pattern gets before another is drawn. More save stubborn patterns, and take longer.
constexpr std::int64_t workPerPattern = 480'000;
/// Each pattern that fails lets the next miss its careless wins by so much more, so that every search ends.
constexpr int easingPerPattern = 25;

class PatternGenerator final : public Generator {
public:
    [[nodiscard]] int version() const override { return 2; }
    [[nodiscard]] int rulesVersion() const override { return goalsRulesVersion; }
    [[nodiscard]] const Generator* previous() const override { return &generator(); }

    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const int grade = static_cast<int>(difficulty);
        const LevelKind& kind = levelKinds[random.below(static_cast<int>(levelKinds.size()))];
        for (int tries = 0; !budget.isSpent(); ++tries) {
            // A trap stays small enough to be proved, and to be seen through.
            const int growth = kind.isTrap ? (grade + 1) / 2 : grade;
            const Size size{kind.size.width + growth + random.below(2),
                            kind.size.height + (kind.isTrap ? grade / 2 : grade)};
            Pattern pattern = drawPattern(size, kind.groundColors + (grade / 2), random);
            perchChicks(pattern.sketch, kind.chicks > 0 ? kind.chicks + ((grade + 1) / 2) : 0, random);
            const Brief brief{.rules = kind.rules,
                              .goal = kind.goal,
                              .savedColor = kind.savesInk ? std::optional(pattern.ink) : std::nullopt,
                              .carelessWins = carelessWinsByGrade[grade],
                              .isTrap = kind.isTrap};
            if (!showsItsFigure(pattern))
                continue;
            Composition level = compose(pattern.sketch, brief, random, workPerPattern, budget);
            if (level.miss <= std::min(tries * easingPerPattern, Composition::brokenPromise - 1) &&
                complete(level, budget))
                return level.draft;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        return generator().likeness(level);
    }

private:
    /// The outline may have cut most of it away.
    static bool showsItsFigure(const Pattern& pattern)
    {
        constexpr int minInkedCells = 5;
        int inked = 0;
        for (const Cell cell : pattern.sketch.choices.size())
            inked += pattern.sketch.choices[cell] == std::vector{pattern.ink} ? 1 : 0;
        return inked >= minInkedCells;
    }
};

} // namespace

const Generator& patternGenerator()
{
    static const PatternGenerator instance;
    return instance;
}

} // namespace tercet::collapse
