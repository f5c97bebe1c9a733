#pragma once

#include <QObject>

#include <memory>

class QThread;

namespace tercet {

class AudioOutput;

enum class Sound : std::uint8_t {
    Step,
    Push,
    Placed,
    Select,
    Swap,
    Refusal,
    Shuffle,
    Win,
    Loss,
    Special,
    Beam,
    Blast,
    Rainbow,
    Flight,
    Crack,
    Match1,
    Match2,
    Match3,
    Match4,
    Match5,
    Match6,
};

/// One of the six sounds of a match. They rise in pitch with `rank`, which counts from 1.
[[nodiscard]] Sound matchSound(int rank);

/// Plays effects and music on a thread of its own, because a stalled sound server blocks its caller.
/// It is silent until `start` is called.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer();
    ~SoundPlayer() override;

    void start();
    /// Ends the thread. False if it is stuck. The process must then end without running destructors of
    /// statics.
    bool stop();

    /// The volume of the effects.
    void setVolume(int percent) { m_effectsPercent = percent; }
    /// The loop plays while this is above 0.
    void setMusicVolume(int percent);
    [[nodiscard]] int musicVolume() const { return m_musicPercent; }
    void play(Sound sound);

signals:
    void played(tercet::Sound sound);

private:
    std::unique_ptr<QThread> m_thread;
    /// Used and deleted on the thread. Null before `start` and after `stop`.
    AudioOutput* m_output = nullptr;
    int m_effectsPercent = 100;
    int m_musicPercent = 0;
};

} // namespace tercet
