#pragma once

#include <QListWidget>

namespace tercet {

class Canvas;
class Theme;

/// The brushes of a canvas that are on the page of its present one, in as many rows or columns as they need.
class Palette : public QListWidget {
    Q_OBJECT

public:
    Palette(const Theme& theme, Canvas& canvas);

    /// A horizontal palette takes the width that it is given, and a vertical one the height.
    void setOrientation(Qt::Orientation orientation);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void setPitch(int pitch);
    void fitBrushes();

    Canvas* m_canvas;
    Qt::Orientation m_orientation = Qt::Horizontal;
};

} // namespace tercet
