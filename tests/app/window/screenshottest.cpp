#include "app/modes/sokoban/screenshot/gridview.h"
#include "app/modes/sokoban/screenshot/images.h"
#include "app/modes/sokoban/screenshot/rolebox.h"
#include "app/pages/pictureimport.h"
#include "app/session/job.h"
#include "app/widgets/numberbox.h"
#include "core/sokoban/screenshot/reader.h"
#include "tests/support/screenshots.h"
#include "tests/support/skins.h"
#include "tests/support/window.h"

#include <QMimeData>
#include <QPainter>

namespace screenshottest {

using namespace tercet;
using namespace tercet::sokoban::screenshot;
using namespace tercet::test;

constexpr const char* yard = "  ########\n"
                             "###   #  ###\n"
                             "#  $  #  ..#\n"
                             "# #$ $  *..#\n"
                             "# @  ## $  #\n"
                             "###     ####\n"
                             "  #######\n";

Screenshot shotOf(const std::string& level, int tileSide = 30, Wear wear = {})
{
    sokoban::Skin skin(sokoban::cutSkin(drawnSkin(Seed{2})).value());
    Random random(defaultSeed);
    return screenshotOf(levelOf(level), Theme(), &skin, tileSide, wear, random);
}

std::optional<Reading> readingOf(const QImage& picture, const Budget& budget = {})
{
    const QImage image = readableCopy(picture);
    return findBoard(toPixels(image), toArea(image.rect()), budget);
}

void finishReading()
{
    JobPool::shared().wait();
    QCoreApplication::sendPostedEvents();
}

/// The window with the dialog open on a picture.
struct Reader {
    explicit Reader(const PictureSource& source)
    {
        readLevelFromPicture(&window.main(), window.main().services(), source,
                             [this](const QString& level) { text = level; });
        finishReading();
    }

    [[nodiscard]] GridView& view() const { return window.named<GridView>("The picture and its grid"); }
    [[nodiscard]] QPoint placeOf(QPointF pixel) const { return view().toWidget().map(pixel).toPoint(); }

    /// Gives the first group that has one role another.
    void recast(Role from, Role to) const
    {
        for (RoleBox* const box : window.top().findChildren<RoleBox*>()) {
            if (box->accessibleName().startsWith("Group") && box->role() == from) {
                while (box->role() != to)
                    QTest::keyClick(box, box->role() < to ? Qt::Key_Down : Qt::Key_Up);
                return;
            }
        }
        throw std::runtime_error("no group has that role");
    }

    Window window;
    QString text;
};

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void ourThemesAndSkinsAreReadAtSeveralSizesAndWithNoise_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<int>("skinSeed");
        for (const char* const theme : {"dark", "light", "grey"})
            QTest::newRow(theme) << theme << 0;
        for (const int seed : {1, 2, 3})
            QTest::addRow("skin %d", seed) << "dark" << seed;
    }

    void ourThemesAndSkinsAreReadAtSeveralSizesAndWithNoise()
    {
        QFETCH(const QString, theme);
        QFETCH(const int, skinSeed);
        Theme look;
        look.load(theme);
        sokoban::Skin skin(sokoban::cutSkin(drawnSkin(static_cast<Seed>(skinSeed))).value());
        Random random(defaultSeed);
        const std::array<std::pair<int, Wear>, 4> cases{{{16, {}},
                                                         {24, {.isScaled = true, .noise = 12}},
                                                         {31, {.jpegQuality = 50}},
                                                         {40, {.isInWindow = true}}}};
        for (const auto& [side, wear] : cases) {
            const Screenshot shot =
                screenshotOf(levelOf(yard), look, skinSeed == 0 ? nullptr : &skin, side, wear, random);
            const std::optional<Reading> reading = readingOf(shot.image);
            QVERIFY2(reading && isReadRight(shot, *reading), qPrintable(QString("tiles of %1").arg(side)));
            QCOMPARE(correctionsOf(shot, *reading), 0);
        }
    }

    void oblongTilesAndAKeeperOnAGoalAreRead()
    {
        Screenshot shot = shotOf("########\n#  $ . #\n# #$$ .#\n# +  $.#\n#   #  #\n########\n");
        shot.image = shot.image.scaled(shot.image.width() * 137 / 100, shot.image.height() * 93 / 100,
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const Reading reading = readingOf(shot.image).value();
        QVERIFY(isReadRight(shot, reading));
        QVERIFY(std::abs(reading.grid.tileWidth() - 41.1) < 0.3 &&
                std::abs(reading.grid.tileHeight() - 27.9) < 0.3);
    }

    void anyPictureAndAnyGridGiveEachCellOneGroup()
    {
        Random random(defaultSeed);
        for (const Size size : {Size{1, 1}, {2, 300}, {300, 2}, {25, 25}, {160, 120}}) {
            Pixels pixels(size);
            for (const Cell at : size)
                pixels[at].green = static_cast<std::uint8_t>(random.below(256));
            std::vector<Reading> readings;
            if (const std::optional<Reading> found = findBoard(pixels, {-5, -5, 400, 400}, {}))
                readings.push_back(*found);
            for (const TileGrid& grid : {TileGrid{{0, 0, 1, 1}, {1, 1}},
                                         {{-200, -200, 900, 700}, {40, 3}},
                                         {{3, 3, 100, 90}, {12, 11}}})
                readings.push_back(readGrid(pixels, grid, {}));
            for (const Reading& reading : readings) {
                Grid<int> groups(reading.grid.size);
                for (const TileGroup& group : reading.groups) {
                    for (const Cell cell : group.cells)
                        ++groups[cell];
                }
                QVERIFY(groups == Grid<int>(reading.grid.size, 1));
            }
        }
    }

    void aSpentBudgetEndsTheSearchAndALargePictureIsShrunk()
    {
        QVERIFY(!readingOf(shotOf(yard).image, {.isCancelled = [] { return true; }}));
        QImage large(3840, 2160, QImage::Format_Mono);
        large.fill(0);
        QCOMPARE(readableCopy(large).size(), QSize(2698, 1517));
    }

    void aPictureFileOpensAsItsLevel()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("shot.jpg"), fileOf(shotOf(yard).image, "jpeg"));
        const Reader reader(folder.filePath("shot.jpg"));
        VERIFY_HAS(reader.window.texts(), "This level can be played.");
        reader.window.press("Open Level");
        QCOMPARE(reader.text, yard);
    }

    void groupsAndSingleSquaresAreCorrected()
    {
        const Screenshot shot = shotOf(yard);
        const Reader reader(shot.image);
        reader.recast(Role::BoxOnGoal, Role::Goal);
        VERIFY_HAS(reader.window.texts(), "Boxes (4) and goals (5) must be equal");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, reader.window.press("Open Level"));
        QTest::mouseClick(&reader.view(), Qt::LeftButton, {},
                          reader.placeOf(toRect(shot.grid.part({4, 2}).area).center()));
        VERIFY_HAS(reader.window.texts(), "column 5 of row 3");
        QTest::keyClick(&reader.view(), Qt::Key_Right);
        QTest::keyClick(&reader.view(), '$');
        reader.window.press("Open Level");
        QCOMPARE(reader.text, QString(yard).replace('*', '.').replace("#  $  #", "#  $ $#"));
    }

    void aFramePicksOneOfTwoBoards()
    {
        const QImage first = shotOf(yard).image;
        const char* const other = "#######\n#  .  #\n# $$ .#\n#@ $. #\n#######\n";
        QImage both(2 * first.width(), first.height(), QImage::Format_RGB32);
        both.fill(first.pixel(0, 0));
        QPainter painter(&both);
        painter.drawImage(0, 0, first);
        painter.drawImage(first.width() + 7, 0, shotOf(other, 36).image);
        painter.end();
        const Reader reader(both);
        reader.window.press("Adjust Grid");
        const QPoint end = reader.placeOf(both.rect().bottomRight());
        QTest::mousePress(&reader.view(), Qt::LeftButton, {}, reader.placeOf(QPointF(first.width(), 0)));
        QTest::mouseMove(&reader.view(), end);
        QTest::mouseRelease(&reader.view(), Qt::LeftButton, {}, end);
        finishReading();
        reader.window.press("Open Level");
        QCOMPARE(reader.text, other);
    }

    void aGridIsSetByItsNumbers()
    {
        // Without its outer walls, nothing encloses the board.
        const Screenshot shot = shotOf("########\n#  .   #\n# $$#. #\n#@ $.  #\n#  #   #\n########\n");
        const Reader reader(shot.image.copy(toRect(shot.grid.part({1, 1}, {6, 4}).area).toRect()));
        if (reader.window.texts().contains("Check what each group"))
            reader.window.press("Adjust Grid");
        for (const auto& [name, value] : {std::pair("Left", 0),
                                          {"Top", 0},
                                          {"Right", 180},
                                          {"Bottom", 120},
                                          {"Columns", 6},
                                          {"Rows", 4}}) {
            reader.window.named<NumberBox>(name).setNumber(value);
            finishReading();
        }
        reader.window.press("Open Level");
        QCOMPARE(reader.text, "  .\n $$#.\n@ $.\n  #\n");
    }

    void whatHoldsNoBoardOrNoPictureIsSaidSo()
    {
        QImage plain(300, 200, QImage::Format_RGB32);
        plain.fill(Qt::white);
        VERIFY_HAS(Reader(plain).window.texts(), "No board was found");
        VERIFY_HAS(Reader(QImage()).window.notice(), "empty or damaged");
        const QTemporaryDir folder;
        writeFile(folder.filePath("cut.png"), fileOf(shotOf(yard).image, "png").left(300));
        VERIFY_HAS(Reader(folder.filePath("cut.png")).window.notice(),
                   "cut.png: the picture is damaged or cut short.");
    }

    void onlyPicturesAreTakenFromAPasteOrADrop()
    {
        const QTemporaryDir folder;
        const auto isTaken = [&](const QByteArray& bytes) {
            writeFile(folder.filePath("file"), bytes);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(folder.filePath("file"))});
            return pictureIn(data).has_value();
        };
        QVERIFY(isTaken(fileOf(drawnSkin(defaultSeed), "bmp")));
        QVERIFY(!isTaken(QByteArray("BM's first level\n") + yard));
        QVERIFY(!isTaken(QByteArray("P1\n") + yard));
        QMimeData data;
        data.setImageData(drawnSkin(defaultSeed));
        data.setText("shot.png");
        QVERIFY(pictureIn(data));
        data.setText(yard);
        QVERIFY(!pictureIn(data));
    }
};

TERCET_TEST(ScreenshotTest)

} // namespace screenshottest

#include "screenshottest.moc"
