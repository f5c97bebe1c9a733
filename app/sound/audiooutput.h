#pragma once

#include "app/sound/audiostream.h"
#include "app/sound/mixer.h"

#include <QTimer>

#include <functional>
#include <map>
#include <optional>

namespace tercet {

/// Feeds the mixer to a stream while there is anything to hear, and then lets go of it. If the stream is lost
/// or cannot be had, the next effect opens a new one, and so does the music, after ever longer waits. While
/// there is nothing to hear, no timer runs. Any call may block on the sound server.
class AudioOutput : public QObject {
public:
    /// Gives null if there is no device.
    using Opener = std::function<std::unique_ptr<AudioStream>()>;

    explicit AudioOutput(Opener opener);

    /// `name` is that of a file in the resources, without its ending.
    void play(const QString& name, float gain);
    /// `world` names the tune. It is not read before there is a gain.
    void setMusic(const QString& world, float gain);

private:
    [[nodiscard]] Mixer::Clip clipNamed(const QString& name);
    /// Opens a stream if there is none. False if that fails.
    bool open();
    void close();
    void retryLater();
    void feed();

    Opener m_opener;
    /// The effects that have been played, decoded.
    std::map<QString, std::vector<std::int16_t>> m_clips;
    /// The world whose tune the mixer has.
    std::optional<QString> m_world;
    Mixer m_mixer{Mixer::clipRate};
    std::unique_ptr<AudioStream> m_stream;
    float m_musicGain = 0;
    /// What the stream has taken: in all, and since the last sound.
    std::chrono::duration<double> m_played{};
    std::chrono::duration<double> m_silence{};
    std::chrono::milliseconds m_retryDelay;
    QTimer m_feedTimer{this};
    QTimer m_retryTimer{this};
};

} // namespace tercet
