#include "app/sound/audiostream.h"

#include <pulse/simple.h>

// Sound on Linux, through PulseAudio or PipeWire's server for it. Qt 6.4's own way there does not do: it
// gives up for good once it has found no server, and it reports neither a killed stream nor a new default
// device.
namespace tercet {
namespace {

constexpr AudioStream::Format pulseFormat;

constexpr int framesIn(std::chrono::milliseconds time)
{
    return static_cast<int>(time.count() * pulseFormat.rate / 1000);
}

class PulseStream final : public AudioStream {
public:
    explicit PulseStream(pa_simple* connection) : m_connection(connection, pa_simple_free) {}

    [[nodiscard]] Format format() const override { return pulseFormat; }

    /// A write waits for room. So offering twice what is played keeps the buffer full, at the server's pace.
    [[nodiscard]] int framesWanted() const override
    {
        return framesIn(m_hasStarted ? 2 * feedInterval : bufferTime);
    }

    [[nodiscard]] bool write(std::span<const std::int16_t> samples) override
    {
        m_hasStarted = true;
        return pa_simple_write(m_connection.get(), samples.data(), samples.size_bytes(), nullptr) == 0;
    }

private:
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> m_connection;
    bool m_hasStarted = false;
};

} // namespace

std::unique_ptr<AudioStream> openDefaultStream()
{
    constexpr std::uint32_t serversChoice = UINT32_MAX;
    const pa_sample_spec spec{PA_SAMPLE_S16NE, pulseFormat.rate, pulseFormat.channels};
    const pa_buffer_attr buffer{.maxlength = serversChoice,
                                .tlength = framesIn(AudioStream::bufferTime) * pulseFormat.channels *
                                           sizeof(std::int16_t),
                                .prebuf = serversChoice,
                                .minreq = serversChoice,
                                .fragsize = serversChoice};
    // A stream that names no device is moved by the server when the default changes.
    pa_simple* const connection = pa_simple_new(nullptr, "Tercet", PA_STREAM_PLAYBACK, nullptr, "Tercet",
                                                &spec, nullptr, &buffer, nullptr);
    return connection != nullptr ? std::make_unique<PulseStream>(connection) : nullptr;
}

} // namespace tercet
