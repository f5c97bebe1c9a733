#include "app/modes/sokoban/skin/boardlook.h"
#include "app/play/commands.h"
#include "app/scene/stage.h"
#include "tests/support/skins.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QDir>
#include <QPainter>
#include <QTabWidget>

namespace skintest {

using namespace tercet;
using namespace tercet::sokoban;
using namespace tercet::test;

constexpr int side = 32;

/// The colour that says which tile of the sheet something comes from.
QColor colorAt(int column, int row)
{
    return {20 + (30 * column), 20 + (23 * row), 90};
}

/// Each tile has its own colour. Keepers and boxes are a square in the middle of the floor or the goal.
QImage codedSkin(int columns, int rows, QSize tile = {side, side})
{
    QImage skin(columns * tile.width(), rows * tile.height(), QImage::Format_ARGB32);
    QPainter painter(&skin);
    for (const Cell at : Size{columns, rows}) {
        const QRect rect({at.x * tile.width(), at.y * tile.height()}, tile);
        const bool isPiece = at.y >= 4 || (at.y < 2 && at.x > 0);
        painter.fillRect(rect, isPiece ? colorAt(0, at.y % 2) : colorAt(at.x, at.y));
        painter.fillRect(rect - QMargins(6, 6, 6, 6), colorAt(at.x, at.y));
    }
    painter.end();
    return skin;
}

QColor middleOf(const QImage& tile)
{
    return tile.pixelColor(tile.rect().center());
}

/// Of a skin's ground, at 32 pixels a cell. A space is floor, and a hyphen is outside.
QImage groundImage(const QImage& sheet, const Rows& rows)
{
    Skin skin(cutSkin(sheet).value());
    Grid<Plot> plots(sizeOf(rows));
    for (const Cell cell : plots.size())
        plots[cell] = {rows[cell.y][cell.x] == '#', rows[cell.y][cell.x] == ' '};
    QImage image(plots.size().width * side, plots.size().height * side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintGround(painter, skin.groundOf(plots), Theme(), {side}, image.rect());
    painter.end();
    return image;
}

/// What the stage shows at a place, in cells.
QColor shownAt(const Window& window, QPointF place)
{
    QImage image(1, 1, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    window.stage().render(&painter, image.rect(),
                          {(place * window.stage().scale().cell).toPoint(), QSizeF(1, 1)});
    painter.end();
    return image.pixelColor(0, 0);
}

void openSkinTab(const Window& window)
{
    window.main().services().commands.trigger("settings");
    auto* const tabs = window.top().findChild<QTabWidget*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == "Sokoban")
            tabs->setCurrentIndex(tab);
    }
}

void addSkin(const Window& window, const QString& name, const QByteArray& bytes)
{
    writeFile(window.path(name), bytes);
    window.press("Add Skin");
    window.chooseFile(window.path(name));
    window.waitForDisk();
}

constexpr const char* hall = "#######\n#@$ . #\n#  $. #\n#######\n";

class SkinTest : public QObject {
    Q_OBJECT

private slots:
    void eachLayoutGivesItsTiles_data()
    {
        QTest::addColumn<QImage>("sheet");
        QTest::addColumn<bool>("hasFacings");
        QTest::newRow("4 x 4") << codedSkin(4, 4) << false;
        QTest::newRow("4 x 4, oblong") << codedSkin(4, 4, {39, 29}) << false;
        QTest::newRow("4 x 6") << codedSkin(4, 6) << true;
        QTest::newRow("4 x 8") << codedSkin(4, 8) << true;
        QTest::newRow("7 x 8, animated") << codedSkin(7, 8) << false;
        QTest::newRow("8 x 8, as square as 4 x 4") << codedSkin(8, 8) << false;
        QTest::newRow("7 x 10") << codedSkin(7, 10) << true;
    }

    void eachLayoutGivesItsTiles()
    {
        QFETCH(const QImage, sheet);
        QFETCH(const bool, hasFacings);
        const SkinTiles tiles = cutSkin(sheet).value();
        QCOMPARE(middleOf(tiles.floor), colorAt(0, 0));
        QCOMPARE(middleOf(tiles.goal), colorAt(0, 1));
        QCOMPARE(middleOf(tiles.box), colorAt(2, 0));
        QCOMPARE(middleOf(tiles.boxOnGoal), colorAt(2, 1));
        int column = 0;
        for (const Direction way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
            QCOMPARE(middleOf(tiles.keeper[indexOf(way)]), hasFacings ? colorAt(column, 4) : colorAt(1, 0));
            QCOMPARE(middleOf(tiles.keeperOnGoal[indexOf(way)]),
                     hasFacings ? colorAt(column, 5) : colorAt(1, 1));
            ++column;
        }
    }

    void piecesLeaveTheirBackgroundBehind()
    {
        for (const char* const format : {"png", "bmp", "jpeg"}) {
            const SkinTiles tiles = readSkin(fileOf(drawnSkin(Seed{1}), format, 95)).value();
            for (const QImage& piece : {tiles.box, tiles.boxOnGoal, tiles.keeper[0], tiles.keeperOnGoal[3]}) {
                QVERIFY2(piece.pixelColor(1, 1).alpha() == 0, format);
                QVERIFY2(middleOf(piece).alpha() == 255, format);
            }
        }
        for (const QColor key : {QColor(Qt::magenta), QColor(Qt::transparent)}) {
            QImage sheet = codedSkin(4, 4);
            for (const Cell at : Size{3 * side, 2 * side}) {
                if (sheet.pixelColor(side + at.x, at.y) == colorAt(0, at.y / side))
                    sheet.setPixelColor(side + at.x, at.y, key);
            }
            const SkinTiles tiles = cutSkin(sheet).value();
            QCOMPARE(tiles.boxOnGoal.pixelColor(1, 1).alpha(), 0);
            QCOMPARE(middleOf(tiles.boxOnGoal), colorAt(2, 1));
        }
    }

    void aKeeperThatOnlyFacesUpIsTurned()
    {
        QImage sheet = codedSkin(4, 6);
        QPainter painter(&sheet);
        painter.fillRect(12, (4 * side) + 6, 8, 4, Qt::red);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(side, 4 * side, 3 * side, 2 * side, Qt::black);
        painter.end();
        QCOMPARE(cutSkin(sheet)->keeper[indexOf(Direction::Right)].pixelColor(side - 8, side / 2),
                 QColor(Qt::red));
    }

    void eachQuarterOfAWallFollowsItsNeighbours()
    {
        const QImage image = groundImage(codedSkin(4, 4), {"### #", "##   ", "#    "});
        const auto quarter = [&](int x, int y) {
            return image.pixelColor((x * side / 2) + 8, (y * side / 2) + 8);
        };
        const QColor lone = colorAt(1, 3);
        const QColor across = colorAt(1, 2);
        const QColor upright = colorAt(0, 3);
        QCOMPARE(quarter(0, 0), lone);
        QCOMPARE(quarter(1, 0), across);
        QCOMPARE(quarter(0, 1), upright);
        QCOMPARE(quarter(3, 1), colorAt(0, 2));
        QCOMPARE(quarter(5, 0), lone);
        QCOMPARE(quarter(9, 1), lone);
        for (const Cell at : Size{2, 2})
            QCOMPARE(quarter(1 + at.x, 1 + at.y), colorAt(2, 2));
        QCOMPARE(quarter(7, 3), colorAt(0, 0));
    }

    void outerWallsAreTrimmedAsTheSettingsTileSays()
    {
        QImage sheet = codedSkin(4, 4);
        QPainter painter(&sheet);
        // 3 pixels from the left, and 5 from the bottom.
        painter.fillRect((3 * side) + 1, (4 * side) - 2, 3, 1, Qt::white);
        painter.fillRect((4 * side) - 6, (4 * side) - 1, 5, 1, Qt::white);
        painter.end();
        QCOMPARE(cutSkin(sheet)->outerTrim, QMargins(3, 0, 0, 5));
        const QImage image = groundImage(sheet, {"-# #"});
        const auto shows = [&](int x, int y) { return image.pixelColor(x, y).alpha() == 255; };
        QVERIFY(!shows(side + 2, 0) && shows(side + 3, 0));
        QVERIFY(shows(side + 9, side - 6) && !shows(side + 9, side - 5));
        QVERIFY(shows(3 * side, 0));
    }

    void whatIsNoSkinGetsItsCause()
    {
        QImage plain(128, 128, QImage::Format_RGB32);
        plain.fill(Qt::blue);
        QImage noise = plain;
        Random random(defaultSeed);
        for (const Cell at : Size{128, 128})
            noise.setPixel(at.x, at.y, static_cast<QRgb>(random.next()));
        QImage huge(4100, 8, QImage::Format_Mono);
        huge.fill(0);
        VERIFY_HAS(readSkin("#####").error(), "no PNG, BMP or JPEG");
        VERIFY_HAS(readSkin(fileOf(noise, "png").left(200)).error(), "damaged");
        VERIFY_HAS(readSkin(fileOf(huge, "png")).error(), "4100 x 8 pixels, and the limit is 4096");
        VERIFY_HAS(cutSkin(plain.copy(0, 0, 127, 90)).error(), "127 x 90 pixels do not divide");
        VERIFY_HAS(cutSkin(plain).error(), "the keeper, in column 2 of row 1, cannot be told from the floor");
        VERIFY_HAS(cutSkin(noise).error(), "do not show a keeper and a box");
    }

    void anAddedSkinDressesTheBoardAndIsRemembered()
    {
        Window window;
        window.open(hall);
        const QImage ownBox = window.theme().pixmap({"box"}, 40, 1).toImage();
        openSkinTab(window);
        addSkin(window, "Coded.bmp", fileOf(codedSkin(4, 6), "bmp"));
        QCOMPARE(window.named<QComboBox>("Skin").currentText(), "Coded");
        window.press("Close");
        QCOMPARE(shownAt(window, {3.5, 1.5}), colorAt(0, 0));
        QCOMPARE(window.theme().pixmap({"box"}, 40, 1).toImage(), ownBox);

        QVERIFY(QFile::remove(window.path("Coded.bmp")));
        window.relaunch();
        window.open(hall);
        window.arrows("r");
        window.advance(50);
        // Half-way, the box is in neither cell's middle.
        QCOMPARE(shownAt(window, {3, 1.5}), colorAt(2, 0));
        window.arrows("r");
        window.settle();
        QCOMPARE(shownAt(window, {4.5, 1.5}), colorAt(2, 1));

        openSkinTab(window);
        window.named<QComboBox>("Skin").setFocus();
        window.key(Qt::Key_Up);
        QCOMPARE(window.sprites(), window.freshSprites());
        QVERIFY(shownAt(window, {1.5, 2.5}) != colorAt(0, 0));
    }

    void theKeeperFacesTheWayItWalksInATurnedView()
    {
        Window window;
        openSkinTab(window);
        addSkin(window, "coded.png", fileOf(codedSkin(4, 6), "png"));
        window.press("Close");
        window.open("#####\n#@. #\n# $ #\n#   #\n#####\n");
        window.arrows("r");
        window.settle();
        QCOMPARE(shownAt(window, {2.5, 1.5}), colorAt(3, 5));
        window.main().services().commands.trigger("rotateView");
        QCOMPARE(shownAt(window, {3.5, 2.5}), colorAt(2, 5));
    }

    void skinsOfOneNameAreKeptApartAndBadOnesAreNotCopied()
    {
        const Window window;
        const auto files = [&] {
            return QDir(window.profile().skinFolder()).entryList(QDir::Files).join('|');
        };
        openSkinTab(window);
        for (const int rows : {4, 6, 4})
            addSkin(window, "a.png", fileOf(codedSkin(4, rows), "png"));
        QCOMPARE(files(), "a (2).png|a.png");
        addSkin(window, "notes.png", "#####");
        VERIFY_HAS(window.texts(), "notes.png is no skin: it is no PNG, BMP or JPEG picture.");
        window.press("Close");
        window.press("Remove");
        window.press("Remove");
        window.waitForDisk();
        QCOMPARE(files(), "a (2).png");
        QCOMPARE(window.profile().settings().get(skinSetting), "");
    }

    void aLostSkinLeavesTheThemesLookAndIsNamedInTheSettings()
    {
        Window window;
        window.profile().settings().set(skinSetting, "gone.png");
        window.open(hall);
        QCOMPARE(window.sprites(), window.freshSprites());
        openSkinTab(window);
        VERIFY_HAS(window.texts(), "gone.png");
    }
};

TERCET_TEST(SkinTest)

} // namespace skintest

#include "skintest.moc"
