#pragma once

#include "app/scene/animator.h"
#include "core/match3/events.h"

namespace tercet {
class Stage;
enum class Sound : std::uint8_t;
} // namespace tercet

// What a special does between being hit and going off. A wind-up draws copies of its tiles, and leaves the
// board's own sprites alone.
namespace tercet::match3 {

/// Two specials that were swapped with each other.
struct SpecialPair {
    /// The higher kind, which decides the effect.
    Tile leader;
    Tile partner;
    Cell leaderCell;
    Cell partnerCell;
    /// One of the two cells, on which the effect is centred.
    Cell center;
};

/// `before` is the board before the two shifts of the swap.
[[nodiscard]] std::optional<SpecialPair> swappedPair(const Board& before,
                                                     const std::vector<Shift>& exchanged);

[[nodiscard]] Sound windUpSound(Tile special);
/// It holds the pair's blast too.
[[nodiscard]] Sound windUpSound(const SpecialPair& pair);

void windUp(Stage& stage, Tile special, Cell cell, Animator::Span span);
void windUp(Stage& stage, const SpecialPair& pair, Animator::Span span);

} // namespace tercet::match3
