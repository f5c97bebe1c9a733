#include "core/game/mode.h"

#include "core/base/text.h"

namespace tercet {

std::optional<Variant> Mode::recogniseMoves(std::string_view text) const
{
    const Result<MoveText> read = readMoves(text, Variant::plain);
    return read && !read->moves.empty() ? std::optional(Variant::plain) : std::nullopt;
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
