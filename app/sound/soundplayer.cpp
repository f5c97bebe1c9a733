#include "app/sound/soundplayer.h"

#include <QAudioDevice>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QThread>

#include <algorithm>
#include <array>

namespace tercet {
namespace {

/// In the order of Sound.
constexpr std::array fileNames{"step",  "push",    "placed",  "select",  "swap",    "refusal", "shuffle",
                               "win",   "loss",    "special", "beam",    "blast",   "rainbow", "flight",
                               "crack", "match-1", "match-2", "match-3", "match-4", "match-5", "match-6"};
constexpr int voicesPerSound = 3;

} // namespace

Sound matchSound(int rank)
{
    return static_cast<Sound>(static_cast<int>(Sound::Match1) + std::clamp(rank, 1, 6) - 1);
}

/// Several voices take turns for each sound, so that a repeat does not cut off the last.
class SoundPlayer::Voices : public QObject {
public:
    /// Without a device it loads nothing, and tries again when one appears.
    void load()
    {
        if (m_devices == nullptr) {
            m_devices = new QMediaDevices(this);
            connect(m_devices, &QMediaDevices::audioOutputsChanged, this, &Voices::load);
        }
        if (m_loaded || QMediaDevices::audioOutputs().isEmpty())
            return;
        m_loaded = true;
        for (std::size_t i = 0; i < fileNames.size(); ++i) {
            for (QSoundEffect*& effect : m_effects[i]) {
                effect = new QSoundEffect(this);
                effect->setSource(QUrl(QString("qrc:/sounds/%1.wav").arg(fileNames[i])));
            }
        }
    }

    void play(Sound sound, float volume)
    {
        if (!m_loaded)
            return;
        auto& effects = m_effects[static_cast<int>(sound)];
        std::ranges::rotate(effects, effects.begin() + 1);
        effects.front()->setVolume(volume);
        effects.front()->play();
    }

private:
    QMediaDevices* m_devices = nullptr;
    bool m_loaded = false;
    std::array<std::array<QSoundEffect*, voicesPerSound>, fileNames.size()> m_effects{};
};

SoundPlayer::SoundPlayer() = default;

SoundPlayer::~SoundPlayer()
{
    // Destroying a thread that still runs would abort the process.
    if (!stop())
        std::ignore = m_thread.release();
}

void SoundPlayer::start()
{
    if (m_thread)
        return;
    m_thread = std::make_unique<QThread>();
    m_voices = new Voices;
    m_voices->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::started, m_voices, &Voices::load);
    connect(m_thread.get(), &QThread::finished, m_voices, &QObject::deleteLater);
    m_thread->start();
}

bool SoundPlayer::stop()
{
    if (!m_thread)
        return true;
    m_voices = nullptr;
    m_thread->quit();
    return m_thread->wait(300);
}

void SoundPlayer::play(Sound sound)
{
    if (m_percent == 0)
        return;
    emit played(sound);
    if (m_voices == nullptr)
        return;
    // Loudness is heard roughly as the square root of the amplitude. A sound that comes late is dropped.
    const float volume = static_cast<float>(m_percent * m_percent) / 10'000;
    QMetaObject::invokeMethod(m_voices, [voices = m_voices, sound, volume, due = QDeadlineTimer(200)] {
        if (!due.hasExpired())
            voices->play(sound, volume);
    });
}

} // namespace tercet
