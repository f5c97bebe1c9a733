#include "core/catalog/packjson.h"

#include "core/base/fields.h"
#include "core/catalog/modes.h"
#include "core/game/packsize.h"

#include <algorithm>
#include <limits>

namespace tercet {
namespace {

using Claim = StoredGame::Claim;

constexpr int packFormatVersion = 1;
constexpr std::int64_t anyVersion = std::numeric_limits<std::int64_t>::max();
constexpr std::array<std::pair<Claim, const char*>, 2> gameLists{
    {{Claim::Solution, "solutions"}, {Claim::SavedGame, "saves"}}};

About readAbout(Fields& fields)
{
    return {fields.text("title"), fields.text("author"), fields.text("notes")};
}

StoredGame readGame(const Mode& mode, Fields& fields, Claim claim)
{
    fields.require("moves");
    StoredGame game{fields.text("title"), fields.text("notes"), fields.text("moves"), claim,
                    Variant::plain,       fields.seed("seed")};
    if (const std::string name = fields.text("variant"); !name.empty()) {
        if (const Result<Variant> variant = variantNamed(mode, name))
            game.variant = *variant;
        else
            fields.reject("variant", variant.error());
    }
    return game;
}

/// Gives the rows the strings that they were copied from. Freeing the copies instead leaves no holes in the
/// heap, and millions of holes make every later allocation slow.
void keepFirstCopies(Json::Object& level, Rows& rows)
{
    Json::List& tiles =
        *std::ranges::find(level, "tiles", &Json::Object::value_type::first)->second.as<Json::List>();
    for (std::size_t y = 0; y < rows.size(); ++y)
        rows[y].swap(*tiles[y].as<std::string>());
}

Draft readDraft(const Mode& mode, Json value)
{
    const auto* const object = value.as<Json::Object>();
    if (object == nullptr)
        return {.problem = makeError(ErrorCode::NeedsObject), .asWritten = std::move(value)};

    Fields fields(*object);
    fields.require("tiles");
    Draft draft{readAbout(fields), fields.text("guidance"), fields.texts("tiles")};
    draft.chapter = fields.text("chapter");
    draft.isHard = fields.flag("hard").value_or(false);
    for (const auto& [claim, key] : gameLists) {
        for (const Json::Object* const game : fields.objects(key)) {
            Fields gameFields(*game, std::string(key) + '.');
            draft.games.push_back(readGame(mode, gameFields, claim));
            fields.include(gameFields);
        }
    }
    draft.games.shrink_to_fit();
    draft.problem = fields.badValue();
    draft.fields = fields.unread();
    if (draft.problem)
        draft.asWritten = std::move(value);
    else
        keepFirstCopies(*value.as<Json::Object>(), draft.rows);
    return draft;
}

void addText(Json::Object& object, const char* key, const std::string& text)
{
    if (!text.empty())
        object.emplace_back(key, text);
}

void addAbout(Json::Object& object, const About& about)
{
    addText(object, "title", about.title);
    addText(object, "author", about.author);
    addText(object, "notes", about.notes);
}

Json gameJson(const StoredGame& game)
{
    Json::Object object;
    addText(object, "title", game.title);
    addText(object, "notes", game.notes);
    if (game.variant != Variant::plain)
        object.emplace_back("variant", nameOf(game.variant));
    if (game.seed)
        object.emplace_back("seed", std::int64_t{static_cast<std::uint32_t>(*game.seed)});
    object.emplace_back("moves", game.moves);
    return object;
}

Json draftJson(const Mode& mode, const Draft& draft)
{
    if (draft.asWritten)
        return *draft.asWritten;
    Json::Object object;
    addAbout(object, draft.about);
    addText(object, "chapter", draft.chapter);
    if (draft.isHard)
        object.emplace_back("hard", true);
    addText(object, "guidance", draft.guidance);
    object.emplace_back("tiles", mode.plainRows(draft));
    object.insert(object.end(), draft.fields.begin(), draft.fields.end());
    for (const auto& [claim, key] : gameLists) {
        Json::List games;
        for (const StoredGame& game : draft.games) {
            if (game.claim == claim)
                games.push_back(gameJson(game));
        }
        if (!games.empty())
            object.emplace_back(key, std::move(games));
    }
    return object;
}

} // namespace

Result<Pack> readPackJson(std::string_view text)
{
    // The parser itself stops at the limit of levels, before it has taken memory for more.
    Allowance memory = memoryToRead(text);
    Result<Json> json = parseJson(text, memory);
    if (!json)
        return fail(json.error());
    auto* const object = json->as<Json::Object>();
    if (object == nullptr || (find(*object, "tercet") == nullptr && find(*object, "mode") == nullptr))
        return fail(ErrorCode::ForeignJson);
    if (find(*object, "tercet") == nullptr)
        return fail(ErrorCode::MissingKey, "tercet");

    // The version comes first: a newer file may have keys that this reader would call mistakes.
    Fields fields(*object);
    if (const std::int64_t version = fields.bigNumber("tercet", 1, anyVersion).value_or(1);
        version > packFormatVersion)
        return fail(ErrorCode::NewerFormat, version, packFormatVersion);
    fields.require("mode");
    fields.require("levels");
    const std::string modeName = fields.text("mode");
    const std::int64_t rulesVersion = fields.bigNumber("rulesVersion", 1, anyVersion).value_or(1);
    Pack pack{.about = readAbout(fields), .allowsHints = fields.flag("hints").value_or(true)};
    std::ignore = fields.value("levels");
    if (const std::optional<Error> problem = fields.problem())
        return fail(*problem);

    const Result<const Mode*> mode = modeNamed(modeName);
    const Result<int> rules =
        mode.and_then([&](const Mode* known) { return knownRulesVersion(*known, rulesVersion); });
    if (!rules)
        return fail(rules.error());
    pack.mode = *mode;
    pack.rulesVersion = *rules;

    auto* const list =
        std::ranges::find(*object, "levels", &Json::Object::value_type::first)->second.as<Json::List>();
    if (list == nullptr)
        return fail(makeError(ErrorCode::NeedsList), {.key = "levels"});
    if (list->empty())
        return fail(ErrorCode::NoLevels);
    pack.levels.reserve(list->size());
    for (Json& level : *list) {
        // Each draft takes the memory that its JSON gives back. Only a level with a problem keeps both.
        const Draft& draft = pack.levels.emplace_back(readDraft(*pack.mode, std::exchange(level, {})));
        if (!memory.take(std::int64_t{sizeof(Draft)} + (draft.asWritten ? bytesOf(*draft.asWritten) : 0)))
            return fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
    }
    return pack;
}

std::string writePackJson(const Pack& pack, std::size_t maxBytes)
{
    Json::Object object{
        {"tercet", packFormatVersion}, {"mode", pack.mode->name()}, {"rulesVersion", pack.rulesVersion}};
    addAbout(object, pack.about);
    if (!pack.allowsHints)
        object.emplace_back("hints", false);
    std::string text = "{";
    for (const auto& [key, value] : object)
        text += "\n  " + writeJson(key) + ": " + writeJson(value) + ',';

    // One level at a time, because as JSON values they would all take their memory a second time.
    text += "\n  \"levels\": [";
    for (const Draft& draft : pack.levels) {
        if (!makeRoomToWrite(text) && text.size() > maxBytes)
            break;
        text += &draft == pack.levels.data() ? "\n    " : ",\n    ";
        appendJson(draftJson(*pack.mode, draft), 2, text, maxBytes);
    }
    text += pack.levels.empty() ? "]\n}\n" : "\n  ]\n}\n";
    return text;
}

} // namespace tercet
