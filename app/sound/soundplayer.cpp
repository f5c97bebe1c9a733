#include "app/sound/soundplayer.h"

#include "app/sound/audiooutput.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>
#include <array>

namespace tercet {
namespace {

/// In the order of Sound.
constexpr std::array fileNames{"step",  "push",    "placed",  "select",  "swap",    "refusal", "shuffle",
                               "win",   "loss",    "special", "beam",    "blast",   "rainbow", "flight",
                               "crack", "match-1", "match-2", "match-3", "match-4", "match-5", "match-6"};

/// Loudness is heard roughly as the square root of the amplitude.
float gainOf(int percent)
{
    return static_cast<float>(percent * percent) / 10'000;
}

} // namespace

Sound matchSound(int rank)
{
    return static_cast<Sound>(static_cast<int>(Sound::Match1) + std::clamp(rank, 1, 6) - 1);
}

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
    m_speaker = new AudioOutput;
    m_speaker->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::started, m_speaker, &AudioOutput::prepare);
    connect(m_thread.get(), &QThread::finished, m_speaker, &QObject::deleteLater);
    m_thread->start();
    setMusicVolume(std::exchange(m_musicPercent, 0));
}

bool SoundPlayer::stop()
{
    if (!m_thread)
        return true;
    m_speaker = nullptr;
    m_thread->quit();
    return m_thread->wait(300);
}

void SoundPlayer::setMusicVolume(int percent)
{
    if (std::exchange(m_musicPercent, percent) != percent && m_speaker != nullptr)
        QMetaObject::invokeMethod(m_speaker,
                                  [speaker = m_speaker, percent] { speaker->setMusic(gainOf(percent)); });
}

void SoundPlayer::play(Sound sound)
{
    if (m_percent == 0)
        return;
    emit played(sound);
    if (m_speaker == nullptr)
        return;
    // A sound that comes late is dropped.
    QMetaObject::invokeMethod(
        m_speaker, [speaker = m_speaker, sound, gain = gainOf(m_percent), due = QDeadlineTimer(200)] {
            if (!due.hasExpired())
                speaker->play(fileNames[static_cast<int>(sound)], gain);
        });
}

} // namespace tercet
