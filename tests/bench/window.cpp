// bench-window [TERCET KDIAMOND]: prints the window's table of docs/performance.md. It needs a screen of its
// own: see window.sh.

#include "tests/support/window.h"
#include "app/files/qttext.h"
#include "app/play/lesson.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/session/importer.h"
#include "app/session/session.h"
#include "app/storage/scorefile.h"
#include "tests/bench/launch.h"
#include "tests/support/gems.h"

#include <QGraphicsPixmapItem>

#include <cstdio>

using namespace tercet;
using namespace tercet::test;

namespace {

void fillProfile(const QString& folder)
{
    Profile profile(folder, {});
    std::vector<NewScore> scores;
    for (int number = 0; number < 50; ++number) {
        QByteArray text;
        for (int index = 1; index <= 100; ++index)
            text += "#@$." + QByteArray(index, ' ') + "#\n#" + QByteArray(number + 1, ' ') + "#\n\n";
        const OpenPackPtr pack = profile.library().add(must(readSource(text, {}, {})));
        for (int game = 0; game < 200; ++game)
            scores.push_back(
                {.record = played(must(pack->level(game / 2)), game % 2 == 0 ? "R" : "duR").record});
    }
    if (profile.addScores(scores) != 10'000)
        throw std::runtime_error("the scores were not stored");
}

void benchLaunch(const QString& tercet, const QString& peer)
{
    const QTemporaryDir folder;
    fillProfile(folder.filePath("full"));
    std::array<std::vector<double>, 4> times;
    for (int run = 0; run < 15; ++run) {
        times[0].push_back(launch(peer, {}, 400).milliseconds);
        times[1].push_back(launch(tercet, {"--profile", folder.filePath("new")}, 400).milliseconds);
        times[2].push_back(launch(tercet, {"--profile", folder.filePath("full")}, 400).milliseconds);
        ScoreFile held(scoresPathIn(folder.filePath("full")));
        must(held.open());
        must(held.database().execute("BEGIN EXCLUSIVE"));
        times[3].push_back(launch(tercet, {"--profile", folder.filePath("full")}, 400).milliseconds);
    }
    const double baseline = percentile(times[0], 50);
    constexpr std::array cases{"", ", with 10,000 scores and 50 packs",
                               ", with those scores locked by another program"};
    for (const int i : {1, 2, 3})
        std::printf("| Launch to a painted home page%s | %.0f ms | %.2f x KDiamond's %.0f ms |\n",
                    cases[i - 1], percentile(times[i], 50), percentile(times[i], 50) / baseline, baseline);
    const double theirs = launch(peer, {}, 5000).megabytes;
    const double ours =
        launch(tercet, {"--profile", folder.filePath("new"), sourcePath("tests/golden/match3-endless.way")},
               5000)
            .megabytes;
    std::printf("| Resident memory in play | %.0f MB | %.2f x KDiamond's %.0f MB |\n", ours, ours / theirs,
                theirs);
}

double frameOf(const std::function<void()>& change)
{
    return millisecondsOf([&] {
        // Timers go first and only once, or the animator's own could add a second painting to the frame.
        QCoreApplication::processEvents();
        change();
        // One round tells the view what has changed, and the next paints it.
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
    });
}

/// A plain scene of pixmaps that all move a pixel in each frame.
double bareFrame(const QPixmap& pixmap, int count)
{
    QGraphicsScene scene(0, 0, 1900, 1060);
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    const int columns = 1880 / pixmap.width();
    for (int i = 0; i < count; ++i)
        scene.addPixmap(pixmap)->setPos(i % columns * pixmap.width(),
                                        i / columns % (1050 / pixmap.height()) * pixmap.height());
    QGraphicsView view(&scene);
    view.setViewportUpdateMode(QGraphicsView::BoundingRectViewportUpdate);
    view.setGeometry(0, 0, 1920, 1080);
    view.show();
    std::ignore = QTest::qWaitForWindowExposed(&view);
    const QList<QGraphicsItem*> items = scene.items();
    std::vector<double> frames;
    for (int frame = 0; frame < 500; ++frame) {
        frames.push_back(frameOf([&] {
            for (QGraphicsItem* const item : items)
                item->moveBy(frame % 2 == 0 ? 1 : -1, 0);
        }));
    }
    return percentile(frames, 99);
}

void report(const char* task, const Window& window, const std::vector<double>& frames, Art art, int pixmaps)
{
    const double bare = bareFrame(window.theme().pixmap(art, window.stage().scale().cell, 1), pixmaps);
    std::printf("| 99th-percentile frame %s | %.1f ms | %.2f x a bare scene of %d pixmaps |\n", task,
                percentile(frames, 99), percentile(frames, 99) / bare, pixmaps);
}

void fillScreen(const Window& window)
{
    window.profile().settings().set(lessonsSetting, false);
    window.main().setGeometry(0, 0, 1920, 1080);
    QTest::qWait(300);
    if (!QTest::qWaitFor([&] { return window.main().services().scenery.isReady(); }, 30'000))
        throw std::runtime_error("the scenery is not rendered");
    // It fades in.
    QTest::qWait(500);
}

/// Two rainbows clear the whole board, which fills up with only three colours.
void benchCascade(int side, const char* task)
{
    Window window;
    QStringList rows(side, QString(side, '?'));
    rows[side / 2].replace(0, 2, "**");
    window.open(gemPack(rows.join('/'), "'colors': 3, 'seed': 1, 'goals': [{'score': 999999999}]"));
    fillScreen(window);
    std::vector<double> frames;
    std::ptrdiff_t sprites = 0;
    window.drag({0, side / 2}, {1, side / 2});
    while (!window.stage().animator().idle()) {
        frames.push_back(frameOf([&] { window.advance(16); }));
        sprites = std::max<std::ptrdiff_t>(
            sprites, std::ranges::count_if(window.stage().sprites(), &Sprite::isVisible));
    }
    report(task, window, frames, {"gem-0"}, static_cast<int>(sprites) + (side * side));
}

void benchScrolling()
{
    Window window;
    std::string board;
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x)
            board +=
                x + y == 0 ? '@' : "#  *    "[x % 2 == 1 && y % 2 == 1 ? ((x * 7) + (y * 3)) / 2 % 4 : 4];
        board += '\n';
    }
    window.open(jsonPack("sokoban", "\"tiles\": [\"" +
                                        toQt(board).trimmed().replace('\n', "\",\"").toStdString() + "\"]"));
    fillScreen(window);
    window.arrows(QString("r").repeated(60) + QString("d").repeated(40));
    window.settle();
    std::vector<double> frames;
    for (int step = 0; step < 150; ++step) {
        window.arrows(step / 10 % 2 == 0 ? "r" : "d");
        while (!window.stage().animator().idle())
            frames.push_back(frameOf([&] { window.advance(16); }));
    }
    const QSizeF cells = QSizeF(window.main().pages().boardOnShow()->size()) / window.stage().scale().cell;
    report("scrolling a 256x256 Sokoban board", window, frames, {"box"},
           qRound(cells.width() * cells.height()));
}

void benchGrowth()
{
    constexpr int moves = 10'000;
    const Window window;
    const SideGame game = (*window.main().services().modes.begin())->sideGames().front();
    window.main().session().play(game);
    Random random(defaultSeed);
    const auto growth = [](const std::function<void()>& move) {
        // The first moves fill the caches and the pool.
        double before = 0;
        for (int i = -1000; i < moves; ++i) {
            before = i == 0 ? megabytesOf("self", "VmRSS") : before;
            move();
        }
        return megabytesOf("self", "VmRSS") - before;
    };
    History history(game.level, game.variant, defaultSeed);
    const double alone =
        growth([&] { must(history.play(Moves{randomMove(history.game(), random).value()})); });
    const double whole = growth([&] {
        window.attempt().play(randomMove(window.attempt().game(), random).value());
        window.advance(300);
        QCoreApplication::processEvents();
        window.settle();
    });
    std::printf(
        "| Growth in 10,000 moves of automatic play | %.1f MB | a history of as many alone takes %.1f MB |\n",
        whole, alone);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    // It comes first, or memory that has been freed would hide the growth.
    benchGrowth();
    if (argc == 3)
        benchLaunch(QApplication::arguments()[1], QApplication::arguments()[2]);
    benchCascade(9, "in the heaviest cascade on 9x9");
    benchCascade(32, "in the heaviest cascade on 32x32");
    benchScrolling();
}
