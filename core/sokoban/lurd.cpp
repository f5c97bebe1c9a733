#include "core/sokoban/lurd.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/runlength.h"

#include <algorithm>
#include <cstdlib>

namespace tercet::sokoban {
namespace {

std::string jumpText(Cell offset)
{
    return '[' + std::string(std::abs(offset.y), offset.y < 0 ? 'u' : 'd') +
           std::string(std::abs(offset.x), offset.x < 0 ? 'l' : 'r') + ']';
}

} // namespace

Result<MoveText> readLurd(std::string_view text, Variant variant)
{
    std::string compact(text);
    std::erase_if(compact, [](char c) { return isSpace(c); });
    const Error tooMany = makeError(ErrorCode::TooManyMoves, limits::moves);
    // The text also holds brackets and asterisks, which are not moves.
    constexpr int roomForMarks = 4096;
    const Result<std::string> plain = expandRuns(compact, limits::moves + roomForMarks, tooMany);
    if (!plain)
        return fail(plain.error());

    MoveText read;
    read.moves.reserve(plain->size());
    bool inJump = false;
    Cell offset;
    for (std::size_t i = 0; i < plain->size(); ++i) {
        const char c = (*plain)[i];
        const int count = static_cast<int>(read.moves.size());
        const std::optional<Direction> direction = directionOf(c);
        if (direction && inJump) {
            offset = offset + *direction;
        } else if (direction) {
            read.moves.push_back(c < 'a' ? pushMove(*direction) : walkMove(*direction));
        } else if (c == '*') {
            read.cursor = count;
        } else if (c == '[' && variant == reversePlay && !inJump) {
            inJump = true;
        } else if (c == ']' && inJump) {
            if (offset != Cell{})
                read.moves.push_back(jumpMove(std::exchange(offset, {})));
            inJump = false;
        } else {
            return fail(makeError(ErrorCode::BadMove, characterAt(*plain, i), "l, u, r, d"),
                        {.move = count + 1});
        }
    }
    if (inJump)
        return fail(ErrorCode::UnbalancedGroup);
    if (std::ssize(read.moves) > limits::moves)
        return fail(tooMany);
    return read;
}

std::string writeLurd(std::span<const Move> moves, Variant variant)
{
    std::string text;
    for (const Move move : moves) {
        const Step step = unpack(move);
        if (step.kind == Step::Kind::Jump)
            text += jumpText(step.offset);
        else
            text +=
                step.kind == Step::Kind::Push ? "LURD"[indexOf(step.direction)] : letterOf(step.direction);
    }
    return variant == reversePlay && !text.starts_with('[') ? "[]" + text : text;
}

bool looksLikeLurd(std::string_view text)
{
    static constexpr ByteSet symbols("lurdLURD0123456789()[]* \t\n");
    static constexpr ByteSet steps("lurdLURD");
    return symbols.covers(text) && steps.anyIn(text);
}

Variant variantOfLurd(std::string_view text)
{
    return hasAny(text, "[") ? reversePlay : Variant::plain;
}

} // namespace tercet::sokoban
