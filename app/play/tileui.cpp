#include "app/play/tileui.h"

#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {

bool TileCursor::point(std::optional<QPointF> place, Size board)
{
    const std::pair before(m_cell, m_device);
    if (place && board.contains(cellAt(*place))) {
        m_cell = cellAt(*place);
        m_device = Device::Mouse;
    } else if (m_device == Device::Mouse) {
        m_device = Device::None;
    }
    return before != std::pair(m_cell, m_device);
}

bool TileCursor::wake()
{
    return std::exchange(m_device, Device::Keyboard) != Device::None;
}

QPointF middleOf(const std::vector<Cell>& cells)
{
    QPointF sum;
    for (const Cell cell : cells)
        sum += centerOf(cell);
    return sum / static_cast<qreal>(cells.size());
}

std::vector<Cell> areaAround(const std::vector<Cell>& cells, Size board)
{
    // The board is cut into blocks, so that where the cells lie in their area differs from one hint to the
    // next.
    constexpr int block = 2;
    constexpr int minSide = 4;
    const auto spanOf = [&](int Cell::* axis, int limit) {
        const auto [low, high] = std::ranges::minmax(cells, {}, axis);
        const int first = std::max(0, std::min(((low.*axis + 1) / block * block) - 1, limit - minSide));
        return std::pair(first, std::min(limit, std::max(first + minSide, high.*axis + 1)));
    };
    const auto [left, right] = spanOf(&Cell::x, board.width);
    const auto [top, bottom] = spanOf(&Cell::y, board.height);
    std::vector<Cell> area;
    for (const Cell offset : Size{right - left, bottom - top})
        area.push_back(Cell{left, top} + offset);
    return area;
}

int particlesPerTile(std::size_t tiles)
{
    // Every particle is a sprite to move and paint, so a large clearing gets fewer for each tile.
    constexpr std::size_t maxPerTile = 7;
    constexpr std::size_t maxInAll = 120;
    return static_cast<int>(std::min(maxPerTile, maxInAll / tiles));
}

QString nextStarText(const std::optional<StarScores>& stars, Score score)
{
    if (!stars || score >= stars->three)
        return {};
    if (score < stars->two)
        return QCoreApplication::translate("Tiles", "Two stars need %1 points.").arg(numberText(stars->two));
    return QCoreApplication::translate("Tiles", "Three stars need %1 points.").arg(numberText(stars->three));
}

QString bestScoreText(const std::optional<Best>& best)
{
    return best ? QCoreApplication::translate("Tiles", "best %1").arg(numberText(best->byMeasure.measured))
                : QString();
}

QString colorName(Color color)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Tiles", "red heart"),      QT_TRANSLATE_NOOP("Tiles", "blue circle"),
        QT_TRANSLATE_NOOP("Tiles", "green square"),   QT_TRANSLATE_NOOP("Tiles", "yellow star"),
        QT_TRANSLATE_NOOP("Tiles", "purple diamond"), QT_TRANSLATE_NOOP("Tiles", "orange hexagon"),
        QT_TRANSLATE_NOOP("Tiles", "cyan drop"),      QT_TRANSLATE_NOOP("Tiles", "pink triangle"),
        QT_TRANSLATE_NOOP("Tiles", "white moon"),     QT_TRANSLATE_NOOP("Tiles", "brown cross")};
    return QCoreApplication::translate("Tiles", names[indexOf(color)]);
}

} // namespace tercet
