#pragma once

#include <QObject>

#include <memory>

class QThread;

namespace tercet {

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

/// Rises in pitch with `rank`, from 1.
[[nodiscard]] Sound matchSound(int rank);

/// Plays effects on a thread of its own, because a stalled sound server blocks its caller.
/// It is silent until `start` is called.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer();
    ~SoundPlayer() override;

    void start();
    /// False if the thread is stuck. The process must then end without running destructors of statics.
    bool stop();

    void setVolume(int percent) { m_percent = percent; }
    void play(Sound sound);

signals:
    void played(tercet::Sound sound);

private:
    class Voices;

    std::unique_ptr<QThread> m_thread;
    /// Lives and dies on the thread.
    Voices* m_voices = nullptr;
    int m_percent = 100;
};

} // namespace tercet
