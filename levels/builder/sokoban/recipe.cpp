#include "levels/builder/sokoban/recipe.h"

#include "core/base/errortext.h"
#include "core/base/fields.h"
#include "core/base/text.h"
#include "levels/builder/journeyfiles.h"

#include <stdexcept>

namespace tercet::journey {
namespace {

using namespace sokoban::design;

constexpr int chapterCount = 19;
/// A search passes over a room that has more than this share of its work in positions.
constexpr int minRoomsPerSearch = 60;

template <typename Enum, std::size_t Count>
std::optional<Enum> choiceOf(Fields& fields, std::string_view key,
                             const std::array<std::string_view, Count>& names)
{
    const std::optional<int> index = fields.choice(key, {names.begin(), names.end()});
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

template <typename Board>
Board squaresDrawnAs(const Rows& rows, std::string_view symbols)
{
    const Size size = sizeOf(rows);
    if (!Board::maxSize.contains({size.width - 1, size.height - 1}))
        throw std::runtime_error("the drawing is too large");
    Board squares;
    for (const Cell cell : size) {
        if (std::ssize(rows[cell.y]) != size.width || !hasOnly(rows[cell.y], "#-.?%"))
            throw std::runtime_error("row " + std::to_string(cell.y + 1) + " of the drawing is malformed");
        if (symbols.find(rows[cell.y][cell.x]) != std::string_view::npos)
            squares |= Board::at(cell);
    }
    return squares;
}

Brief readBrief(Fields& fields, std::optional<Idea> chapterIdea)
{
    for (const char* const key : {"boxes", "depth", "work"})
        fields.require(key);
    Brief brief;
    brief.idea = choiceOf<Idea>(fields, "idea", ideaNames).value_or(chapterIdea.value_or(Idea::Parking));
    brief.strength = fields.number("strength", 1, 20).value_or(1);
    brief.depth = fields.number("depth", 1, 1000).value_or(1);
    brief.isPlain = fields.flag("plain").value_or(false);
    brief.goals = {fields.number("boxes", 1, IdeaDetector<SmallBoard>::maxBoxes).value_or(1),
                   !fields.flag("apart").value_or(false), fields.flag("patterned").value_or(false)};
    brief.placed = fields.number("placed", 0, brief.goals.count - 1).value_or(0);
    brief.floor = fields.number("floor", 0, SmallBoard::maxSize.area()).value_or(0);
    brief.pattern = choiceOf<Pattern>(fields, "pattern", patternNames).value_or(Pattern::None);
    brief.work = std::int64_t{1'000'000} * fields.number("work", 1, 1000).value_or(1);
    brief.maxPositions = static_cast<int>(brief.work / minRoomsPerSearch);
    if (const Rows rows = fields.texts("drawing"); !rows.empty()) {
        const auto goals = squaresDrawnAs<SmallBoard>(rows, ".");
        brief.drawing = {sizeOf(rows),
                         brief.pattern,
                         squaresDrawnAs<SmallBoard>(rows, "-.?"),
                         squaresDrawnAs<SmallBoard>(rows, "?%"),
                         goals,
                         goals};
        return brief;
    }
    fields.require("width");
    fields.require("height");
    brief.plan = choiceOf<FloorPlan>(fields, "plan", floorPlanNames).value_or(FloorPlan::Hall);
    brief.size = {fields.number("width", 3, SmallBoard::maxSize.width).value_or(3),
                  fields.number("height", 3, SmallBoard::maxSize.height).value_or(3)};
    return brief;
}

void throwIfBad(const Fields& fields)
{
    if (const std::optional<Error> problem = fields.problem())
        throw std::runtime_error(describe(*problem));
}

LevelRecipe readLevel(const Json::Object& object, const std::string& chapter, std::optional<Idea> idea)
{
    Fields fields(object);
    fields.require("title");
    LevelRecipe recipe{fields.text("title"), chapter, fields.text("guidance"),
                       fields.flag("hard").value_or(false)};
    recipe.seed = fields.seed("seed").value_or(defaultSeed);
    if (const Rows tiles = fields.texts("tiles"); !tiles.empty())
        recipe.board = GivenBoard{tiles};
    else if (const Rows rows = fields.texts("warehouse"); !rows.empty())
        recipe.board =
            Warehouse{squaresDrawnAs<LargeBoard>(rows, "-."), squaresDrawnAs<LargeBoard>(rows, ".")};
    else
        recipe.board = readBrief(fields, idea);
    throwIfBad(fields);
    return recipe;
}

void readChapter(const std::string& path, std::vector<LevelRecipe>& recipes)
{
    const Result<Json> json = parseJson(readText(path));
    std::string place = path;
    try {
        if (!json || json->as<Json::Object>() == nullptr)
            throw std::runtime_error(json ? "it is not an object" : describe(json.error()));
        Fields fields(*json->as<Json::Object>());
        const std::string chapter = fields.text("chapter");
        const std::optional<Idea> idea = choiceOf<Idea>(fields, "idea", ideaNames);
        const std::vector<const Json::Object*> levels = fields.objects("levels");
        throwIfBad(fields);
        if (std::ssize(levels) != chapterLength)
            throw std::runtime_error("a chapter needs ten levels");
        for (const Json::Object* const level : levels) {
            place = path + ", level " + std::to_string(recipes.size() + 1);
            recipes.push_back(readLevel(*level, chapter, idea));
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(place + ": " + error.what());
    }
}

} // namespace

std::vector<LevelRecipe> readRecipes()
{
    std::vector<LevelRecipe> recipes;
    for (int chapter = 1; chapter <= chapterCount; ++chapter)
        readChapter("builder/sokoban/chapters/" + std::to_string(100 + chapter).substr(1) + ".json", recipes);
    return recipes;
}

} // namespace tercet::journey
