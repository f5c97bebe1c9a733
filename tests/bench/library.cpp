// bench-library TERCET: prints the library's table of docs/performance.md. It needs a screen of its own: see
// library.sh.

#include "app/pages/levelpage.h"
#include "app/storage/libraryindex.h"
#include "tests/bench/launch.h"
#include "tests/support/libraries.h"
#include "tests/support/window.h"

#include <cstdio>
#include <filesystem>

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr int libraryFiles = 1200;
constexpr int libraryLevels = 100'000;

struct Wait {
    double milliseconds = 0;
    /// The longest time for which the window took no event.
    double longestStall = 0;
};

Wait waitFor(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    Wait wait;
    wait.milliseconds = millisecondsOf([&] {
        wait.longestStall = millisecondsOf(start);
        while (!isDone()) {
            wait.longestStall =
                std::max(wait.longestStall, millisecondsOf([] { QCoreApplication::processEvents(); }));
            QThread::msleep(1);
        }
    });
    return wait;
}

void benchImport(Window& window)
{
    writeCollections(window.path("collections"), libraryFiles, libraryLevels);
    const double reading = millisecondsOf([&] {
        const Pack pack = must(readSource(window.path("collections"))).document.pack;
        for (int index = 0; index < pack.size(); ++index)
            std::ignore = must(checkLevel(pack, index))->id();
    });
    const Wait import = waitFor([&] { window.drop(window.path("collections")); },
                                [&] { return !window.main().importer().isBusy(); });
    std::printf("| Importing 1,200 files with 100,000 levels | %.1f s | %.1f x reading and checking them, "
                "which takes %.1f s |\n",
                import.milliseconds / 1000, import.milliseconds / reading, reading / 1000);
    std::printf("| The window's longest stall meanwhile | %.0f ms | |\n", import.longestStall);
    window.press("Close");
    waitFor([] {}, [&] { return !window.profile().library().index().isBusy(); });
}

void benchBrowsing(Window& window)
{
    window.relaunch();
    const Wait counted = waitFor([&] { window.main().pages().showLibrary(); },
                                 [&] { return !window.profile().library().index().isBusy(); });
    std::printf("| Opening the library after a start, until every pack is counted | %.0f ms | the longest "
                "stall is %.0f ms |\n",
                counted.milliseconds, counted.longestStall);
    window.main().pages().showLevels().searchAllPacks();
    std::vector<double> keys;
    for (const QChar letter : QString("author 42 room 9")) {
        keys.push_back(millisecondsOf([&] {
            window.type(letter);
            QCoreApplication::processEvents();
        }));
    }
    std::printf("| A key typed into a search of all packs, with the cards drawn | %.0f ms | the slowest "
                "takes %.0f ms |\n",
                percentile(keys, 50), std::ranges::max(keys));
}

void benchLaunches(const QString& tercet, const QString& before, const QString& profile, const QString& file)
{
    for (const QStringList& opened : {QStringList(), QStringList{file}}) {
        std::array<std::vector<double>, 2> times;
        for (int run = 0; run < 21; ++run) {
            times[0].push_back(launch(tercet, QStringList{"--profile", before} + opened, 400).milliseconds);
            times[1].push_back(launch(tercet, QStringList{"--profile", profile} + opened, 400).milliseconds);
        }
        std::printf("| Launch to %s afterwards | %.0f ms | %.2f x the %.0f ms without that library |\n",
                    opened.isEmpty() ? "the home page" : "a level of a file", percentile(times[1], 50),
                    percentile(times[1], 50) / percentile(times[0], 50), percentile(times[0], 50));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Window window;
    const QString profile = window.profile().folder().path();
    // The baseline is the same profile, with the same place for the window, before the import.
    window.relaunch([&] {
        std::filesystem::copy(QDir(profile).filesystemPath(), QDir(window.path("before")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
    });
    benchImport(window);
    benchBrowsing(window);
    window.relaunch([&] {
        QCoreApplication::processEvents();
        benchLaunches(QApplication::arguments().value(1), window.path("before"), profile,
                      window.path("collections/part 1/1.sok"));
    });
}
