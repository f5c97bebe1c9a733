#pragma once

#include <array>
#include <cstdint>

namespace tercet::collapse {

/// What a network knows about a position: counts of cells, in blocks of 16. See featureextractor.h.
struct alignas(32) Features {
    static constexpr int block = 16;
    /// Colours are sorted by their number of tiles. The rarest ones share the last slot.
    static constexpr int colorSlots = 5;
    static constexpr int size = (colorSlots + 2) * block;
    /// A position with more tiles is shown to the network as one of this many with the same densities.
    static constexpr int maxTiles = 256;

    /// A block for each colour slot, one for the board without its most plentiful colour, and one for the
    /// whole.
    std::array<std::int16_t, size> counts{};

    [[nodiscard]] int tilesInSlot(int slot) const { return counts[slot * block]; }
    [[nodiscard]] int tiles() const { return counts[size - block]; }
};

/// A fully connected layer in fixed point.
template <int Inputs, int Outputs>
struct DenseLayer {
    /// For each pair of inputs and each output, the two weights.
    std::array<std::int16_t, std::size_t{Inputs} * Outputs> weights;
    std::array<std::int32_t, Outputs> biases;

    [[nodiscard]] static constexpr int indexOf(int input, int output)
    {
        return (input / 2 * 2 * Outputs) + (2 * output) + (input % 2);
    }
};

/// Estimates what is still to be gained from a position. It is all integers, so every machine agrees.
struct Network {
    /// The neurons of the two hidden layers. More of them judge better, and make each position slower.
    static constexpr int hidden1 = 48;
    static constexpr int hidden2 = 16;
    static constexpr int outputs = 8;
    /// Output 0 counts as it is. Output k counts times the square of the tiles in slot k - 1, over 2^11,
    /// because a group scores by the square of its size.
    static constexpr int squaredSlots = 3;
    static constexpr int squareBits = 11;
    /// Binary places of the inputs, the weights, the hidden values and the estimate.
    static constexpr int inputBits = 3;
    static constexpr int weightBits = 12;
    static constexpr int hiddenBits = 9;
    static constexpr int valueBits = 8;

    DenseLayer<Features::size, hidden1> first;
    DenseLayer<hidden1, hidden2> second;
    DenseLayer<hidden2, outputs> last;
    /// The points that an output of 1 stands for.
    int unit;
};

/// What a network was fitted to gain. Tiles left and clicks count as negative gains.
enum class NetworkKind : std::uint8_t { SameGameScore, PopStarScore, FewestLeft, FewestClicks };

/// A network of each kind, in the order of NetworkKind.
struct NetworkSet {
    std::array<const Network*, 4> networks;

    [[nodiscard]] const Network& operator[](NetworkKind kind) const
    {
        return *networks[static_cast<int>(kind)];
    }
};

} // namespace tercet::collapse
