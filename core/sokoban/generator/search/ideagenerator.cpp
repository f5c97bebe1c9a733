#include "core/sokoban/generator/search/ideagenerator.h"

#include "core/sokoban/generator/generator.h"
#include "core/sokoban/generator/search/levelsearch.h"

#include <algorithm>

namespace tercet::sokoban {
namespace design {
namespace {

/// What a difficulty asks for. Box counts and depths are drawn evenly from their ranges.
struct Grade {
    int minBoxes = 0;
    int maxBoxes = 0;
    int minDepth = 0;
    int maxDepth = 0;
    int strength = 0;
    /// Of the smallest hall.
    Size size;
    std::int64_t work = 0;
    int maxPositions = 0;
};

/// By Difficulty.
constexpr std::array<Grade, 3> grades{{{2, 3, 9, 15, 1, {5, 4}, 30'000, 1500},
                                       {3, 5, 24, 36, 2, {6, 5}, 450'000, 10'000},
                                       {4, 7, 56, 76, 3, {7, 6}, 16'000'000, 80'000}}};

/// One level in so many has boxes that start on goals without that being its idea, and one in so many a
/// symmetric floor.
constexpr int placedOdds = 7;
constexpr int patternOdds = 4;

Brief briefFor(const Grade& grade, Random& random)
{
    Brief brief{.strength = grade.strength, .work = grade.work, .maxPositions = grade.maxPositions};
    brief.idea = static_cast<Idea>(random.below(static_cast<int>(ideaNames.size())));
    brief.depth = grade.minDepth + random.below(grade.maxDepth - grade.minDepth + 1);
    brief.goals.count = grade.minBoxes + random.below(grade.maxBoxes - grade.minBoxes + 1);
    brief.goals.together =
        brief.idea == Idea::PackingOrder || (brief.idea != Idea::SwappingRooms && random.below(3) != 0);
    if (brief.idea == Idea::OffGoal || random.below(placedOdds) == 0)
        brief.placed = 1 + random.below(brief.goals.count / 2);
    brief.size.width = grade.size.width + random.below(3);
    brief.size.height = grade.size.height + random.below(2);
    if (random.below(patternOdds) == 0)
        brief.pattern = random.below(2) == 0 ? Pattern::Mirror : Pattern::HalfTurn;

    if (brief.idea == Idea::GoingRound) {
        brief.plan = FloorPlan::Ring;
        brief.size.height = std::max(brief.size.height, 5);
    } else if (brief.idea == Idea::Doors || brief.idea == Idea::SwappingRooms) {
        brief.plan = FloorPlan::Rooms;
        brief.size.width = brief.size.width > 7 ? 9 : 7;
    } else if (brief.idea == Idea::Corridors) {
        brief.plan = FloorPlan::Corridor;
        brief.size.width = std::max(brief.size.width + 2, 9);
    }
    // Those floors are larger than a hall, and with the most boxes would have too many positions.
    if (brief.plan != FloorPlan::Hall)
        brief.goals.count = std::min(brief.goals.count, (grade.minBoxes + grade.maxBoxes) / 2);
    brief.placed = std::min(brief.placed, brief.goals.count - 1);
    brief.floor = brief.size.area() / 2;
    brief.minDepth = grade.minDepth * 4 / 5;
    return brief;
}

class IdeaGenerator final : public Generator {
public:
    [[nodiscard]] int version() const override { return 2; }
    [[nodiscard]] const Generator* previous() const override { return &generator(); }

    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        while (!budget.isSpent()) {
            const Brief brief = briefFor(grades[static_cast<int>(difficulty)], random);
            if (std::optional<Draft> draft = searchLevel(brief, drawSeed(random), budget))
                return draft;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        return generator().likeness(level);
    }
};

} // namespace
} // namespace design

const Generator& ideaGenerator()
{
    static const design::IdeaGenerator instance;
    return instance;
}

} // namespace tercet::sokoban
