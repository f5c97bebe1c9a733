#include "app/scene/theme.h"
#include "app/scene/world.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>
#include <QTest>

#include <algorithm>
#include <array>
#include <list>

namespace picturestest {

using namespace tercet;

QImage rendered(const Theme& theme, const QString& name)
{
    // A theme's cache keeps views of the names.
    static std::list<std::string> names;
    return theme.pixmap({names.emplace_back(name.toStdString())}, 100, 1).toImage();
}

/// The commonest grey in a part of a picture.
int shadeOf(const Theme& theme, const QString& name, const QRect& part)
{
    const QImage image = rendered(theme, name).copy(part);
    std::array<int, 256> counts{};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            counts.at(qGray(image.pixel(x, y))) += qAlpha(image.pixel(x, y)) / 255;
    }
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

int leastGap(QList<int> shades)
{
    std::ranges::sort(shades);
    int least = 255;
    for (qsizetype i = 1; i < shades.size(); ++i)
        least = std::min(least, shades[i] - shades[i - 1]);
    return least;
}

bool coversItsCanvas(const QString& path)
{
    QImage image(160, 100, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QSvgRenderer picture(path);
    QPainter painter(&image);
    picture.render(&painter);
    painter.end();
    return picture.viewBoxF().size() == worldSize &&
           image == image.convertToFormat(QImage::Format_RGB32).convertToFormat(image.format());
}

/// The bundled pictures of worlds and themes.
class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void everyWorldHasItsPicturesAndALaneOfItsOwn()
    {
        const Theme theme;
        QStringList ids = QDir(":/worlds").entryList();
        QVERIFY(ids.removeOne("drift") && ids.removeOne("title"));
        QCOMPARE(ids.size(), 10);
        QList<QPolygonF> lanes;
        for (const QString& id : ids) {
            const World& world = worldNamed(id);
            QVERIFY2(!world.name().isEmpty(), qPrintable(id));
            QVERIFY2(coversItsCanvas(world.pathOf("backdrop.svg")), qPrintable(id));
            QVERIFY2(coversItsCanvas(world.pathOf("map.svg")), qPrintable(id));
            QVERIFY2(!theme.pathOf({"keepsake-" + id.toStdString()}).isEmpty(), qPrintable(id));
            for (const Drift& drift : world.drift)
                QVERIFY2(QSvgRenderer(drift.picture).isValid(), qPrintable(drift.picture));
            QCOMPARE(world.map.stops.size(), 10U);
            QVERIFY(std::ranges::is_sorted(world.map.stops) &&
                    world.map.stops.back() < world.map.lane.size());
            QVERIFY2(!lanes.contains(world.map.lane), qPrintable(id));
            lanes.append(world.map.lane);
        }
    }

    void inTheGreyThemeEachColourHasOneShadeOfItsOwn()
    {
        Theme theme;
        QCOMPARE(theme.load("grey"), QStringList());
        QList<int> shades;
        for (int color = 0; color < 10; ++color) {
            shades.append(shadeOf(theme, QString("block-%1").arg(color), {10, 10, 80, 80}));
            for (const char* const special : {"", "-row", "-column", "-wrapped", "-flyer"})
                QCOMPARE(shadeOf(theme, QString("gem-%1%2").arg(color).arg(special), {35, 40, 30, 30}),
                         shades.back());
        }
        QVERIFY(leastGap(shades) >= 18);
        QVERIFY(leastGap(shades.first(5)) >= 40);
    }

    void inTheGreyThemeBlockersAndTheWarehouseDifferInShade()
    {
        Theme theme;
        QCOMPARE(theme.load("grey"), QStringList());
        for (const QStringList& names : {QStringList{"crate-1", "crate-2", "crate-3", "moss"},
                                         QStringList{"floor-odd", "wall", "box", "box-placed"}}) {
            QList<int> shades;
            for (const QString& name : names)
                shades.append(shadeOf(theme, name, {15, 15, 70, 70}));
            QVERIFY2(leastGap(shades) >= 40, qPrintable(names.join(' ')));
        }
    }

    void aFlyersWingHasAnEdgeThatShowsOnTheLightTheme()
    {
        Theme theme;
        QCOMPARE(theme.load("light"), QStringList());
        const int cell = qGray(rendered(theme, "cell-odd").pixel(50, 50));
        for (int color = 0; color < 10; ++color) {
            const QImage flyer = rendered(theme, QString("gem-%1-flyer").arg(color));
            // This column crosses the left wing, and misses the gem.
            constexpr int column = 12;
            int darkest = 255;
            for (int y = 0; y < flyer.height(); ++y) {
                if (qAlpha(flyer.pixel(column, y)) == 255)
                    darkest = std::min(darkest, qGray(flyer.pixel(column, y)));
            }
            QVERIFY2(cell - darkest >= 60, qPrintable(QString::number(color)));
        }
    }
};

TERCET_TEST(PicturesTest)

} // namespace picturestest

#include "picturestest.moc"
