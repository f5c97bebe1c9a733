#include "app/sound/audiooutput.h"

namespace tercet {
namespace {

using namespace std::chrono_literals;

/// The device stays open for this long after the last sound, and so through the pauses between moves.
constexpr std::chrono::milliseconds lingerTime = 3s;
/// The wait before the music tries for a stream again doubles from the first to the last of these. Shorter
/// brings it back sooner, and wakes a machine without sound more often.
constexpr std::chrono::milliseconds firstRetryDelay = 250ms;
constexpr std::chrono::milliseconds lastRetryDelay = 2s;

} // namespace

AudioOutput::AudioOutput(Opener opener) : m_opener(std::move(opener)), m_retryDelay(firstRetryDelay)
{
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(AudioStream::feedInterval);
    connect(&m_feedTimer, &QTimer::timeout, this, &AudioOutput::feed);
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &AudioOutput::open);
}

Mixer::Clip AudioOutput::clipNamed(const QString& name)
{
    const auto [clip, isNew] = m_clips.try_emplace(name);
    if (const std::unique_ptr<SoundFile> file = isNew ? SoundFile::open(name) : nullptr)
        clip->second = file->readRest();
    return clip->second;
}

bool AudioOutput::open()
{
    if (m_stream)
        return true;
    m_stream = m_opener();
    if (!m_stream) {
        retryLater();
        return false;
    }
    m_mixer.setOutputRate(m_stream->format().rate);
    m_played = m_silence = {};
    m_retryTimer.stop();
    m_feedTimer.start();
    return true;
}

void AudioOutput::close()
{
    m_feedTimer.stop();
    m_mixer.interrupt();
    m_stream.reset();
}

void AudioOutput::retryLater()
{
    if (m_musicGain > 0 && !m_retryTimer.isActive()) {
        m_retryTimer.start(m_retryDelay);
        m_retryDelay = std::min(2 * m_retryDelay, lastRetryDelay);
    }
}

void AudioOutput::play(const QString& name, float gain)
{
    if (open())
        m_mixer.play(clipNamed(name), gain);
}

void AudioOutput::setMusic(const QString& world, float gain)
{
    m_musicGain = gain;
    m_mixer.setMusicGain(gain);
    if (gain > 0 && std::exchange(m_world, world) != world) {
        std::unique_ptr<SoundFile> file = SoundFile::open("music/" + world);
        if (!file)
            file = SoundFile::open("music/title");
        if (file)
            m_mixer.setTune(Tune(std::move(file)));
    }
    if (gain > 0)
        open();
    else
        m_retryTimer.stop();
}

void AudioOutput::feed()
{
    const AudioStream::Format format = m_stream->format();
    const int frames = m_stream->framesWanted();
    const std::chrono::duration<double> length(static_cast<double>(frames) / format.rate);
    m_played += length;
    m_silence = m_mixer.isSilent() ? m_silence + length : 0s;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(frames) * format.channels);
    m_mixer.fill(samples, format.channels);

    if (!m_stream->write(samples)) {
        close();
        retryLater();
    } else if (m_silence > lingerTime) {
        close();
    } else if (m_played > lastRetryDelay) {
        // Only a stream that has lasted counts as a success, so that one which dies at once is not opened in
        // a loop.
        m_retryDelay = firstRetryDelay;
    }
}

} // namespace tercet
