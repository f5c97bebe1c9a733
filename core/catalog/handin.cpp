#include "core/catalog/handin.h"

#include "core/base/fields.h"

#include <limits>

namespace tercet {
namespace {

constexpr int handInFormatVersion = 1;
constexpr const char* handInVersionKey = "tercetGames";

} // namespace

Result<HandIn> readHandIn(std::string_view text)
{
    const Result<Json> json = parseJson(text);
    if (!json)
        return fail(json.error());
    const auto* const object = json->as<Json::Object>();
    if (object == nullptr || find(*object, handInVersionKey) == nullptr)
        return fail(ErrorCode::MissingKey, handInVersionKey);
    Fields fields(*object);
    if (const int version = fields.number(handInVersionKey, 1, std::numeric_limits<int>::max()).value_or(1);
        version > handInFormatVersion)
        return fail(ErrorCode::NewerFormat, version, handInFormatVersion);
    fields.require("player");
    fields.require("games");
    HandIn handIn{fields.text("player"), fields.text("playerId"), fields.texts("games")};
    if (const std::optional<Error> problem = fields.problem())
        return fail(*problem);
    return handIn;
}

std::string writeHandIn(const HandIn& handIn)
{
    return writeJson(Json::Object{{handInVersionKey, handInFormatVersion},
                                  {"player", handIn.player},
                                  {"playerId", handIn.playerId},
                                  {"games", handIn.games}},
                     JsonLayout::Indented) +
           '\n';
}

} // namespace tercet
