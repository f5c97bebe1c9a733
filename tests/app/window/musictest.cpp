#include "app/sound/mixer.h"
#include "app/sound/soundplayer.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTest>

#include <algorithm>
#include <set>

namespace musictest {

using namespace tercet;

namespace {

using Samples = std::vector<std::int16_t>;

constexpr int second = Mixer::clipRate;

Samples whole(const QString& name)
{
    const std::unique_ptr<SoundFile> file = SoundFile::open(name);
    return file ? file->readRest() : Samples();
}

Samples hear(Mixer& mixer, std::size_t frames)
{
    Samples samples(frames);
    mixer.fill(samples, 1);
    return samples;
}

/// Plays the tune of a world at full gain, from its start.
Mixer playing(const QString& world)
{
    Mixer mixer(Mixer::clipRate);
    mixer.setTune(Tune(SoundFile::open("music/" + world)));
    mixer.setMusicGain(1);
    return mixer;
}

int largestDifference(std::span<const std::int16_t> some, std::span<const std::int16_t> others)
{
    int largest = 0;
    for (std::size_t i = 0; i < some.size(); ++i)
        largest = std::max(largest, std::abs(some[i] - others[i]));
    return largest;
}

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

private slots:
    void eachSoundHasAFileOfItsOwn()
    {
        std::set<Samples> heard;
        for (int sound = 0; sound <= static_cast<int>(Sound::Click); ++sound) {
            const char* const name = fileNameOf(static_cast<Sound>(sound));
            const Samples samples = whole(name);
            QVERIFY2(!samples.empty() && std::ranges::max(samples) > 500 && heard.insert(samples).second,
                     name);
        }
        QCOMPARE(QDir(":/sounds").entryList(QDir::Files).size(), std::ssize(heard));
    }

    void eachWorldHasATuneOfItsOwn()
    {
        std::set<Samples> heard;
        for (const QString& world : QDir(":/worlds").entryList(QDir::Dirs)) {
            if (!QFile::exists(":/worlds/" + world + "/world.json"))
                continue;
            const Samples samples = whole("music/" + world);
            QVERIFY2(std::ssize(samples) >= 40 * second && heard.insert(samples).second, qPrintable(world));
        }
        QVERIFY(heard.size() >= 8);
    }

    void aTuneComesRoundWithoutAGap()
    {
        const Samples file = whole("music/garden");
        Mixer mixer = playing("garden");
        // Interpolation makes it one sample late.
        hear(mixer, file.size() - second + 1);
        QCOMPARE(largestDifference(hear(mixer, second), std::span(file).last(second)), 0);
        QCOMPARE(largestDifference(hear(mixer, second), file), 0);
    }

    void anotherTuneFadesInAsTheFirstFadesOut()
    {
        Mixer mixer = playing("garden");
        Mixer first = playing("garden");
        Mixer next = playing("reef");
        hear(mixer, 2 * second);
        hear(first, 2 * second);
        mixer.setTune(Tune(SoundFile::open("music/reef")));
        QVERIFY(largestDifference(hear(mixer, 100), hear(first, 100)) < 500);
        hear(mixer, (2 * second) - 100);
        hear(next, 2 * second);
        QVERIFY(hear(mixer, second) == hear(next, second));
    }

    void aTuneThatIsNotHeardIsReplacedAtOnce()
    {
        Mixer mixer = playing("garden");
        Mixer next = playing("reef");
        mixer.setTune(Tune(SoundFile::open("music/reef")));
        QVERIFY(hear(mixer, second) == hear(next, second));
    }
};

TERCET_TEST(MusicTest)

} // namespace musictest

#include "musictest.moc"
