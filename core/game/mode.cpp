#include "core/game/mode.h"

#include "core/base/text.h"

namespace tercet {

Result<Variant> variantNamed(const Mode& mode, std::string_view name)
{
    for (const Variant variant : mode.variants()) {
        if (nameOf(variant) == name)
            return variant;
    }
    return fail(ErrorCode::UnknownVariant, mode.name(), excerpt(name));
}

} // namespace tercet
