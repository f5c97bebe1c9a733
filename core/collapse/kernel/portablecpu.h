#pragma once

#include "core/collapse/kernel/network.h"
#include "core/collapse/kernel/wordplane.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {

/// Bit counts and network layers in standard C++.
struct PortableCpu {
    template <int ColumnBits, int Words>
    using Plane = WordPlane<PortableCpu, ColumnBits, Words>;

    static int countBits(std::uint64_t word) { return std::popcount(word); }
    static void prefetch(const void* /*address*/) {}
    static int leadingZeros(std::uint64_t word) { return std::countl_zero(word); }

    template <std::size_t Count>
    static void add(std::array<std::int16_t, Count>& sums, const std::array<std::int16_t, Count>& values)
    {
        for (std::size_t i = 0; i < Count; ++i)
            sums[i] = static_cast<std::int16_t>(sums[i] + values[i]);
    }

    /// Sums wrap round, as those of the vector instructions do.
    template <int Inputs, int Outputs>
    static std::array<std::int32_t, Outputs> sums(const DenseLayer<Inputs, Outputs>& layer,
                                                  const std::array<std::int16_t, std::size_t{Inputs}>& inputs)
    {
        std::array<std::int32_t, Outputs> sums = layer.biases;
        for (int input = 0; input < Inputs; input += 2) {
            const std::int16_t* const weights = &layer.weights[layer.indexOf(input, 0)];
            for (std::size_t output = 0; output < Outputs; ++output) {
                sums[output] = static_cast<std::int32_t>(
                    static_cast<std::uint32_t>(sums[output]) +
                    static_cast<std::uint32_t>(weights[2 * output] * inputs[input]) +
                    static_cast<std::uint32_t>(weights[(2 * output) + 1] * inputs[input + 1]));
            }
        }
        return sums;
    }

    /// The activation function (ReLU), after dropping `shift` binary places.
    template <std::size_t Count>
    static std::array<std::int16_t, Count> rectified(const std::array<std::int32_t, Count>& sums, int shift)
    {
        std::array<std::int16_t, Count> values{};
        for (std::size_t i = 0; i < Count; ++i)
            values[i] = static_cast<std::int16_t>(std::clamp(sums[i] >> shift, 0, 32767));
        return values;
    }
};

} // namespace tercet::collapse
