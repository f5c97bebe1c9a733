#pragma once

#include "core/sokoban/screenshot/pixels.h"

#include <QImage>
#include <QWidget>

namespace tercet {
class Theme;
}

namespace tercet::sokoban::screenshot {

/// A picture with a grid over it. A click or the arrows pick a cell, and a drag frames a part of the picture.
class GridView : public QWidget {
    Q_OBJECT

public:
    GridView(QImage picture, const Theme& theme);

    void setGrid(const std::optional<TileGrid>& grid);
    /// Otherwise it shows only the grid, with a margin. No cell is picked after either of these two.
    void setShowsAll(bool showsAll);
    void setLitCells(std::vector<Cell> cells);
    [[nodiscard]] std::optional<Cell> pickedCell() const { return m_picked; }
    /// From the picture's pixels to the widget's.
    [[nodiscard]] QTransform toWidget() const;

    [[nodiscard]] QSize sizeHint() const override { return {600, 440}; }

signals:
    void cellPicked(tercet::Cell cell);
    /// A key that writes a character, while a cell is picked.
    void typed(QChar character);
    void framed(const QRectF& pixels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The pixels of the picture that are on show.
    [[nodiscard]] QRect shownPart() const;
    void paintGrid(QPainter& painter, const TileGrid& grid) const;
    void pick(Cell cell);

    QImage m_picture;
    const Theme* m_theme;
    std::optional<TileGrid> m_grid;
    bool m_showsAll = false;
    std::vector<Cell> m_lit;
    std::optional<Cell> m_picked;
    /// The shown part at its size on the screen, and which part that is.
    QImage m_scaled;
    QRect m_scaledPart;
    QPointF m_pressed;
    /// In the widget's pixels.
    std::optional<QRectF> m_dragged;
};

} // namespace tercet::sokoban::screenshot
