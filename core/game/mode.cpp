#include "core/game/mode.h"

#include "core/base/text.h"

namespace tercet {

Result<LevelPtr> Mode::checkCounted(const Draft& draft, int rulesVersion, Allowance& effort) const
{
    effort.take(effortToCheck(draft.rows));
    return check(draft, rulesVersion);
}

Effort Mode::effortToRead(std::string_view text) const
{
    constexpr Effort perByte = 12;
    return perByte * std::ssize(text);
}

std::optional<Variant> Mode::recogniseMoves(std::string_view text) const
{
    const Result<MoveText> read = readMoves(text, Variant::plain);
    return read && !read->moves.empty() ? std::optional(Variant::plain) : std::nullopt;
}

Effort effortToCheck(const Rows& rows)
{
    constexpr Effort perLevel = 2000;
    constexpr Effort perRow = 60;
    constexpr Effort perCell = 30;
    // A board that is larger than any mode allows is refused before its cells are looked at.
    const Size size = sizeOf(rows);
    return perLevel + (perRow * size.height) +
           (perCell * std::min(size.width, limits::sokobanSide) * std::min(size.height, limits::sokobanSide));
}

Result<Variant> variantNamed(const Mode& mode, std::string_view name)
{
    for (const Variant variant : mode.variants()) {
        if (nameOf(variant) == name)
            return variant;
    }
    return fail(ErrorCode::UnknownVariant, mode.name(), excerpt(name));
}

} // namespace tercet
