#pragma once

#include "app/scene/boardinput.h"

#include <QGraphicsView>
#include <QTimer>

class QLabel;

namespace tercet {

class BoardReader;
class Ruler;
class Stage;

/// Shows a stage over whatever is behind it. It fits the board to its size, zooms and pans, and passes on
/// input. Zooming changes the stage's scale and never the view's transform, so pictures stay sharp.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(Stage& stage, QWidget* parent = nullptr);

    /// Null while nobody controls the board.
    void setInput(BoardInput* input) { m_input = input; }

    [[nodiscard]] BoardReader& reader() const { return *m_reader; }

    /// Zooms in by `steps`, or out if it is negative, about the followed position or the middle of the view.
    /// Zooming out ends at the whole board.
    void zoom(int steps);
    void zoomToFit();

    /// Shows the animation's phase and the time that the last frame took to paint.
    void setDebugOverlay(bool shown);

    /// These two convert between pixels of the viewport and cells of the board.
    [[nodiscard]] QPointF positionAt(QPointF viewportPoint) const;
    [[nodiscard]] QPoint pointOf(QPointF position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    [[nodiscard]] qreal fittingCellSize() const;
    void zoomAbout(int steps, QPointF viewportPoint);
    void layOut();
    void keepFollowedVisible();
    void pan(QPoint by);
    /// What the rulers take on each side of the board, in logical pixels.
    [[nodiscard]] int rulerRoom() const;
    /// They stand beside the board, or at the edges of the view if it reaches past those.
    void placeRulers();

    Stage* m_stage;
    BoardReader* m_reader;
    BoardInput* m_input = nullptr;
    /// The side of a cell that the player chose; 0 for the whole board. If they have not chosen,
    /// the board fits the view unless its cells would be too small to play on.
    std::optional<qreal> m_zoomedCellSize;
    std::optional<QPoint> m_panFrom;
    /// What the wheel has turned since its last whole notch.
    int m_wheelAngle = 0;
    /// The rulers light the cell under the pointer, or else the followed one.
    std::optional<QPointF> m_pointer;
    /// Null until the stage has had rulers.
    Ruler* m_columnRuler = nullptr;
    Ruler* m_rowRuler = nullptr;
    QLabel* m_overlay;
    QTimer m_overlayRefresh;
    qreal m_frameMilliseconds = 0;
};

} // namespace tercet
