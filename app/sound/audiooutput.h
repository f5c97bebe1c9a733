#pragma once

#include "app/sound/mixer.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

#include <memory>
#include <optional>

class QAudioSink;
class QIODevice;

namespace tercet {

/// Feeds the mixer to the default device while there is anything to hear, and then lets go of it. Any call
/// may block on the sound server.
class AudioOutput : public QObject {
public:
    AudioOutput();
    ~AudioOutput() override;

    /// Connects to the sound server, so that the first effect is not late.
    void prepare() const;
    /// `name` is that of a file in the resources, without its ending.
    void play(const QString& name, float gain);
    void setMusic(float gain);

private:
    [[nodiscard]] Mixer::Clip clipNamed(const QString& name);
    /// Opens the device if it is not open. False if there is none.
    bool open();
    void feed();

    QHash<QString, QByteArray> m_clips;
    std::optional<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    float m_musicGain = 0;
    QTimer m_feedTimer{this};
    QElapsedTimer m_sinceSound;
};

} // namespace tercet
