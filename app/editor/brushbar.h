#pragma once

#include <QWidget>

class QLabel;
class QTabBar;

namespace tercet {

class Canvas;
class NumberBox;

/// The pages of the palette, and the number and the tip of the present brush. It is hidden if the brushes
/// fit on one page.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar(Canvas& canvas, QWidget* parent);

private:
    void follow();

    Canvas* m_canvas;
    QTabBar* m_pages;
    /// For each page, the brush that was used last.
    std::vector<int> m_lastBrushes;
    int m_shownBrush = -1;
    NumberBox* m_amount;
    QLabel* m_tip;
};

} // namespace tercet
