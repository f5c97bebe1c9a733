#include "core/collapse/generator/composer.h"

#include "core/collapse/game.h"
#include "core/collapse/mode.h"
#include "core/collapse/reference/exhaustivesearch.h"
#include "core/collapse/reference/playouts.h"
#include "core/collapse/reference/referencesearch.h"
#include "core/game/generator.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {
namespace {

// Every number here is a part of version 2 of the generator.

using Goal = Brief::Goal;

/// The positions that the reference search gets to win a candidate. More would let through boards that no
/// player can see into.
constexpr std::int64_t workToWin = 12'000;
/// The positions for proving one click lost. More would allow larger traps.
constexpr std::int64_t workToProve = 60'000;
/// More playouts measure rare wins better, and leave work for fewer candidates.
constexpr int playoutsPerCandidate = 250;
/// The careless wins may be this far from the brief, in hundredths of a doubling.
constexpr int winsTolerance = 50;
/// Of ten open cells, so many start with the colour to their left, and so many more with that above. More
/// make calmer boards.
constexpr int copiesLeft = 4;
constexpr int copiesAbove = 2;
/// A score to reach lies between these percentages of the best known, which leaves room for the stars.
constexpr int minPercentOfBest = 55;
constexpr int maxPercentOfBest = 90;
/// A limit on tiles or clicks is at most so far from the best known game, or it would not be felt.
constexpr int maxSpareTiles = 6;
constexpr int maxSpareClicks = 3;

/// How well a game did in what the goal measures; the greater, the better.
using Merit = Score;
constexpr Merit noMerit = std::numeric_limits<Merit>::min();

std::shared_ptr<const Level> composedLevel(const Draft& draft)
{
    return std::dynamic_pointer_cast<const Level>(mode().check(draft, goalsRulesVersion).value());
}

/// 100 times the logarithm to base 2, interpolated between the powers of 2. Whole numbers are the same on
/// every machine.
int centiLog2(int number)
{
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return (100 * whole) + ((100 * number) >> whole) - 100;
}

/// Without `needed`, any merit will do.
Draft draftFor(const Tiles& tiles, const Brief& brief, std::optional<Merit> needed)
{
    Json::List goals;
    if (brief.savedColor)
        goals.emplace_back(Json::Object{{"last", indexOf(*brief.savedColor)}});
    if (brief.goal == Goal::Score)
        goals.emplace_back(Json::Object{{"score", needed.value_or(-maxScore)}});
    else if (brief.goal == Goal::FewTiles)
        goals.emplace_back(Json::Object{{"left", -needed.value_or(-tiles.size().area())}});
    else if (goals.empty() && (brief.goal == Goal::Clear || chickCells(tiles).empty()))
        goals.emplace_back(Json::Object{{"left", 0}});

    Draft draft{.rows = rowsOf(tiles), .fields = {{"rules", ruleSetNames()[static_cast<int>(brief.rules)]}}};
    if (!goals.empty())
        assign(draft.fields, "goals", goals);
    if (brief.goal == Goal::FewClicks && needed)
        assign(draft.fields, "moves", -*needed);
    else if (brief.maxClicks)
        assign(draft.fields, "moves", *brief.maxClicks);
    return draft;
}

class Composer {
public:
    Composer(const Sketch& sketch, const Brief& brief, Random& random, const Budget& budget)
        : m_sketch(sketch),
          m_brief(brief),
          m_random(random),
          m_budget(budget)
    {
        for (const Cell cell : sketch.choices.size()) {
            if (sketch.choices[cell].size() > 1)
                m_open.push_back(cell);
        }
    }

    Composition run(std::int64_t work)
    {
        Tiles tiles = firstFill();
        Composition best = assess(tiles);
        while (best.miss > 0 && !m_open.empty() && m_work < work && !m_budget.isSpent()) {
            Tiles changed = tiles;
            // Two changes at once get past boards that no single one improves.
            for (int i = m_random.below(2); i >= 0; --i) {
                const Cell cell = drawFrom(m_open);
                paint(changed, cell, drawFrom(m_sketch.choices[cell]));
            }
            if (changed == tiles)
                continue;
            if (Composition next = assess(changed); next.miss <= best.miss) {
                best = std::move(next);
                tiles = std::move(changed);
            }
        }
        return best;
    }

private:
    template <typename T>
    T drawFrom(const std::vector<T>& values)
    {
        return values[m_random.below(static_cast<int>(values.size()))];
    }

    void paint(Tiles& tiles, Cell cell, Color color) const
    {
        tiles[cell] = color;
        const Cell opposite{tiles.size().width - 1 - cell.x, cell.y};
        if (m_sketch.isMirrored && m_sketch.choices[opposite] == m_sketch.choices[cell])
            tiles[opposite] = color;
    }

    Tiles firstFill()
    {
        Tiles tiles(m_sketch.choices.size());
        for (const Cell cell : tiles.size()) {
            const std::vector<Color>& choices = m_sketch.choices[cell];
            if (choices.empty() || tiles[cell])
                continue;
            const int roll = m_random.below(10);
            const std::optional<Color> near =
                tiles.valueAt(cell + (roll < copiesLeft ? Direction::Left : Direction::Up));
            const bool copies = roll < copiesLeft + copiesAbove && std::ranges::count(choices, near) > 0;
            paint(tiles, cell, near && copies ? *near : drawFrom(choices));
        }
        return tiles;
    }

    [[nodiscard]] Merit meritOf(const Totals& end, const Objective& objective) const
    {
        if (!objective.isMetBy(end))
            return noMerit;
        switch (m_brief.goal) {
        case Goal::Score: return end.score;
        case Goal::FewTiles: return -end.left;
        case Goal::FewClicks: return -end.clicks;
        default: return 0;
        }
    }

    /// The nearest to `wanted` that a goal may ask for.
    [[nodiscard]] Merit fairGoal(Merit wanted, Merit best) const
    {
        switch (m_brief.goal) {
        case Goal::Score:
            // In tens: rounded up, unless that passes the highest.
            return std::min((std::max(wanted, best * minPercentOfBest / 100) + 9) / 10,
                            best * maxPercentOfBest / 1000) *
                   10;
        case Goal::FewTiles: return std::clamp(wanted, best - maxSpareTiles, best);
        case Goal::FewClicks: return std::clamp(wanted, best - maxSpareClicks, best);
        default: return 0;
        }
    }

    [[nodiscard]] std::vector<Cell> searchForMerit(SearchProblem problem) const
    {
        using Criterion = Objective::Criterion;
        if (m_brief.goal == Goal::FewClicks) {
            problem.objective.criterion = Criterion::FewestClicks;
            // The evaluators hurry only where there is a limit.
            if (m_brief.rules != RuleSet::Slide)
                problem.objective.maxClicks = problem.totals.left;
        } else if (m_brief.goal != Goal::Score) {
            // Lost games rank by the tiles that they leave.
            problem.objective.criterion = Criterion::AnyWin;
            if (m_brief.goal == Goal::FewTiles)
                problem.objective.maxLeft = 0;
        }
        return referenceSearch(problem, workToWin, m_budget).clicks;
    }

    Composition assess(const Tiles& tiles)
    {
        // Step 1. Find the best game that a short search can. Without a win, the nearer miss is the better.
        m_work += workToWin;
        Composition result{draftFor(tiles, m_brief, std::nullopt)};
        const Game start(composedLevel(result.draft));
        const SearchProblem problem = searchProblemOf(start);
        const std::vector<Cell> clicks = searchForMerit(problem);
        Game end = start;
        for (const Cell click : clicks)
            end.click(click).value();
        const Merit best = meritOf(totalsOf(end), problem.objective);
        if (best == noMerit || clicks.empty() || (m_brief.goal == Goal::Score && best <= 0)) {
            constexpr int tilesPerChick = 10;
            result.miss = (4 * Composition::brokenPromise) + (tilesPerChick * end.chicksLeft()) +
                          (m_brief.goal == Goal::Rescue ? 0 : end.tilesLeft());
            return result;
        }

        // Step 2. Set the goal so that the right share of careless games reach it, and the greedy one does
        // not.
        std::vector<Merit> merits;
        for (const Totals& careless : carelessEnds(problem, playoutsPerCandidate))
            merits.push_back(meritOf(careless, problem.objective));
        std::ranges::sort(merits, std::greater());
        const Merit greedy = meritOf(totalsOf(greedyEnd(start)), problem.objective);
        const int wanted = m_brief.carelessWins * playoutsPerCandidate / 1000;
        const Merit needed = fairGoal(
            wanted == 0 ? best : std::max(merits[wanted - 1], m_brief.isGentle ? noMerit : greedy + 1), best);
        result.draft = draftFor(tiles, m_brief, needed);
        result.clicks = clicks;

        // Step 3. Say how far that is from the brief.
        const auto wins =
            static_cast<int>(std::ranges::count_if(merits, [&](Merit merit) { return merit >= needed; }));
        result.miss = std::max(0, std::abs(centiLog2(wins + 1) - centiLog2(wanted + 1)) - winsTolerance);
        if (greedy >= needed && !m_brief.isGentle)
            result.miss += Composition::brokenPromise;
        if (m_brief.isTrap &&
            !largestGroupLoses(searchProblemOf(Game(composedLevel(result.draft))), workToProve))
            result.miss += Composition::brokenPromise;
        return result;
    }

    const Sketch& m_sketch;
    const Brief& m_brief;
    Random& m_random;
    const Budget& m_budget;
    std::vector<Cell> m_open;
    std::int64_t m_work = 0;
};

} // namespace

Composition compose(const Sketch& sketch, const Brief& brief, Random& random, std::int64_t work,
                    const Budget& budget)
{
    return Composer(sketch, brief, random, budget).run(work);
}

bool complete(Composition& composition, const Budget& budget)
{
    Draft& draft = composition.draft;
    const std::shared_ptr<const Level> level = composedLevel(draft);
    const Replayed best = findParGame(level, budget, composition.clicks);
    if (!best.wins() || budget.isSpent())
        return false;
    const Score par = parOf(best);
    const Setup& setup = level->setup();
    if (setup.minScore && setup.rules != RuleSet::Clickomania) {
        const auto between = [&](Score thirds) {
            return (*setup.minScore + ((par - *setup.minScore) * thirds / 3)) / 10 * 10;
        };
        assign(draft.fields, "stars", Json::List{std::min(between(1), between(2) - 1), between(2)});
    } else if (setup.rules == RuleSet::Clickomania && setup.maxLeft > 0) {
        const Score least = countTiles(setup.tiles) - setup.maxLeft.value_or(0);
        assign(draft.fields, "stars", Json::List{std::min((least + par + 1) / 2, par - 1), par});
    }
    assign(draft.fields, "par", par);
    draft.games = {proofOf(best.record)};
    return true;
}

} // namespace tercet::collapse
