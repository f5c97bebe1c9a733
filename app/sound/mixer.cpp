#include "app/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace tercet {
namespace {

/// The loudest that the sum may be, as a share of full scale. The rest is headroom for resampling.
constexpr float limiterCeiling = 0.9F;
/// The gain that the limiter wins back in a second. Faster would be heard as pumping.
constexpr float limiterRecovery = 2;
/// Longer lets two tunes in different keys clash; shorter is heard as a cut.
constexpr float crossFadeSeconds = 1.2F;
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

void Mixer::setTune(Tune tune)
{
    if (m_musicGain == 0)
        m_tunes.clear();
    m_tunes.push_back({std::move(tune), m_tunes.empty() ? 1.0F : 0.0F});
}

void Mixer::interrupt()
{
    m_effects.clear();
    m_musicGain = 0;
}

bool Mixer::isSilent() const
{
    return m_effects.empty() && m_musicGain == 0 && m_musicTarget == 0;
}

float Mixer::nextMusicSample(float secondsPerFrame)
{
    // The music fades over its whole range in a second.
    m_musicGain = std::clamp(m_musicTarget, m_musicGain - secondsPerFrame, m_musicGain + secondsPerFrame);
    if (m_musicGain == 0)
        return 0;
    float sum = 0;
    for (FadingTune& fading : m_tunes) {
        const float change = (&fading == &m_tunes.back() ? 1.0F : -1.0F) * secondsPerFrame / crossFadeSeconds;
        fading.share = std::clamp(fading.share + change, 0.0F, 1.0F);
        sum += std::sqrt(fading.share) * fading.tune.advance(m_step);
    }
    std::erase_if(m_tunes, [](const FadingTune& fading) { return fading.share == 0; });
    return m_musicGain * sum / fullScale;
}

float Mixer::nextSample()
{
    const auto secondsPerFrame = static_cast<float>(m_step / clipRate);
    float sum = nextMusicSample(secondsPerFrame);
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
