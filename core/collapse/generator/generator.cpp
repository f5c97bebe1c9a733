#include "core/collapse/generator/generator.h"

#include "core/base/text.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/mode.h"
#include "core/collapse/reference/playouts.h"
#include "core/collapse/reference/referencesearch.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

// Every number here is a part of version 1 of the generator.

/// One tile in so many takes a neighbour's colour. A smaller number makes larger groups and easier boards.
constexpr int patchOdds = 5;
/// The positions that the reference search gets to win a board. More would let harder boards through, and
/// take longer.
constexpr std::int64_t screeningWork = 100'000;
/// A few playouts turn away boards that are far too easy, before many measure the rest.
constexpr int screeningPlayouts = 50;
constexpr int measuringPlayouts = 1000;
/// After each so many boards, the careless wins may miss their range by one more, so that every search ends.
constexpr int triesPerEasing = 1000;

/// A board to be cleared under the SameGame rules.
struct LevelSpec {
    Size size;
    int colors = 3;
    /// The most careless playouts in a thousand that may win.
    int maxCarelessWins = 0;
    /// The board is the same left and right. This is ignored for an even width, where it would be too easy to
    /// clear from the middle outwards.
    bool mirrored = false;
};

std::shared_ptr<const Level> levelOfDraft(const Draft& draft)
{
    return std::dynamic_pointer_cast<const Level>(mode().check(draft, 1).value());
}

/// Some tiles take the colour of a neighbour, which makes patches out of noise.
Tiles dealPatches(const LevelSpec& spec, Random& random)
{
    Tiles tiles = dealTiles(spec.size, spec.colors, random);
    for (const Cell cell : spec.size) {
        const Cell neighbor = cell + allDirections[random.below(2)];
        const Cell opposite{spec.size.width - 1 - cell.x, cell.y};
        if (spec.mirrored && spec.size.width % 2 == 1 && opposite.x < cell.x)
            tiles[cell] = tiles[opposite];
        else if (tiles.contains(neighbor) && random.below(patchOdds) == 0)
            tiles[cell] = tiles[neighbor];
    }
    return tiles;
}

/// Whether each colour has at least half of its even share.
bool hasEveryColor(const Tiles& tiles, const LevelSpec& spec)
{
    const ColorCounts counts = countColors(tiles);
    return std::all_of(counts.begin(), counts.begin() + spec.colors,
                       [&](int count) { return 2 * count * spec.colors >= spec.size.area(); });
}

/// Whether careless play wins from `minWins` to `maxWins` games in a thousand, and greedy play loses.
bool isHardEnough(const Game& game, int minWins, int maxWins, const Budget& budget)
{
    const SearchProblem problem = searchProblemOf(game);
    if (carelessWins(problem, screeningPlayouts, budget) > 2 + (maxWins / 10) || greedyWins(game))
        return false;
    const int wins = carelessWins(problem, measuringPlayouts, budget);
    return wins >= minWins && wins <= maxWins;
}

LevelSpec specFor(Difficulty difficulty, Random& random)
{
    const int grade = static_cast<int>(difficulty);
    const Size extraSize{random.below(3), random.below(2)};
    const bool mirrored = random.below(4) == 0;
    // A small tight puzzle, or a larger board. Both are to be cleared.
    if (random.below(2) == 0)
        return {{5 + grade + extraSize.width, 4 + grade + extraSize.height},
                grade == 0 ? 3 : 4,
                std::array{250, 30, 2}[grade],
                mirrored};
    return {{7 + (2 * grade) + extraSize.width, 6 + grade + extraSize.height},
            3 + grade,
            std::array{250, 20, 0}[grade],
            mirrored};
}

/// A level that always taking the largest group does not win. Empty only if cancelled.
std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget)
{
    Random random(seed);
    for (int tries = 0; !budget.isSpent(); ++tries) {
        // Step 1. Deal a board. Playouts tell at once whether it is hard enough.
        const int easing = tries / triesPerEasing;
        const Tiles tiles = dealPatches(spec, random);
        Draft draft{.rows = rowsOf(tiles),
                    .fields = {{"rules", "samegame"}, {"goals", Json::List{Json::Object{{"left", 0}}}}}};
        const std::shared_ptr<const Level> level = levelOfDraft(draft);
        const Game start(level);
        if (!hasEveryColor(tiles, spec) ||
            !isHardEnough(start, (spec.maxCarelessWins / 2) - easing, spec.maxCarelessWins + easing, budget))
            continue;

        // Step 2. Look for a win with a short search.
        const Continuation found = referenceSearch(searchProblemOf(start), screeningWork, budget);
        if (!found.rank.meetsGoals)
            continue;

        // Step 3. Set the par by a longer search, whose game is the proof.
        if (const Replayed best = findParGame(level, budget, found.clicks);
            best.wins() && !budget.isSpent()) {
            assign(draft.fields, "par", parOf(best));
            draft.games = {proofOf(best.record)};
            return draft;
        }
    }
    return std::nullopt;
}

class CollapseGenerator final : public Generator {
public:
    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const LevelSpec spec = specFor(difficulty, random);
        return generateLevel(spec, drawSeed(random), budget);
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        Rows rows = level.draft().rows;
        std::array<std::string, 2> views;
        for (std::string& view : views) {
            // Colours are renamed in the order in which they come.
            std::string names = "|.";
            for (const char symbol : join(rows, "|")) {
                if (names.find(symbol) == std::string::npos)
                    names += symbol;
                view += static_cast<char>('a' + names.find(symbol));
            }
            for (std::string& row : rows)
                std::ranges::reverse(row);
        }
        return std::ranges::min(views);
    }
};

} // namespace

const Generator& generator()
{
    static const CollapseGenerator instance;
    return instance;
}

} // namespace tercet::collapse
