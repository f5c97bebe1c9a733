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
    /// A special is about to go off. Each lasts 250 ms, and Beam, Blast, Rainbow or Flight follows it.
    WindUpStriped,
    WindUpWrapped,
    WindUpRainbow,
    WindUpFlyer,
    /// A pair of specials. Each begins with a wind-up of 350 ms.
    StripedStriped,
    StripedWrapped,
    WrappedWrapped,
    RainbowStriped,
    RainbowWrapped,
    RainbowFlyer,
    RainbowRainbow,
    FlyerStriped,
    FlyerWrapped,
    FlyerFlyer,
    Portal,
    /// Pieces fall another way than down.
    Current,
    Belt,
    /// A swap runs into a wall.
    Wall,
    Dispense,
    Stone,
    /// The fuses of bombs burn, and one of them is short.
    Tick,
    Alarm,
    Defuse,
    /// It begins with a wind-up of 350 ms.
    Explosion,
    /// A key flies off, turns in a lock, and opens it.
    Key,
    Lock,
    Unlock,
    GeodeCrack,
    GeodeBurst,
    Splash,
    /// A puzzle has no swap left.
    DeadEnd,
    /// A word of praise, from the least to the greatest.
    Praise1,
    Praise2,
    Praise3,
    Praise4,
    /// A piece lands on its goal.
    Collect,
    GoalDone,
    /// One of the last few moves.
    Heartbeat,
    /// A left-over move becomes a special.
    CountIn,
    /// A left-over star bursts at the end of a stage.
    StarBurst,
    StageClear,
    /// The stars of the win card.
    Star1,
    Star2,
    Star3,
    /// One tick of a counter.
    Count,
    NewBest,
    Chest,
    Achievement,
    LevelUp,
    Hurrah,
    /// A button.
    Click,
};

/// One of the six sounds of a match. They rise in pitch with `rank`, which counts from 1.
[[nodiscard]] Sound matchSound(int rank);

/// The name of a sound's file in the resources, without its ending.
[[nodiscard]] const char* fileNameOf(Sound sound);

/// Plays effects and music on a thread of its own, because a stalled sound server blocks its caller.
/// It is silent until `start` is called.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer();
    ~SoundPlayer() override;

    void start();
    /// Starts it once that window has been painted, which then does not share the processor with it.
    void startOnceExposed(QObject& window) { window.installEventFilter(this); }
    /// Ends the thread. False if it is stuck. The process must then end without running destructors of
    /// statics.
    bool stop();

    /// The volume of the effects.
    void setVolume(int percent) { m_effectsPercent = percent; }
    /// The music plays while this is above 0.
    void setMusicVolume(int percent);
    [[nodiscard]] int musicVolume() const { return m_musicPercent; }
    /// Cross-fades to the tune of a world, such as "garden". A world that has none gets that of "title".
    void setMusic(const QString& world);
    [[nodiscard]] const QString& music() const { return m_world; }
    void play(Sound sound);

signals:
    void played(tercet::Sound sound);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sendMusic();

    std::unique_ptr<QThread> m_thread;
    /// Used and deleted on the thread. Null before `start` and after `stop`.
    AudioOutput* m_output = nullptr;
    int m_effectsPercent = 100;
    int m_musicPercent = 0;
    QString m_world = QStringLiteral("title");
};

} // namespace tercet
