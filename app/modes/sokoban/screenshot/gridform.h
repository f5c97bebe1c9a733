#pragma once

#include "core/sokoban/screenshot/pixels.h"

#include <QWidget>

namespace tercet {
class NumberBox;
}

namespace tercet::sokoban::screenshot {

/// The six numbers of a grid in a picture.
class GridForm : public QWidget {
    Q_OBJECT

public:
    explicit GridForm(QSize picture);

    [[nodiscard]] TileGrid grid() const;
    void setGrid(const TileGrid& grid);

signals:
    /// Only when the player has changed it.
    void edited();

private:
    NumberBox* m_columns;
    NumberBox* m_rows;
    NumberBox* m_left;
    NumberBox* m_top;
    NumberBox* m_right;
    NumberBox* m_bottom;
};

} // namespace tercet::sokoban::screenshot
