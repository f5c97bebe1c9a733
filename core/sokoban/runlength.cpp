#include "core/sokoban/runlength.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr ByteSet runSymbols("0123456789()");

} // namespace

Result<std::string> expandRuns(std::string_view text, std::size_t limit, const Error& tooLong)
{
    if (!runSymbols.anyIn(text)) {
        if (text.size() > limit)
            return fail(tooLong);
        return std::string(text);
    }
    struct Run {
        std::size_t start = 0;
        std::uint64_t count = 1;
    };
    std::vector<Run> groups;
    std::string plain;
    std::optional<std::uint64_t> count;

    for (const char c : text) {
        if (isDigit(c)) {
            count = std::min<std::uint64_t>((count.value_or(0) * 10) + (c - '0'), limit + 1);
            continue;
        }
        if (count == 0U || (count && c == ')'))
            return fail(ErrorCode::BadCount);
        Run run{plain.size(), std::exchange(count, std::nullopt).value_or(1)};
        if (c == '(') {
            if (std::ssize(groups) == limits::nesting)
                return fail(ErrorCode::TooDeep, limits::nesting);
            groups.push_back(run);
            continue;
        }
        if (c != ')') {
            plain += c;
        } else if (groups.empty()) {
            return fail(ErrorCode::UnbalancedGroup);
        } else {
            run = groups.back();
            groups.pop_back();
        }

        const std::size_t length = plain.size() - run.start;
        const std::uint64_t end = run.start + (length * run.count);
        if (end > limit)
            return fail(tooLong);
        while (plain.size() < end)
            plain.append(plain, run.start,
                         std::min<std::size_t>(plain.size() - run.start, end - plain.size()));
    }
    if (count)
        return fail(ErrorCode::BadCount);
    if (!groups.empty())
        return fail(ErrorCode::UnbalancedGroup);
    return plain;
}

std::int64_t expandedLength(std::string_view text, std::int64_t limit)
{
    if (!runSymbols.anyIn(text))
        return std::min<std::int64_t>(std::ssize(text), limit);
    // For each open group, how often a symbol in it is repeated in all.
    std::vector<std::int64_t> repeats{1};
    std::int64_t length = 0;
    std::int64_t count = 0;
    for (const char c : text) {
        if (isDigit(c)) {
            count = std::min((count * 10) + (c - '0'), limit);
            continue;
        }
        // In moves white space may stand within a count, or between it and what it repeats.
        const std::int64_t times = std::min(repeats.back() * std::max<std::int64_t>(count, 1), limit);
        count = isSpace(c) ? count : 0;
        if (c == '(')
            repeats.push_back(times);
        else if (c != ')')
            length += times;
        else if (repeats.size() > 1)
            repeats.pop_back();
        if (length >= limit || std::ssize(repeats) > limits::nesting + 1)
            break;
    }
    return std::min(length, limit);
}

} // namespace tercet::sokoban
