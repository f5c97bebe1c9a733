#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

namespace tercet {

/// A way to a sound device for 16-bit samples, whatever the device itself prefers. Any call may block on the
/// sound server.
class AudioStream {
public:
    /// Longer survives a busy machine without gaps; shorter lets an effect be heard sooner.
    static constexpr std::chrono::milliseconds bufferTime{80};
    /// How often the buffer should be topped up: several times within its length.
    static constexpr std::chrono::milliseconds feedInterval{10};

    struct Format {
        int rate = 44100;
        int channels = 2;
    };

    virtual ~AudioStream() = default;

    [[nodiscard]] virtual Format format() const = 0;
    /// How many frames the next `write` should have. It may be 0.
    [[nodiscard]] virtual int framesWanted() const = 0;
    /// False if the stream is of no more use, and a new one must be opened.
    [[nodiscard]] virtual bool write(std::span<const std::int16_t> samples) = 0;
};

/// A stream to the system's default device; null if there is none now. The build takes it from `pulse/` on
/// Linux, and from `qt/` elsewhere.
[[nodiscard]] std::unique_ptr<AudioStream> openDefaultStream();

} // namespace tercet
