#include "core/sokoban/formats/movelines.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/lurd.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tercet::sokoban {
namespace {

constexpr std::string_view fullWidthColon = "：";
/// The word that says what follows starts within this many bytes, as in "Best Solution", and not somewhere in
/// a sentence.
constexpr std::size_t headingWordBytes = 12;
/// Room for all the figures and the date that a program may put before the moves.
constexpr std::size_t maxHeadingBytes = 300;

constexpr auto winWords = std::to_array<std::string_view>(
    {"solution", "soluci", "soluzione", "solução", "lösung", "oplossing", "ешение", "答案", "解法", "解答"});
constexpr auto savedGameWords =
    std::to_array<std::string_view>({"snapshot", "saved game", "savegame", "save game"});
constexpr auto plainMovesWords = std::to_array<std::string_view>({"moves", "lurd", "path", "steps"});

std::string startOfHeading(std::string_view heading)
{
    return lowered(heading.substr(0, 2 * headingWordBytes));
}

bool namesSavedGame(std::string_view start)
{
    return std::ranges::any_of(savedGameWords,
                               [&](std::string_view word) { return start.starts_with(word); });
}

} // namespace

bool promisesWin(std::string_view heading)
{
    if (heading.size() < std::string_view("答案").size())
        return false;
    const std::string start = startOfHeading(heading);
    return std::ranges::any_of(winWords,
                               [&](std::string_view word) { return start.find(word) <= headingWordBytes; }) &&
           !namesSavedGame(start);
}

bool announcesMoves(std::string_view heading)
{
    const std::string start = startOfHeading(withoutColon(heading));
    return promisesWin(heading) || std::ranges::count(plainMovesWords, start) > 0 ||
           std::ranges::any_of(savedGameWords,
                               [&](std::string_view word) { return start.find(word) != std::string::npos; });
}

std::string_view withoutColon(std::string_view heading)
{
    heading = trimmed(heading);
    for (const std::string_view colon : {std::string_view(":"), fullWidthColon})
        heading.remove_suffix(heading.ends_with(colon) ? colon.size() : 0);
    return trimmedRight(heading);
}

std::string_view movesOfLine(std::string_view line)
{
    line = trimmed(line);
    return line.ends_with('\\') ? trimmedRight(line.substr(0, line.size() - 1)) : line;
}

bool goesOnWithMoves(std::string_view line)
{
    line = movesOfLine(line);
    if (looksLikeLurd(line) || (hasOnly(line, "0123456789()[]* ") && hasAny(line, "()[]*")))
        return true;
    const auto steps = std::ranges::count_if(line, [](char c) { return directionOf(c).has_value(); });
    return steps >= 6 && steps * 5 >= std::ssize(line) * 4 && !hasAny(line, ":") &&
           line.find(fullWidthColon) == std::string_view::npos;
}

std::optional<HeadedMoves> headedMovesIn(std::string_view line)
{
    const std::string_view start = line.substr(0, maxHeadingBytes);
    const std::size_t colon = start.rfind(':');
    const std::size_t wideColon = start.rfind(fullWidthColon);
    const std::size_t end =
        std::max(colon + 1, wideColon == std::string_view::npos ? 0 : wideColon + fullWidthColon.size());
    if (end == 0)
        return std::nullopt;
    const HeadedMoves parts{withoutColon(line.substr(0, end)), movesOfLine(line.substr(end))};
    const std::string_view key = parts.heading.substr(0, parts.heading.find(':'));
    if (!looksLikeLurd(parts.moves) || !announcesMoves(key))
        return std::nullopt;
    // JSoko describes a solution under it with "Solution name:" and "Solution comment:".
    const std::string words = lowered(key);
    return words.ends_with(" name") || words.ends_with(" comment") ? std::nullopt : std::optional(parts);
}

std::optional<std::string> withCountsBeforeSteps(std::string_view moves)
{
    moves = trimmed(moves);
    if (moves.empty() || !isDigit(moves.back()) || isDigit(moves.front()) ||
        std::ssize(moves) > limits::moves)
        return std::nullopt;
    // Each count is noted at the start of the step or the group before it.
    std::vector<std::pair<std::size_t, std::string_view>> counts;
    std::vector<std::size_t> groups;
    std::string steps;
    std::size_t last = 0;
    for (std::size_t i = 0; i < moves.size();) {
        const std::size_t end = std::min(moves.find_first_not_of("0123456789", i), moves.size());
        if (end > i) {
            if (!directionOf(moves[i - 1]) && moves[i - 1] != ')')
                return std::nullopt;
            counts.emplace_back(last, moves.substr(i, end - i));
            i = end;
            continue;
        }
        last = steps.size();
        if (moves[i] == '(') {
            groups.push_back(last);
        } else if (moves[i] == ')' && !groups.empty()) {
            last = groups.back();
            groups.pop_back();
        }
        steps += moves[i++];
    }
    std::ranges::sort(counts);
    std::string usual;
    std::size_t copied = 0;
    for (const auto& [place, count] : counts) {
        usual.append(steps, copied, place - copied).append(count == "1" ? "" : count);
        copied = place;
    }
    return usual.append(steps, copied);
}

} // namespace tercet::sokoban
