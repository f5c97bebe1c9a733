#include "app/sound/soundplayer.h"

#include "app/sound/audiooutput.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QThread>

#include <algorithm>
#include <array>

namespace tercet {
namespace {

/// In the order of Sound.
constexpr std::array fileNames{"step",
                               "push",
                               "placed",
                               "select",
                               "swap",
                               "refusal",
                               "shuffle",
                               "win",
                               "loss",
                               "special",
                               "beam",
                               "blast",
                               "rainbow",
                               "flight",
                               "crack",
                               "match-1",
                               "match-2",
                               "match-3",
                               "match-4",
                               "match-5",
                               "match-6",
                               "wind-up-striped",
                               "wind-up-wrapped",
                               "wind-up-rainbow",
                               "wind-up-flyer",
                               "striped-striped",
                               "striped-wrapped",
                               "wrapped-wrapped",
                               "rainbow-striped",
                               "rainbow-wrapped",
                               "rainbow-flyer",
                               "rainbow-rainbow",
                               "flyer-striped",
                               "flyer-wrapped",
                               "flyer-flyer",
                               "portal",
                               "current",
                               "belt",
                               "wall",
                               "dispense",
                               "stone",
                               "tick",
                               "alarm",
                               "defuse",
                               "explosion",
                               "key",
                               "lock",
                               "unlock",
                               "geode-crack",
                               "geode-burst",
                               "splash",
                               "dead-end",
                               "praise-1",
                               "praise-2",
                               "praise-3",
                               "praise-4",
                               "collect",
                               "goal-done",
                               "heartbeat",
                               "count-in",
                               "star-burst",
                               "stage-clear",
                               "star-1",
                               "star-2",
                               "star-3",
                               "count",
                               "new-best",
                               "chest",
                               "achievement",
                               "level-up",
                               "hurrah",
                               "click"};
static_assert(fileNames.size() == static_cast<std::size_t>(Sound::Click) + 1);

/// How long quitting waits for a sound server that does not answer.
constexpr std::chrono::milliseconds stopTimeout{300};
/// An effect that could not start within this time is dropped, since it would no longer fit what is seen.
constexpr std::chrono::milliseconds maxEffectDelay{200};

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

const char* fileNameOf(Sound sound)
{
    return fileNames[static_cast<int>(sound)];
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
    m_output = new AudioOutput(openDefaultStream);
    m_output->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_output, &QObject::deleteLater);
    m_thread->start();
    sendMusic();
}

bool SoundPlayer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Expose) {
        watched->removeEventFilter(this);
        // The window paints itself in answer to this event.
        QMetaObject::invokeMethod(this, &SoundPlayer::start, Qt::QueuedConnection);
    }
    return false;
}

bool SoundPlayer::stop()
{
    if (!m_thread)
        return true;
    m_output = nullptr;
    m_thread->quit();
    return m_thread->wait(QDeadlineTimer(stopTimeout));
}

void SoundPlayer::setMusicVolume(int percent)
{
    if (std::exchange(m_musicPercent, percent) != percent)
        sendMusic();
}

void SoundPlayer::setMusic(const QString& world)
{
    if (std::exchange(m_world, world) != world)
        sendMusic();
}

void SoundPlayer::sendMusic()
{
    if (m_output == nullptr)
        return;
    QMetaObject::invokeMethod(m_output, [output = m_output, world = m_world, gain = gainOf(m_musicPercent)] {
        output->setMusic(world, gain);
    });
}

void SoundPlayer::play(Sound sound)
{
    if (m_effectsPercent == 0)
        return;
    emit played(sound);
    if (m_output == nullptr)
        return;
    QMetaObject::invokeMethod(m_output, [output = m_output, sound, gain = gainOf(m_effectsPercent),
                                         due = QDeadlineTimer(maxEffectDelay)] {
        if (!due.hasExpired())
            output->play(fileNameOf(sound), gain);
    });
}

} // namespace tercet
