#pragma once

#include "app/sound/tune.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tercet {

/// Adds effects and music into one stream. No sound cuts another off, and the sum never clips.
class Mixer {
public:
    /// Mono, at `clipRate`. It must outlive the mixer.
    using Clip = std::span<const std::int16_t>;
    static constexpr int clipRate = 22050;

    explicit Mixer(int outputRate) { setOutputRate(outputRate); }

    void setOutputRate(int rate) { m_step = static_cast<double>(clipRate) / rate; }
    /// Gains run from 0 to 1.
    void play(Clip effect, float gain);
    /// It fades in while those before it fade out. If no music is to be heard just now, it replaces them.
    void setTune(Tune tune);
    /// The music fades to the gain, and at 0 waits where it is.
    void setMusicGain(float gain) { m_musicTarget = gain; }
    /// For a break in the output: the effects are dropped, and the tune will fade in again.
    void interrupt();
    [[nodiscard]] bool isSilent() const;

    /// Writes the next frames, each as `channels` equal samples.
    void fill(std::span<std::int16_t> samples, int channels);

private:
    /// A clip that is being played.
    struct Voice {
        Clip clip;
        float gain = 0;
        double position = 0;

        /// The clip at `position`, interpolated: from -1 to 1, times the gain.
        [[nodiscard]] float sample() const;
    };

    struct FadingTune {
        Tune tune;
        /// Its part of the music's power, from 0 to 1.
        float share = 1;
    };

    [[nodiscard]] float nextMusicSample(float secondsPerFrame);
    [[nodiscard]] float nextSample();

    /// The samples of a clip that pass in one frame of the output.
    double m_step = 1;
    std::vector<Voice> m_effects;
    /// The last is the present one.
    std::vector<FadingTune> m_tunes;
    float m_musicGain = 0;
    float m_musicTarget = 0;
    /// Keeps the sum from clipping: it drops at once, and recovers slowly.
    float m_limiterGain = 1;
};

} // namespace tercet
