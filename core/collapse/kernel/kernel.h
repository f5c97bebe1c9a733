#pragma once

#include "core/collapse/colorcounts.h"
#include "core/collapse/kernel/network.h"

// The inner loops of every collapse search: the rules on bit boards, the features of a position, and the
// arithmetic of a network. Generated levels depend on all that these return, the order of the moves and the
// hashes included. So they may be made quicker or be added to, but their results never change.
namespace tercet::collapse {

/// A board is four planes, each with a bit for every cell. A cell's four bits are 0 if it is empty, and
/// else its colour plus 1. The planes lie one after the other in an array of words.
using Word = std::uint64_t;
inline constexpr int planeCount = 4;

/// 2^64 over the golden ratio. Multiplying by it spreads the bits of a number over the high bits of a word.
inline constexpr std::uint64_t hashMultiplier = 0x9e3779b97f4a7c15U;

/// All that a kernel needs to know of a level.
struct KernelRules {
    /// The colours in use are 0 to `colors` - 1.
    int colors = 0;
    /// Single tiles pop, and every row packs to the left.
    bool slides = false;
    /// Cells of `chickColor` cannot be clicked, and leave the board from its floor.
    bool hasChicks = false;
    /// No click follows the one that frees the last of them.
    bool isRescue = false;
    /// It cannot be clicked while another colour is left. Negative if there is none.
    int savedColor = -1;

    static constexpr int chickColor = 13;
};

/// A legal click, and what it leads to.
struct Successor {
    /// The hash of the board after the click.
    std::uint64_t hash = 0;
    /// A cell of the group: its column times `Kernel::columnBits`, plus its row from the bottom.
    std::uint16_t bit = 0;
    /// The size and the colour of the group.
    std::int16_t tiles = 0;
    std::uint8_t color = 0;
    /// No group is left after the click.
    bool ends = false;

    friend bool operator==(const Successor&, const Successor&) = default;
};

/// The inner loops, compiled for boards up to one size and for one kind of processor.
class Kernel {
public:
    /// The bits that a column takes in a plane.
    [[nodiscard]] virtual int columnBits() const = 0;
    [[nodiscard]] virtual int planeWords() const = 0;

    /// Lists up to `maxCount` successors, puts their boards one after the other into `boards`, and returns
    /// their number. Groups of `lastColor` come after all others. Apart from that, `orderSeed` picks where on
    /// the board each next group is looked for; 0 takes them from the left.
    virtual int expand(KernelRules rules, const Word* board, int maxCount, int lastColor,
                       std::uint64_t orderSeed, Successor* successors, Word* boards) const = 0;
    /// Clicks the group at `bit`. `board` and `after` may be the same.
    virtual void play(KernelRules rules, const Word* board, int bit, Word* after) const = 0;
    virtual void countColors(KernelRules rules, const Word* board, ColorCounts& counts) const = 0;
    /// `features` must be zero, and `counts` those of the board.
    virtual void extractFeatures(KernelRules rules, const Word* board, const ColorCounts& counts,
                                 Features& features) const = 0;
    /// What the network expects the rest of the game to gain, with `Network::valueBits` binary places.
    [[nodiscard]] virtual std::int64_t estimate(const Network& network, const Features& features) const = 0;

protected:
    ~Kernel() = default;
};

enum class InstructionSet : std::uint8_t { Portable, Avx2 };

/// Avx2 if both this build and this processor have it.
[[nodiscard]] InstructionSet fastestInstructionSet();

/// The smallest kernel that holds a board of this size. `instructions` must be Portable or the fastest set.
/// Both give the same results, bit for bit.
[[nodiscard]] const Kernel& kernelFor(int width, int height,
                                      InstructionSet instructions = fastestInstructionSet());

/// The part of `kernelFor` that is compiled for AVX2.
[[nodiscard]] const Kernel& avx2KernelFor(int width, int height);

} // namespace tercet::collapse
