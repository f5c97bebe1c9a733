#include "app/sound/soundfile.h"

#include <QFile>

#include <array>
#include <bit>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace tercet {
namespace {

std::size_t readCompressed(void* buffer, std::size_t size, std::size_t count, void* source)
{
    const qint64 bytes =
        static_cast<QFile*>(source)->read(static_cast<char*>(buffer), static_cast<qint64>(size * count));
    return bytes > 0 ? static_cast<std::size_t>(bytes) / size : 0;
}

} // namespace

struct SoundFile::Decoder {
    QFile file;
    OggVorbis_File vorbis{};

    /// Without a way to seek, the library does not look through the file before it gives the first samples.
    bool start()
    {
        return file.seek(0) && ov_open_callbacks(&file, &vorbis, nullptr, 0, {readCompressed}) == 0;
    }
};

SoundFile::SoundFile(std::unique_ptr<Decoder> decoder) : m_decoder(std::move(decoder)) {}

SoundFile::~SoundFile()
{
    ov_clear(&m_decoder->vorbis);
}

std::unique_ptr<SoundFile> SoundFile::open(const QString& name)
{
    auto decoder = std::make_unique<Decoder>();
    decoder->file.setFileName(":/sounds/" + name + ".ogg");
    if (!decoder->file.open(QIODevice::ReadOnly) || !decoder->start())
        return nullptr;
    return std::unique_ptr<SoundFile>(new SoundFile(std::move(decoder)));
}

std::size_t SoundFile::read(std::span<std::int16_t> samples)
{
    constexpr int isBigEndian = std::endian::native == std::endian::big ? 1 : 0;
    constexpr int isSigned = 1;
    const long bytes =
        ov_read(&m_decoder->vorbis, reinterpret_cast<char*>(samples.data()),
                static_cast<int>(samples.size_bytes()), isBigEndian, sizeof(std::int16_t), isSigned, nullptr);
    return bytes > 0 ? static_cast<std::size_t>(bytes) / sizeof(std::int16_t) : 0;
}

std::vector<std::int16_t> SoundFile::readRest()
{
    std::vector<std::int16_t> samples;
    std::array<std::int16_t, 1024> block{};
    while (const std::size_t count = read(block))
        samples.insert(samples.end(), block.data(), block.data() + count);
    return samples;
}

void SoundFile::rewind()
{
    ov_clear(&m_decoder->vorbis);
    m_decoder->start();
}

} // namespace tercet
