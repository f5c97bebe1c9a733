#include "app/sound/audiooutput.h"

#include <QAudioSink>
#include <QFile>
#include <QMediaDevices>

namespace tercet {
namespace {

using namespace std::chrono_literals;

/// The bundled files are plain WAV in the mixer's format, so the samples follow a header of this size.
constexpr int wavHeaderBytes = 44;
/// Longer survives a busy machine without gaps; shorter lets an effect be heard sooner.
constexpr std::chrono::microseconds bufferTime = 80ms;
/// How often the buffer is topped up: several times within its length.
constexpr std::chrono::milliseconds feedInterval = 15ms;
/// The device stays open for this long after the last sound, and so through the pauses between moves.
constexpr std::chrono::milliseconds lingerTime = 3s;

} // namespace

AudioOutput::AudioOutput()
{
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedInterval);
    connect(&m_feedTimer, &QTimer::timeout, this, &AudioOutput::feed);
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::prepare() const
{
    std::ignore = QMediaDevices::defaultAudioOutput();
}

Mixer::Clip AudioOutput::clipNamed(const QString& name)
{
    QByteArray& bytes = m_clips[name];
    if (QFile file(":/sounds/" + name + ".wav");
        bytes.isEmpty() && file.open(QIODevice::ReadOnly) && file.seek(wavHeaderBytes))
        bytes = file.readAll();
    return {reinterpret_cast<const std::int16_t*>(bytes.constData()),
            static_cast<std::size_t>(bytes.size() / 2)};
}

bool AudioOutput::open()
{
    if (m_sink)
        return true;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    if (device.isNull() || !format.isValid())
        return false;
    auto sink = std::make_unique<QAudioSink>(device, format);
    sink->setBufferSize(format.bytesForDuration(bufferTime.count()));
    m_stream = sink->start();
    if (m_stream == nullptr)
        return false;
    m_sink = std::move(sink);
    m_mixer.emplace(format.sampleRate());
    if (m_musicGain > 0)
        m_mixer->setMusic(clipNamed("music"), m_musicGain);
    m_sinceSound.start();
    m_feedTimer.start();
    return true;
}

void AudioOutput::play(const QString& name, float gain)
{
    if (open()) {
        m_mixer->play(clipNamed(name), gain);
        feed();
    }
}

void AudioOutput::setMusic(float gain)
{
    m_musicGain = gain;
    if ((gain > 0 || m_sink) && open())
        m_mixer->setMusic(clipNamed("music"), gain);
}

void AudioOutput::feed()
{
    if (!m_mixer->isSilent())
        m_sinceSound.start();
    if (m_sink->state() == QAudio::StoppedState || m_sinceSound.hasExpired(lingerTime.count())) {
        m_feedTimer.stop();
        m_sink.reset();
        return;
    }
    const QAudioFormat format = m_sink->format();
    const int frames = format.framesForBytes(static_cast<int>(m_sink->bytesFree()));
    std::vector<std::int16_t> samples(static_cast<std::size_t>(frames) * format.channelCount());
    m_mixer->fill(samples, format.channelCount());
    if (frames > 0)
        m_stream->write(reinterpret_cast<const char*>(samples.data()), format.bytesForFrames(frames));
}

} // namespace tercet
