#pragma once

#include "core/collapse/kernel/kernel.h"
#include "core/collapse/solver/tilenetwork.h"

namespace tercet::collapse {

/// A group that can be clicked.
struct ListedClick {
    /// A hash of the group, its columns and the two beside them, and of which colours are the most plentiful.
    std::uint32_t surroundings = 0;
    /// The same without the two beside them.
    std::uint32_t ownColumns = 0;
    /// As in Successor.
    std::uint16_t bit = 0;
    std::int16_t tiles = 0;
    std::uint8_t color = 0;
    /// It has a tile in the lowest four rows.
    bool isLow = false;
};

/// What a TileNetwork has worked out for earlier boards of one game. A click changes only a few columns, and
/// the positions of a beam have most in common. A new entry replaces the one in its place.
struct TileCache {
    /// A column between its two neighbours.
    struct ColumnKey {
        std::uint32_t hash = 0;
        /// A hash of its tiles of the saved colours, or 0 if it has none.
        std::uint32_t saved = 0;
    };
    struct alignas(64) ColumnSum {
        TileNetwork::Channels channels{};
    };
    /// A board with only the saved colours.
    struct SavedAlone {
        std::uint32_t hash = 0;
        std::array<std::int16_t, BoardCounts::aloneCounts> counts{};
    };

    /// Each of the arrays has 2^bits entries.
    int bits = 0;
    ColumnKey* keys = nullptr;
    ColumnSum* sums = nullptr;
    SavedAlone* alone = nullptr;
};

/// The solver's own inner loops, for boards whose columns close up and that have no chicks. Unlike those of
/// Kernel, their results may change.
class SolverKernel {
public:
    /// Returns the number of clicks, which is at most half the tiles.
    virtual int listClicks(KernelRules rules, const Word* board, const ColorCounts& counts,
                           ListedClick* clicks) const = 0;

    /// From the left, with room for the widest kernel. An empty column has 0.
    using ColumnHashes = std::array<std::uint32_t, 64>;
    [[nodiscard]] virtual ColumnHashes columnHashes(const Word* board) const = 0;

    struct Played {
        std::uint64_t hash = 0;
        bool ends = false;
    };
    virtual Played play(const Word* board, int bit, Word* after) const = 0;

    /// The points that the rest of a SameGame is expected to gain, with `Network::valueBits` binary places.
    [[nodiscard]] virtual std::int64_t estimate(const TileNetwork& network, KernelRules rules,
                                                const Word* board, const ColorCounts& counts,
                                                const TileCache& cache) const = 0;
    /// All that `estimate` goes by, for fitting a network. `tiles` gets an entry for each tile. Returns their
    /// number.
    virtual int describe(KernelRules rules, const Word* board, BoardCounts& counts,
                         TilePatterns* tiles) const = 0;

protected:
    ~SolverKernel() = default;
};

/// For the boards of `kernel`. Both instruction sets give the same results, bit for bit.
[[nodiscard]] const SolverKernel& solverKernelFor(const Kernel& kernel,
                                                  InstructionSet instructions = fastestInstructionSet());

/// The part of `solverKernelFor` that is compiled for AVX2.
[[nodiscard]] const SolverKernel& avx2SolverKernelFor(int width, int height);

} // namespace tercet::collapse
