#include "tests/support/skins.h"

#include "core/base/cell.h"

#include <QBuffer>
#include <QPainter>

namespace tercet::test {
namespace {

/// Paints tiles of 100 x 100 units.
class SkinArtist {
public:
    explicit SkinArtist(Seed seed)
    {
        Random random(seed);
        const int hue = random.below(360);
        const auto color = [&](int turn, int saturation, int value) {
            const int ownHue = (hue + turn + random.below(40)) % 360;
            return QColor::fromHsv(ownHue, saturation + random.below(50), value + random.below(50));
        };
        const bool isDark = random.below(2) == 0;
        m_floor = color(0, 15, isDark ? 45 : 185);
        m_wall = color(180, 50, 110);
        m_box = color(60, 160, 190);
        m_placedBox = random.below(2) == 0 ? m_box.darker(140) : color(130, 160, 160);
        m_goal = color(300, 150, isDark ? 170 : 130);
        m_keeper = color(220, 170, 180);
        m_floorShape = random.below(3);
        m_wallShape = random.below(3);
        m_goalShape = random.below(4);
        m_boxShape = random.below(3);
    }

    void ground(QPainter& painter, bool isGoal) const
    {
        painter.fillRect(0, 0, 100, 100, m_floor);
        if (m_floorShape == 1) {
            painter.fillRect(0, 0, 100, 3, m_floor.darker(125));
            painter.fillRect(0, 0, 3, 100, m_floor.darker(125));
        }
        Random specks(defaultSeed);
        for (int i = 0; m_floorShape == 2 && i < 60; ++i) {
            const int x = specks.below(96);
            painter.fillRect(x, specks.below(96), 4, 3, m_floor.darker(i % 2 == 0 ? 118 : 88));
        }
        if (!isGoal)
            return;
        painter.setPen(QPen(m_goal, 8));
        painter.setBrush(m_goalShape == 0 ? QBrush(m_goal) : Qt::NoBrush);
        if (m_goalShape == 2)
            painter.drawLines(QList<QLine>{{30, 30, 70, 70}, {70, 30, 30, 70}});
        else if (m_goalShape == 3)
            painter.drawRect(16, 16, 68, 68);
        else
            painter.drawEllipse(QPoint(50, 50), 10 + (14 * m_goalShape), 10 + (14 * m_goalShape));
    }

    void box(QPainter& painter, bool isOnGoal) const
    {
        ground(painter, isOnGoal);
        const QColor color = isOnGoal ? m_placedBox : m_box;
        QRadialGradient shine(38, 34, 60);
        shine.setStops({{0, color.lighter(140)}, {1, color.darker(130)}});
        painter.setPen(QPen(color.darker(190), 5));
        painter.setBrush(shine);
        if (m_boxShape == 0) {
            painter.drawEllipse(11, 11, 78, 78);
        } else if (m_boxShape == 1) {
            painter.drawRoundedRect(10, 10, 80, 80, 16, 16);
        } else {
            painter.drawRect(6, 6, 88, 88);
            painter.drawRect(20, 20, 60, 60);
            painter.drawLine(20, 80, 80, 20);
        }
    }

    void keeper(QPainter& painter, bool isOnGoal, Direction facing) const
    {
        ground(painter, isOnGoal);
        painter.setPen(QPen(m_keeper.darker(220), 3));
        painter.setBrush(m_keeper);
        painter.drawRoundedRect(26, 48, 48, 44, 14, 14);
        painter.setBrush(facing == Direction::Up ? QColor(110, 70, 40) : QColor(250, 210, 170));
        painter.drawEllipse(29, 8, 42, 44);
        painter.setBrush(Qt::black);
        const int middle = 50 + (9 * (Cell{} + facing).x);
        for (int i = 0; i < 2 && facing != Direction::Up; ++i)
            painter.drawEllipse(QPoint(middle - 7 + (14 * i), 30), 2, 3);
    }

    /// Bricks, a band with bevelled edges, or a block that ignores its neighbours.
    void wall(QPainter& painter, bool isAcross, bool isUpright) const
    {
        painter.fillRect(0, 0, 100, 100, m_wall);
        if (m_wallShape == 0) {
            for (const QRect joint :
                 {QRect(0, 0, 100, 5), QRect(0, 50, 100, 5), QRect(22, 0, 5, 50), QRect(72, 50, 5, 50)})
                painter.fillRect(joint, m_wall.darker(170));
            return;
        }
        constexpr int bevel = 16;
        const bool isJoined = m_wallShape == 1;
        for (const int far : {0, 100 - bevel}) {
            const QColor color = far == 0 ? m_wall.lighter(140) : m_wall.darker(160);
            if (!isJoined || !isUpright)
                painter.fillRect(0, far, 100, bevel, color);
            if (!isJoined || !isAcross)
                painter.fillRect(far, 0, bevel, 100, color);
            if (isJoined && isUpright && isAcross) {
                painter.fillRect(0, far, bevel, bevel, color);
                painter.fillRect(100 - bevel, far, bevel, bevel, color);
            }
        }
    }

    void cap(QPainter& painter) const
    {
        if (m_wallShape == 1)
            painter.fillRect(0, 0, 100, 100, m_wall);
        else
            wall(painter, true, true);
    }

private:
    QColor m_floor;
    QColor m_wall;
    QColor m_box;
    QColor m_placedBox;
    QColor m_goal;
    QColor m_keeper;
    int m_floorShape = 0;
    int m_wallShape = 0;
    int m_goalShape = 0;
    int m_boxShape = 0;
};

} // namespace

QImage drawnSkin(Seed seed, int tileSide)
{
    const SkinArtist artist(seed);
    QImage skin(4 * tileSide, 6 * tileSide, QImage::Format_RGB32);
    skin.fill(Qt::gray);
    QPainter painter(&skin);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto at = [&](int column, int row) -> QPainter& {
        painter.setTransform(QTransform::fromTranslate(column * tileSide, row * tileSide)
                                 .scale(tileSide / 100.0, tileSide / 100.0));
        return painter;
    };
    for (const int row : {0, 1}) {
        artist.ground(at(0, row), row == 1);
        artist.keeper(at(1, row), row == 1, Direction::Down);
        artist.box(at(2, row), row == 1);
        int column = 0;
        for (const Direction facing : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
            artist.keeper(at(column++, 4 + row), row == 1, facing);
        artist.wall(at(0, 2 + row), row == 0, true);
        artist.wall(at(1, 2 + row), row == 0, false);
    }
    artist.cap(at(2, 2));
    painter.end();
    return skin;
}

QByteArray fileOf(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    if (!image.save(&buffer, format, quality))
        throw std::runtime_error(std::string("Qt cannot write ") + format);
    return buffer.data();
}

} // namespace tercet::test
