#pragma once

#include "app/sound/soundfile.h"

#include <array>

namespace tercet {

/// A sound file that plays round and round. It holds a few milliseconds of it at a time.
class Tune {
public:
    explicit Tune(std::unique_ptr<SoundFile> file) : m_file(std::move(file)) {}

    /// Moves on by `step` samples of the file, and gives the one there, interpolated.
    [[nodiscard]] float advance(double step);

private:
    [[nodiscard]] std::int16_t nextSample();

    std::unique_ptr<SoundFile> m_file;
    std::array<std::int16_t, 512> m_block{};
    std::size_t m_filled = 0;
    std::size_t m_taken = 0;
    /// The place is `m_fraction` of the way from the one sample to the other.
    float m_before = 0;
    float m_after = 0;
    double m_fraction = 0;
};

} // namespace tercet
