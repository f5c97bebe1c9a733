#include "app/sound/audiostream.h"

#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>

// Sound on Windows and macOS, through Qt Multimedia.
namespace tercet {
namespace {

/// A device that has taken nothing for this long has gone. Less could give up on one that is waking up.
constexpr std::chrono::milliseconds maxStall{2000};

class QtStream final : public AudioStream {
public:
    QtStream(const QAudioDevice& device, const QAudioFormat& format) : m_sink(device, format)
    {
        m_sink.setBufferSize(format.bytesForDuration(std::chrono::microseconds(bufferTime).count()));
        m_input = m_sink.start();
        m_sinceWrite.start();
        QObject::connect(&m_devices, &QMediaDevices::audioOutputsChanged, &m_sink, [this, id = device.id()] {
            m_isDefault = QMediaDevices::defaultAudioOutput().id() == id;
        });
    }

    [[nodiscard]] bool isOpen() const { return m_input != nullptr && m_sink.state() != QAudio::StoppedState; }
    [[nodiscard]] Format format() const override
    {
        return {m_sink.format().sampleRate(), m_sink.format().channelCount()};
    }

    [[nodiscard]] int framesWanted() const override
    {
        return m_sink.format().framesForBytes(static_cast<int>(m_sink.bytesFree()));
    }

    [[nodiscard]] bool write(std::span<const std::int16_t> samples) override
    {
        if (!isOpen() || !m_isDefault)
            return false;
        const auto bytes = static_cast<qint64>(samples.size_bytes());
        if (bytes > 0 && m_input->write(reinterpret_cast<const char*>(samples.data()), bytes) > 0)
            m_sinceWrite.start();
        return !m_sinceWrite.hasExpired(maxStall.count());
    }

private:
    QMediaDevices m_devices;
    QAudioSink m_sink;
    QIODevice* m_input = nullptr;
    QElapsedTimer m_sinceWrite;
    bool m_isDefault = true;
};

} // namespace

std::unique_ptr<AudioStream> openDefaultStream()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    QAudioFormat format = device.preferredFormat();
    // Qt cannot describe what a device of 24 bits prefers, and then gives no rate either.
    if (!format.isValid()) {
        format.setSampleRate(AudioStream::Format{}.rate);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    }
    format.setSampleFormat(QAudioFormat::Int16);
    auto stream = std::make_unique<QtStream>(device, format);
    return stream->isOpen() ? std::move(stream) : nullptr;
}

} // namespace tercet
