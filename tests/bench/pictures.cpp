// Prints how often a level is read rightly from a picture: the table of docs/pictures.md.
//
//   bench-pictures [--tuning] [--levels N] [--skins FOLDER] [--keep FOLDER]
//   bench-pictures FILE...
//
// --tuning takes the levels and looks that the costs were tuned on, instead of those that are held out.
// --skins takes the looks from a folder of skins. --keep saves the pictures that are misread. Files are read
// and printed.
#include "app/modes/sokoban/screenshot/images.h"
#include "app/scene/theme.h"
#include "core/base/text.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/screenshot/reader.h"
#include "tests/support/samples.h"
#include "tests/support/screenshots.h"
#include "tests/support/skins.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

#include <cstdio>

using namespace tercet;
using namespace tercet::test;
using namespace tercet::sokoban::screenshot;

namespace {

struct BoardStyle {
    QString name;
    /// Of the table's row.
    QString kind;
    QString theme = defaultTheme;
    std::unique_ptr<sokoban::Skin> skin;
};

struct Tally {
    int pictures = 0;
    int right = 0;
    int oneOrTwo = 0;
    int more = 0;
    int wrongGrid = 0;
};

std::vector<BoardStyle> stylesFor(bool isTuning, const QString& folder)
{
    std::vector<BoardStyle> styles;
    if (!folder.isEmpty()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            if (auto tiles = sokoban::readSkin(readFile(file.filePath())))
                styles.push_back({file.fileName(), file.fileName(), defaultTheme,
                                  std::make_unique<sokoban::Skin>(*tiles)});
            else
                std::printf("%s: %s\n", qPrintable(file.fileName()), qPrintable(tiles.error()));
        }
        return styles;
    }
    for (const QString& theme : isTuning ? QStringList{"dark"} : QStringList{"dark", "light", "grey"})
        styles.push_back({theme, theme + " theme", theme});
    for (std::uint32_t i = 0; i < 6; ++i) {
        const std::uint32_t seed = (isTuning ? 1 : 101) + i;
        styles.push_back({QString("skin%1").arg(seed), "drawn skins", defaultTheme,
                          std::make_unique<sokoban::Skin>(sokoban::cutSkin(drawnSkin(Seed{seed})).value())});
    }
    return styles;
}

std::vector<LevelPtr> levelsFor(bool isTuning)
{
    std::vector<LevelPtr> levels;
    for (const QString& name : isTuning ? QStringList{"microban-1", "sasquatch-1"}
                                        : QStringList{"microban-2", "sasquatch-3", "xsokoban"}) {
        for (const Draft& draft : dataPack("sokoban/sets/" + name + ".txt").levels)
            levels.push_back(must(sokoban::mode().check(draft, 1)));
    }
    return levels;
}

std::optional<Reading> readingOf(const QImage& picture)
{
    const QImage image = readableCopy(picture);
    return findBoard(toPixels(image), toArea(image.rect()), {});
}

void print(const std::optional<Reading>& reading)
{
    if (!reading) {
        std::puts("no board");
        return;
    }
    const TileGrid& grid = reading->grid;
    std::printf("at %.1f, %.1f, tiles of %.2f x %.2f, %zu groups\n%s\n", grid.area.left, grid.area.top,
                grid.tileWidth(), grid.tileHeight(), reading->groups.size(),
                join(xsbOf(reading->roles()), "\n").c_str());
}

/// Returns which column of the table the picture counts for.
int Tally::* outcomeOf(const Screenshot& shot)
{
    const std::optional<Reading> reading = readingOf(shot.image);
    if (reading && isReadRight(shot, *reading))
        return &Tally::right;
    const std::optional<int> corrections = reading ? correctionsOf(shot, *reading) : std::nullopt;
    if (!corrections)
        return &Tally::wrongGrid;
    return *corrections <= 2 ? &Tally::oneOrTwo : &Tally::more;
}

void measure(const QCommandLineParser& options)
{
    const std::array<std::pair<QString, Wear>, 6> wears{
        {{"clean", {}},
         {"window", {.isInWindow = true}},
         {"scaled", {.isScaled = true}},
         {"noise", {.noise = 16}},
         {"jpeg", {.jpegQuality = 50}},
         {"window, scaled, noise, jpeg", {true, true, 8, 70}}}};
    const std::vector<LevelPtr> levels = levelsFor(options.isSet("tuning"));
    Random random(defaultSeed);
    std::map<QString, Tally> tallies;
    Theme theme;
    int number = 0;
    for (const BoardStyle& style : stylesFor(options.isSet("tuning"), options.value("skins"))) {
        theme.load(style.theme);
        for (int i = 0; i < options.value("levels").toInt() * 3 * std::ssize(wears); ++i) {
            const int side = std::array{16, 24, 40}[i % 3];
            const auto& [wearName, wear] = wears[(i / 3) % wears.size()];
            const Screenshot shot = screenshotOf(levels[random.below(static_cast<int>(levels.size()))], theme,
                                                 style.skin.get(), side, wear, random);
            int Tally::* const outcome = outcomeOf(shot);
            for (const QString& row : {QString("all"), "look: " + style.kind, "wear: " + wearName,
                                       QString("tile: %1").arg(side)}) {
                ++tallies[row].pictures;
                ++(tallies[row].*outcome);
            }
            if (++number; outcome != &Tally::right && options.isSet("keep"))
                shot.image.save(options.value("keep") +
                                QString("/%1-%2-%3.png")
                                    .arg(number, 3, 10, QChar('0'))
                                    .arg(outcome == &Tally::wrongGrid ? "grid" : "roles")
                                    .arg(qRound(shot.grid.tileWidth())));
        }
    }
    std::puts(
        "| | Pictures | Wholly right | 1 or 2 corrections | More | Grid wrong |\n|---|---|---|---|---|---|");
    for (const auto& [row, tally] : tallies)
        std::printf("| %s | %d | %d (%.0f%%) | %d | %d | %d |\n", qPrintable(row), tally.pictures,
                    tally.right, 100.0 * tally.right / tally.pictures, tally.oneOrTwo, tally.more,
                    tally.wrongGrid);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser options;
    options.addOptions({QCommandLineOption("tuning"),
                        {"levels", "For each look, size and wear.", "N", "3"},
                        {"skins", "Other looks.", "FOLDER"},
                        {"keep", "For misread pictures.", "FOLDER"}});
    options.process(application);
    for (const QString& file : options.positionalArguments()) {
        std::printf("%s: ", qPrintable(file));
        const QImage picture(file);
        print(picture.isNull() ? std::nullopt : readingOf(picture));
    }
    if (options.positionalArguments().isEmpty())
        measure(options);
}
