#include "core/collapse/freeplay.h"

#include "core/collapse/deal.h"
#include "core/collapse/mode.h"
#include "core/collapse/solver/solver.h"

namespace tercet::collapse {
namespace {

Draft draftOf(const Tiles& tiles, RuleSet rules, int mostLeft)
{
    return {.rows = rowsOf(tiles),
            .fields = {{"rules", ruleSetNames()[static_cast<int>(rules)]},
                       {"goals", Json::List{Json::Object{{"left", mostLeft}}}}}};
}

LevelPtr checkedBoard(const Draft& draft)
{
    return mode().check(draft, mode().rulesVersion()).value();
}

} // namespace

LevelPtr freeLevel(const FreeBoard& board, const About& about, const std::string& guidance,
                   const Budget& budget)
{
    Random random(Seed{static_cast<std::uint32_t>(board.number)});
    // Where single tiles pop, every board can be cleared.
    const bool slides = board.rules == RuleSet::Slide;
    Clearable dealt;
    do {
        dealt = board.clearable && !slides ? dealClearable(board.size, board.colors, random)
                                           : Clearable{dealTiles(board.size, board.colors, random), {}};
    } while (!hasClearableGroup(board.rules, dealt.tiles));

    Draft draft = draftOf(dealt.tiles, board.rules, board.clearable || slides ? 0 : board.size.area());
    draft.about = about;
    draft.guidance = guidance;
    if (const std::optional<Score> par = findPar(checkedBoard(draft), budget, dealt.clicks))
        draft.fields.emplace_back("par", *par);
    return checkedBoard(draft);
}

LevelPtr runLevel(const std::string& title)
{
    Tiles tiles(Size{10, 10});
    for (const Cell cell : tiles.size())
        tiles[cell] = colorAt(((cell.x / 2) + (cell.y / 2 * 2)) % 5);
    Draft draft = draftOf(tiles, RuleSet::PopStar, tiles.size().area());
    draft.about.title = title;
    return checkedBoard(draft);
}

} // namespace tercet::collapse
