#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tercet {

/// Decodes a bundled Ogg Vorbis file, which is mono and at the mixer's rate, a little at a time.
class SoundFile {
public:
    /// `name` is its path in resources/sounds, without the ending. Null if there is no such file.
    [[nodiscard]] static std::unique_ptr<SoundFile> open(const QString& name);
    ~SoundFile();

    /// Writes the next samples, and returns how many. That is 0 at the end.
    [[nodiscard]] std::size_t read(std::span<std::int16_t> samples);
    /// All that has not been read yet.
    [[nodiscard]] std::vector<std::int16_t> readRest();
    void rewind();

private:
    struct Decoder;

    explicit SoundFile(std::unique_ptr<Decoder> decoder);

    std::unique_ptr<Decoder> m_decoder;
};

} // namespace tercet
