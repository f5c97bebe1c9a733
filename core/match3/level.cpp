#include "core/match3/level.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/match3/deal.h"
#include "core/match3/game.h"
#include "core/match3/matches.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr int leastColors = 3;

Result<Board> readLayout(const Rows& rows)
{
    return checkRectangle(rows, limits::match3Side, "#?").map([&](Size size) {
        Board layout(size);
        for (const Cell cell : size) {
            const char symbol = rows[cell.y][cell.x];
            if (symbol != '#')
                layout[cell] = symbol == '?' ? Tile::empty() : Tile::gem(colorAt(symbol - '0'));
        }
        return layout;
    });
}

Place placeOf(Cell cell)
{
    return {.row = cell.y + 1, .column = cell.x + 1};
}

} // namespace

Result<Setup> readSetup(const Draft& draft)
{
    Result<Board> layout = readLayout(draft.rows);
    if (!layout)
        return fail(layout.error());

    Setup setup{std::move(*layout)};
    Fields fields(draft.fields);
    for (const char* const key : {"colors", "moves", "goals"})
        fields.require(key);
    setup.colors = fields.number("colors", leastColors, mostColors).value_or(0);
    setup.mostMoves = fields.number("moves", 1, limits::moves).value_or(0);
    setup.seed = fields.seed("seed");
    setup.stars = readStarScores(fields);
    std::optional<Score> leastScore;
    for (const Json::Object* const object : fields.objects("goals")) {
        Fields goal(*object, "goals.");
        leastScore = std::max(leastScore, goal.bigNumber("score", 0, mostScore));
        fields.include(goal);
    }
    if (const std::optional<Error> problem = fields.problem())
        return fail(*problem);
    if (!leastScore)
        return fail(ErrorCode::NoGoals);
    setup.leastScore = *leastScore;

    if (const std::vector<Match> matches = findMatches(setup.layout); !matches.empty())
        return fail(makeError(ErrorCode::ReadyMatch), placeOf(matches.front().cells.front()));
    if (const std::optional<Cell> cell = forcedMatch(setup.layout, setup.colors))
        return fail(makeError(ErrorCode::ForcedMatch), placeOf(*cell));
    if (!hasRoomToSwap(setup.layout))
        return fail(ErrorCode::NoRoomToSwap);
    return setup;
}

Level::Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup)
    : tercet::Level(mode, rulesVersion, draft),
      m_setup(std::move(setup))
{
}

std::string Level::canonicalText() const
{
    std::string text = "match3\n" + join(draft().rows, "\n") + "\ncolors " + std::to_string(m_setup.colors) +
                       "\nmoves " + std::to_string(m_setup.mostMoves) + "\nscore " +
                       std::to_string(m_setup.leastScore);
    if (m_setup.seed)
        text += "\nseed " + std::to_string(static_cast<std::uint32_t>(*m_setup.seed));
    return text;
}

std::unique_ptr<tercet::Game> Level::start(Seed seed, Variant /*variant*/) const
{
    return std::make_unique<Game>(shared<Level>(), seed);
}

std::optional<int> Level::stars(const Counters& win) const
{
    return starsFor(m_setup.stars, win);
}

} // namespace tercet::match3
