#include "core/collapse/level.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collapse/game.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

Result<Tiles> readTiles(const Rows& rows, int rulesVersion)
{
    const Result<Size> size = checkRectangle(rows, limits::collapseSide, std::string{'.', chickSymbol});
    if (!size)
        return fail(size.error());
    Tiles tiles(*size);
    for (const Cell cell : *size) {
        const char symbol = rows[cell.y][cell.x];
        if (symbol == '.')
            continue;
        const Place place{.row = cell.y + 1, .column = cell.x + 1};
        if (symbol == chickSymbol && rulesVersion < goalsRulesVersion)
            return fail(makeError(ErrorCode::NeedsRulesVersion, goalsRulesVersion), place);
        if (symbol == chickSymbol && cell.y + 1 == size->height)
            return fail(makeError(ErrorCode::ChickOnFloor), place);
        if (cell.y + 1 < size->height && rows[cell.y + 1][cell.x] == '.')
            return fail(makeError(ErrorCode::FloatingTile), place);
        tiles[cell] = symbol == chickSymbol ? chick : colorAt(symbol - '0');
    }
    if (hasOnly(rows.back(), "."))
        return fail(ErrorCode::EmptyBoard);
    return tiles;
}

void readSavedColor(Fields& goal, int rulesVersion, Setup& setup)
{
    const std::optional<int> index = goal.number("last", 0, maxColors - 1);
    if (!index)
        return;
    if (rulesVersion < goalsRulesVersion)
        goal.reject("last", makeError(ErrorCode::NeedsRulesVersion, goalsRulesVersion));
    else if (countColors(setup.tiles)[*index] == 0)
        goal.reject("last", makeError(ErrorCode::NoColorToSave, *index));
    else if (setup.goals.savedColor.value_or(colorAt(*index)) != colorAt(*index))
        goal.reject("last", makeError(ErrorCode::TwoSavedColors));
    setup.goals.savedColor = colorAt(*index);
    setup.maxLeft = 0;
}

} // namespace

Result<Setup> readSetup(const Draft& draft, int rulesVersion)
{
    Result<Tiles> tiles = readTiles(draft.rows, rulesVersion);
    if (!tiles)
        return fail(tiles.error());

    Setup setup{std::move(*tiles)};
    Fields fields(draft.fields);
    setup.rules = static_cast<RuleSet>(fields.choice("rules", ruleSetNames()).value_or(0));
    setup.maxClicks = fields.number("moves", 1, limits::moves);
    setup.stars = readStarScores(fields);
    setup.par = fields.bigNumber("par", -maxScore, maxScore);
    for (const Json::Object* const object : fields.objects("goals")) {
        Fields goal(*object, "goals.");
        if (const auto score = goal.bigNumber("score", -maxScore, maxScore))
            setup.minScore = std::max(*score, setup.minScore.value_or(*score));
        if (const auto left = goal.number("left", 0, limits::collapseSide * limits::collapseSide))
            setup.maxLeft = std::min(*left, setup.maxLeft.value_or(*left));
        readSavedColor(goal, rulesVersion, setup);
        fields.include(goal);
    }
    if (const std::optional<Error> problem = fields.problem())
        return fail(*problem);
    const bool namesNoGoal = !setup.minScore && !setup.maxLeft;
    setup.chicks = static_cast<int>(chickCells(setup.tiles).size());
    setup.goals.isRescue = namesNoGoal && setup.chicks > 0;
    setup.isBare = namesNoGoal && setup.chicks == 0 && !setup.maxClicks;
    if (namesNoGoal && setup.chicks == 0)
        setup.maxLeft = 0;
    return setup;
}

std::optional<StarScores> Setup::starScores() const
{
    if (stars || !par || ranksByClicks())
        return stars;
    // Each star less is a quarter of par lower. Clickomania scores a point a tile, so all its games lie close
    // together, and its step is 4%.
    const Score step = rules == RuleSet::Clickomania ? std::abs(*par) / 25 : std::abs(*par) / 4;
    return StarScores{*par - (2 * step), *par - step};
}

std::optional<int> Setup::maxClicksFor(int starCount) const
{
    if (!par || !ranksByClicks())
        return std::nullopt;
    const Score clicks = std::clamp<Score>(*par, 0, limits::moves);
    return static_cast<int>(clicks + (starCount == 3 ? clicks / 8 : 1 + (clicks / 3)));
}

Level::Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup)
    : tercet::Level(mode, rulesVersion, draft),
      m_setup(std::move(setup))
{
}

std::string Level::canonicalText() const
{
    std::string text = "collapse\n" + join(draft().rows, "\n") + "\nrules " +
                       ruleSetNames()[static_cast<int>(m_setup.rules)];
    if (m_setup.maxClicks)
        text += "\nmoves " + std::to_string(*m_setup.maxClicks);
    if (m_setup.minScore)
        text += "\nscore " + std::to_string(*m_setup.minScore);
    if (m_setup.maxLeft)
        text += "\nleft " + std::to_string(*m_setup.maxLeft);
    if (m_setup.goals.savedColor)
        text += "\nlast " + std::to_string(indexOf(*m_setup.goals.savedColor));
    return text;
}

std::unique_ptr<tercet::Game> Level::start(Seed seed, Variant variant) const
{
    return variant == popStarRun ? std::make_unique<Game>(shared<Level>(), seed)
                                 : std::make_unique<Game>(shared<Level>());
}

std::optional<int> Level::stars(const Counters& win) const
{
    if (!m_setup.maxClicksFor(3))
        return starsFor(m_setup.starScores(), win);
    return 1 + (win.moves <= m_setup.maxClicksFor(2) ? 1 : 0) +
           (win.moves <= m_setup.maxClicksFor(3) ? 1 : 0);
}

} // namespace tercet::collapse
