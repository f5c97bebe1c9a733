#pragma once

#include "app/modes/match3/wavetiming.h"

namespace tercet {
class Stage;
enum class Sound : std::uint8_t;
} // namespace tercet

namespace tercet::match3 {

[[nodiscard]] std::optional<Sound> blastSound(const Blast& blast);
/// The beams, rings, rays, flights and keys of a wave, and the shaking of the board under the largest.
/// `load` is a special that the wave's first flyer carries.
void showBlasts(Stage& stage, const std::vector<Blast>& blasts, const WaveTiming& timing,
                std::optional<Tile> load);

} // namespace tercet::match3
