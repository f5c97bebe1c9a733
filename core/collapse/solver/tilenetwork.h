#pragma once

#include "core/collapse/kernel/network.h"

namespace tercet::collapse {

/// The two most plentiful colours of a board, which a good SameGame saves up for two large groups.
struct SavedColors {
    int first = 0;
    int second = 0;
};

/// The surroundings of one tile, as rows of `TileNetwork::patterns`. See tilepatterns.h.
using TilePatterns = std::array<std::uint16_t, 13>;

/// Counts over a whole board, which no tile can see from where it lies. Colours go by their number of tiles,
/// and the rarest ones share the last slot.
struct BoardCounts {
    static constexpr int colorSlots = 5;
    // Where each kind of count begins. The first four have one for each slot.
    static constexpr int singles = 0;
    static constexpr int columns = 5;
    static constexpr int runsOfColumns = 10;
    static constexpr int width = 15;
    static constexpr int tiles = 16;
    /// The colours with one tile, with two or three, and with more.
    static constexpr int colorsBySize = 21;
    /// The largest group of each saved colour.
    static constexpr int largest = 24;
    /// For each saved colour once all others have gone: its largest group, the next, and how many it has.
    static constexpr int alone = 26;
    static constexpr int aloneCounts = 6;
    static constexpr int size = 32;

    std::array<std::int16_t, size> counts{};
};

/// Estimates the rest of a SameGame's score from the tiles themselves. Each tile adds up the vectors of its
/// patterns and rectifies the sum. The sum over all tiles and the BoardCounts go through two dense layers. It
/// is all integers, so every machine agrees.
struct TileNetwork {
    /// The patterns of a tile of the first saved colour, of the second, or of any other.
    static constexpr int patternsPerRole = 1079;
    static constexpr int patternCount = 3 * patternsPerRole;
    /// The length of a tile's vector, and the neurons of the hidden layers. More judge better, and are
    /// slower.
    static constexpr int channels = 32;
    static constexpr int inputs = channels + BoardCounts::size;
    static constexpr int hidden1 = 64;
    static constexpr int hidden2 = 32;
    /// Output 0 counts as it is. Each other counts times the square of one of these counts, over
    /// 2^squareBits, because a group scores by the square of its size.
    static constexpr int outputs = 8;
    static constexpr std::array<int, outputs - 1> squaredCounts{
        BoardCounts::tiles,       BoardCounts::tiles + 1, BoardCounts::tiles + 2, BoardCounts::largest,
        BoardCounts::largest + 1, BoardCounts::alone,     BoardCounts::alone + 3};
    static constexpr int squareBits = 11;
    /// The points that an output of 1 stands for.
    static constexpr int unit = 512;
    /// Binary places of a tile's vector, and the largest value in it. A column of 64 such tiles fits 16 bits.
    static constexpr int patternBits = 6;
    static constexpr int maxTileValue = 511;
    /// An input of 1 is a sum over the tiles, or a count, of 2^countBits.
    static constexpr int countBits = 3;
    /// Binary places of the inputs and the hidden values, and of the weights.
    static constexpr int hiddenBits = patternBits + countBits;
    static constexpr int weightBits = Network::weightBits;
    /// A board with more tiles is shown to the dense layers as one of this many with the same densities.
    static constexpr int maxTiles = Features::maxTiles;

    using Channels = std::array<std::int16_t, channels>;

    std::array<Channels, patternCount> patterns;
    /// What an average tile gives. It is taken from each, so that the sum does not just count the tiles.
    Channels averageTile;
    DenseLayer<inputs, hidden1> first;
    DenseLayer<hidden1, hidden2> second;
    DenseLayer<hidden2, outputs> last;
};

} // namespace tercet::collapse
