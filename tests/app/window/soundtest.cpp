#include "app/sound/audiooutput.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace soundtest {

using namespace tercet;

namespace {

/// A sound server, and an output that plays on it.
struct Speakers {
    bool isPlugged = true;
    /// Streams that were opened up to this number are dead.
    int killed = 0;
    int tries = 0;
    int opened = 0;
    int open = 0;
    /// The number of the last stream that was given more than silence.
    int heard = 0;
    AudioOutput output{[this] { return connect(); }};

    std::unique_ptr<AudioStream> connect();

    [[nodiscard]] QTimer* runningTimer() const
    {
        const QList<QTimer*> timers = output.findChildren<QTimer*>();
        const auto found = std::ranges::find_if(timers, &QTimer::isActive);
        return found != timers.end() ? *found : nullptr;
    }
};

/// It takes half a second at a time, so that no test waits for a sound to end.
class FakeStream final : public AudioStream {
public:
    explicit FakeStream(Speakers& speakers) : m_speakers(&speakers), m_number(++speakers.opened)
    {
        ++speakers.open;
    }
    ~FakeStream() override { --m_speakers->open; }
    Q_DISABLE_COPY_MOVE(FakeStream)

    [[nodiscard]] Format format() const override { return {8000, 2}; }
    [[nodiscard]] int framesWanted() const override { return 4000; }

    [[nodiscard]] bool write(std::span<const std::int16_t> samples) override
    {
        if (m_number <= m_speakers->killed)
            return false;
        if (std::ranges::any_of(samples, [](std::int16_t sample) { return sample != 0; }))
            m_speakers->heard = m_number;
        return true;
    }

private:
    Speakers* m_speakers;
    int m_number;
};

std::unique_ptr<AudioStream> Speakers::connect()
{
    ++tries;
    return isPlugged ? std::make_unique<FakeStream>(*this) : nullptr;
}

constexpr int patience = 60'000;

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void silenceLetsGoOfTheDevice()
    {
        Speakers speakers;
        speakers.output.setMusic("title", 0);
        QCOMPARE(speakers.tries, 0);
        speakers.output.play("win", 1);
        QTRY_COMPARE_WITH_TIMEOUT(speakers.open, 0, patience);
        QCOMPARE(speakers.heard, 1);
        QCOMPARE(speakers.runningTimer(), nullptr);
    }

    void musicComesBackAfterItsStreamIsKilled()
    {
        Speakers speakers;
        speakers.output.setMusic("title", 1);
        for (int stream = 1; stream <= 3; ++stream) {
            QTRY_COMPARE_WITH_TIMEOUT(speakers.heard, stream, patience);
            QCOMPARE(speakers.open, 1);
            speakers.killed = stream;
        }
    }

    void musicWaitsEverLongerForADevice()
    {
        Speakers speakers{.isPlugged = false};
        speakers.output.setMusic("title", 1);
        const int firstWait = speakers.runningTimer()->interval();
        QTRY_VERIFY_WITH_TIMEOUT(speakers.tries >= 2, patience);
        QVERIFY(speakers.runningTimer()->interval() >= 2 * firstWait);
        speakers.isPlugged = true;
        QTRY_COMPARE_WITH_TIMEOUT(speakers.heard, 1, patience);
    }

    void nothingIsTriedWhileNothingIsToBeHeard()
    {
        Speakers speakers{.isPlugged = false};
        speakers.output.play("win", 1);
        QCOMPARE(speakers.runningTimer(), nullptr);
        speakers.output.setMusic("title", 1);
        speakers.output.setMusic("title", 0);
        QCOMPARE(speakers.runningTimer(), nullptr);
    }

    void theNextEffectOpensANewStream()
    {
        Speakers speakers{.killed = 1};
        speakers.output.play("win", 1);
        QTRY_COMPARE_WITH_TIMEOUT(speakers.open, 0, patience);
        QCOMPARE(speakers.runningTimer(), nullptr);
        speakers.output.play("win", 1);
        QTRY_COMPARE_WITH_TIMEOUT(speakers.heard, 2, patience);
    }

    void whatWasCutOffIsNotPlayedLate()
    {
        Speakers speakers{.killed = 1};
        speakers.output.setMusic("title", 1);
        speakers.output.play("win", 1);
        // The device is gone for now, so that the music does not open it again.
        speakers.isPlugged = false;
        QTRY_COMPARE_WITH_TIMEOUT(speakers.open, 0, patience);
        speakers.output.setMusic("title", 0);
        speakers.isPlugged = true;
        speakers.output.play("step", 0);
        QTRY_COMPARE_WITH_TIMEOUT(speakers.open, 0, patience);
        QCOMPARE(speakers.opened, 2);
        QCOMPARE(speakers.heard, 0);
    }
};

TERCET_TEST(SoundTest)

} // namespace soundtest

#include "soundtest.moc"
