#include "core/collapse/generator/freeplay.h"

#include "core/collapse/deal.h"
#include "core/collapse/mode.h"
#include "core/collapse/reference/referencesearch.h"

namespace tercet::collapse {
namespace {

Draft draftOf(const Tiles& tiles, RuleSet rules, int maxLeft)
{
    return {.rows = rowsOf(tiles),
            .fields = {{"rules", ruleSetNames()[static_cast<int>(rules)]},
                       {"goals", Json::List{Json::Object{{"left", maxLeft}}}}}};
}

LevelPtr checkedLevel(const Draft& draft)
{
    return mode().check(draft, 1).value();
}

} // namespace

LevelPtr freeLevel(const FreeBoard& board, const About& about, const std::string& guidance,
                   const Budget& budget)
{
    Random random(Seed{static_cast<std::uint32_t>(board.number)});
    // Where single tiles pop, every board can be cleared.
    const bool slides = board.rules == RuleSet::Slide;
    ClearableBoard dealt;
    do {
        dealt = board.clearable && !slides ? dealClearable(board.size, board.colors, random)
                                           : ClearableBoard{dealTiles(board.size, board.colors, random), {}};
    } while (!hasClearableGroup(board.rules, dealt.tiles));

    Draft draft = draftOf(dealt.tiles, board.rules, board.clearable || slides ? 0 : board.size.area());
    draft.about = about;
    draft.guidance = guidance;
    if (const std::optional<Score> par = findPar(checkedLevel(draft), budget, dealt.clicks))
        draft.fields.emplace_back("par", *par);
    return checkedLevel(draft);
}

LevelPtr runLevel(const std::string& title)
{
    // Only the size and the number of colours matter. The pattern is what level select shows.
    Tiles tiles(Size{10, 10});
    for (const Cell cell : tiles.size())
        tiles[cell] = colorAt(((cell.x / 2) + (cell.y / 2 * 2)) % 5);
    Draft draft = draftOf(tiles, RuleSet::PopStar, tiles.size().area());
    draft.about.title = title;
    return checkedLevel(draft);
}

} // namespace tercet::collapse
