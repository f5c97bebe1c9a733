#include "core/sokoban/runlength.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace tercet::sokoban {

Result<std::string> expandRuns(std::string_view text, std::size_t limit, const Error& tooLong)
{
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

} // namespace tercet::sokoban
