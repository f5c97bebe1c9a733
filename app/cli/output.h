#pragma once

#include "app/cli/commands.h"
#include "core/game/packchecker.h"

namespace tercet::cli {

/// One result: the object on a line with --json, and else the text. Neither has a control character
/// other than tabs and line feeds, so a name within the text needs `printable` only to stay in its column.
void print(const Arguments& arguments, const Json::Object& object, const std::string& text);

void warn(const Error& warning);
/// Says why on standard error.
[[nodiscard]] Exit refuse(const Error& error, Exit exit = Exit::Unusable);

/// Whether the moves could not even be read or are past a limit, as opposed to one of them being illegal.
[[nodiscard]] bool isUnreadable(const Error& error);

/// One for each file, with the limit of effort that the arguments ask for.
[[nodiscard]] PackChecker checkerFor(const Arguments& arguments);
/// Reads a file and prints its warnings.
[[nodiscard]] Result<Source> load(const Arguments& arguments, const QString& path);
/// The indices of the levels that the arguments ask for: one, or all.
[[nodiscard]] Result<std::vector<int>> chosenLevels(const Arguments& arguments, const Source& source);

void addCounters(Json::Object& object, const Counters& counters, const Measure& measure);
/// Such as box lines, if the mode has any.
void addSecondaryCounts(Json::Object& object, const Record& record);
/// "33 moves, 8 pushes"
[[nodiscard]] std::string countersText(const Counters& counters, const Measure& measure);
/// "1 move", "2 moves"
[[nodiscard]] std::string counted(std::int64_t count, std::string_view one, std::string_view many);
/// A mode's own fields, a line each.
[[nodiscard]] std::string detailsText(const Json::Object& details);
/// Indented lines.
[[nodiscard]] std::string boardText(const Rows& rows);

} // namespace tercet::cli
