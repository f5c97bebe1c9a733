#pragma once

#include "core/collapse/kernel/wordplane.h"

namespace tercet::collapse {

/// The `Implementation` of an interface over the smallest plane that holds the board.
template <typename Interface, template <typename, typename> typename Implementation, typename Cpu>
const Interface& smallestKernel(int width, int height)
{
    static constexpr Implementation<Cpu, typename Cpu::template Plane<16, 4>> small;
    static constexpr Implementation<Cpu, typename Cpu::template Plane<16, 8>> broad;
    static constexpr Implementation<Cpu, typename Cpu::template Plane<32, 16>> large;
    static constexpr Implementation<Cpu, WordPlane<Cpu, 64, 64>> largest;
    if (width > 32 || height > 32)
        return largest;
    if (height > 16)
        return large;
    if (width > 16)
        return broad;
    return small;
}

} // namespace tercet::collapse
