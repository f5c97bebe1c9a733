#include "app/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace tercet {
namespace {

/// The loudest that the sum may be, as a share of full scale. The rest is headroom for resampling.
constexpr float limiterCeiling = 0.9F;
/// The gain that the limiter wins back in a second. Faster would be heard as pumping.
constexpr float limiterRecovery = 2;
constexpr float fullScale = 32767;

} // namespace

float Mixer::Voice::sample() const
{
    const auto index = static_cast<std::size_t>(position);
    const auto fraction = static_cast<float>(position - static_cast<double>(index));
    return gain *
           std::lerp(static_cast<float>(clip[index]), static_cast<float>(clip[(index + 1) % clip.size()]),
                     fraction) /
           fullScale;
}

void Mixer::play(Clip effect, float gain)
{
    if (!effect.empty())
        m_effects.push_back({effect, gain});
}

void Mixer::setMusic(Clip tune, float gain)
{
    m_music.clip = tune;
    m_musicTarget = tune.empty() ? 0 : gain;
}

void Mixer::interrupt()
{
    m_effects.clear();
    m_music.gain = 0;
}

bool Mixer::isSilent() const
{
    return m_effects.empty() && m_music.gain == 0 && m_musicTarget == 0;
}

float Mixer::nextSample()
{
    const auto secondsPerFrame = static_cast<float>(m_step / clipRate);
    float sum = 0;
    // The music fades over its whole range in a second.
    m_music.gain = std::clamp(m_musicTarget, m_music.gain - secondsPerFrame, m_music.gain + secondsPerFrame);
    if (m_music.gain > 0) {
        sum = m_music.sample();
        m_music.position = std::fmod(m_music.position + m_step, static_cast<double>(m_music.clip.size()));
    }
    for (Voice& voice : m_effects) {
        sum += voice.sample();
        voice.position += m_step;
    }
    std::erase_if(m_effects, [](const Voice& voice) {
        return voice.position >= static_cast<double>(voice.clip.size());
    });
    m_limiterGain = std::min({1.0F, m_limiterGain + (limiterRecovery * secondsPerFrame),
                              limiterCeiling / std::max(limiterCeiling, std::abs(sum))});
    return sum * m_limiterGain;
}

void Mixer::fill(std::span<std::int16_t> samples, int channels)
{
    for (auto frame = samples.begin(); samples.end() - frame >= channels; frame += channels)
        std::fill_n(frame, channels, static_cast<std::int16_t>(std::lround(nextSample() * fullScale)));
}

} // namespace tercet
