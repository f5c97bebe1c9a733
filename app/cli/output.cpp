#include "app/cli/output.h"

#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"

#include <algorithm>
#include <iostream>
#include <numeric>

namespace tercet::cli {

void print(const Arguments& arguments, const Json::Object& object, const std::string& text)
{
    std::cout << (arguments.json ? writeJson(object) : printableLines(text)) << '\n' << std::flush;
}

void warn(const Error& warning)
{
    std::cerr << "tercet-cli: warning: " + describe(warning) + '\n';
}

Exit refuse(const Error& error, Exit exit)
{
    std::cerr << "tercet-cli: " + describe(error) + '\n';
    return exit;
}

bool isUnreadable(const Error& error)
{
    using enum ErrorCode;
    return std::ranges::count(
               std::array{BadMove, BadCount, UnbalancedGroup, TooManyMoves, TooDeep, TooMuchEffort},
               error.code) > 0;
}

PackChecker checkerFor(const Arguments& arguments)
{
    return PackChecker(arguments.effort.value_or(limits::checkingEffort * millionSteps));
}

Result<Source> load(const Arguments& arguments, const QString& path)
{
    Result<Source> source = readSourceWithoutBytes(path, arguments.read);
    if (source) {
        for (const Error& warning : source->document.warnings)
            warn(warning);
    }
    return source;
}

Result<std::vector<int>> chosenLevels(const Arguments& arguments, const Source& source)
{
    const int count = source.document.pack.size();
    if (arguments.level && (*arguments.level < 1 || *arguments.level > count))
        return fail(makeError(ErrorCode::NoSuchLevel, *arguments.level, count), placeOfFile(source.path));
    std::vector<int> indices(arguments.level ? 1 : count);
    std::iota(indices.begin(), indices.end(), arguments.level.value_or(1) - 1);
    return indices;
}

void addCounters(Json::Object& object, const Counters& counters, const Measure& measure)
{
    object.emplace_back("moves", counters.moves);
    object.emplace_back(measure.key, counters.measured);
}

void addSecondaryCounts(Json::Object& object, const Record& record)
{
    const Optimiser* const optimiser = solversFor(record.level->mode()).optimiser;
    if (optimiser == nullptr)
        return;
    const std::vector<int> counts = optimiser->secondaryCounts(record.moves, record.variant);
    for (std::size_t i = 0; const SecondaryMetric& metric : optimiser->secondaryMetrics())
        object.emplace_back(metric.key, counts[i++]);
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many)
{
    return (std::to_string(count) + ' ').append(count == 1 ? one : many);
}

std::string countersText(const Counters& counters, const Measure& measure)
{
    return counted(counters.moves, "move", "moves") + ", " +
           counted(counters.measured, measure.unit, measure.units);
}

std::string detailsText(const Json::Object& details)
{
    std::string text;
    for (const auto& [key, value] : details) {
        std::vector<std::string> words;
        for (const Json& item :
             value.as<Json::List>() != nullptr ? *value.as<Json::List>() : Json::List{value})
            words.push_back(item.as<std::string>() != nullptr ? *item.as<std::string>() : writeJson(item));
        text += '\n' + key + ": " + (words.empty() ? "none" : join(words, " "));
    }
    return text;
}

std::string boardText(const Rows& rows)
{
    std::string text;
    for (const std::string& row : rows)
        text += "\n  " + printable(row);
    return text;
}

} // namespace tercet::cli
