// Prints the Sokoban table of docs/performance.md. Each figure stands beside a baseline from the same run.
#include "app/files/qttext.h"
#include "app/session/importer.h"
#include "core/sokoban/game.h"
#include "tests/bench/timing.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QProcess>

#include <algorithm>
#include <cstdio>

using namespace tercet;
using namespace tercet::test;

namespace {

/// Runs in a process of its own, so that the peak of memory is this file's.
void openOnce(const QString& path)
{
    const Window window;
    window.main().repaint();
    const double before = megabytesOf("self", "VmHWM");
    const double time = millisecondsOf([&] {
        window.main().importer().open(path);
        QCoreApplication::sendPostedEvents();
        window.main().repaint();
    });
    std::printf("%f %f", time, megabytesOf("self", "VmHWM") - before);
}

void benchOpening()
{
    const QTemporaryDir folder;
    const Pack sample = dataPack("sokoban/sets/xsokoban.txt");
    double baseline = 0;
    for (const int count : {100, 1'000, 10'000, 100'000}) {
        Pack pack{sample.mode};
        for (int i = 0; i < count; ++i)
            pack.levels.push_back(
                {.about = {"Level " + std::to_string(i)}, .rows = sample.levels[i % sample.size()].rows});
        must(writePackFile(folder.filePath("pack.sok"), pack));
        std::vector<double> times;
        double memory = 0;
        for (int run = 0; run < 5; ++run) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {folder.filePath("pack.sok")});
            child.waitForFinished();
            const QList<QByteArray> figures = child.readAll().split(' ');
            times.push_back(figures.value(0).toDouble());
            memory = figures.value(1).toDouble();
        }
        baseline = baseline == 0 ? percentile(times, 50) : baseline;
        std::printf(
            "| Open %d levels to the first page of thumbnails | %.0f ms, %.0f MB | %.1f x opening 100 |\n",
            count, percentile(times, 50), memory, percentile(times, 50) / baseline);
    }
}

void benchReach()
{
    const Pack pack = dataPack("sokoban/forms/Chrysalis07.sok");
    const auto largest = std::ranges::max_element(
        pack.levels, {}, [](const Draft& draft) { return sizeOf(draft.rows).area(); });
    const Window window;
    window.main().importer().open(dataPath("sokoban/forms/Chrysalis07.sok"),
                                  static_cast<int>(largest - pack.levels.begin()) + 1);
    QCoreApplication::sendPostedEvents();
    window.key(Qt::Key_0, Qt::ControlModifier);
    const auto& game = dynamic_cast<const sokoban::Game&>(window.attempt().game());
    std::vector<double> repaints;
    std::vector<double> clicks;
    for (const Cell cell : game.layout().size()) {
        if (!game.position().boxes[cell])
            continue;
        repaints.push_back(millisecondsOf([&] { window.main().repaint(); }));
        clicks.push_back(millisecondsOf([&] {
            window.click(cell);
            window.main().repaint();
        }));
    }
    std::ranges::sort(clicks);
    const double slow = clicks[clicks.size() * 99 / 100];
    std::printf("| Click a box of the %dx%d level and repaint, 99th percentile of its %zu boxes | %.1f ms | "
                "%.1f x a repaint alone |\n",
                game.layout().size().width, game.layout().size().height, clicks.size(), slow,
                slow / percentile(repaints, 50));
}

void benchSeeking()
{
    Random random(Seed{1});
    History walk(must(checkLevel(dataPack("sokoban/sets/xsokoban.txt"), 9)), Variant::plain, defaultSeed);
    while (walk.cursor() < 100'000) {
        const Move move = randomMove(walk.game(), random).value();
        must(walk.play({&move, 1}));
    }
    Window window;
    window.open(writeWay(walk.record(), {}));
    std::vector<double> seeks;
    for (int i = 0; i < 300; ++i) {
        seeks.push_back(millisecondsOf([&] {
            window.attempt().seek(i == 0 ? 100'000 : random.below(100'000));
            window.main().repaint();
        }));
    }
    const double whole = millisecondsOf([&] {
        std::ignore = replay(walk.record());
        window.main().repaint();
    });
    std::printf("| Seek in a 100,000-move replay and repaint, median and worst of 300 | %.1f ms, %.1f ms | "
                "%.2f x, %.2f x replaying it whole and repainting |\n",
                percentile(seeks, 50), std::ranges::max(seeks), percentile(seeks, 50) / whole,
                std::ranges::max(seeks) / whole);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (dataPath("README.md").isEmpty()) {
        std::puts("Skipped: the public test data is not here.");
    } else if (argc > 1) {
        openOnce(QApplication::arguments().at(1));
    } else {
        benchOpening();
        benchReach();
        benchSeeking();
    }
}
