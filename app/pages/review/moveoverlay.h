#pragma once

#include "core/game/analysis.h"

#include <QWidget>

namespace tercet {

class BoardView;
class GamePainter;
class Stage;
struct Tones;

/// Draws moves over a board: what was played in dashed coral, and what was better in solid mint.
class MoveOverlay : public QWidget {
    Q_OBJECT

public:
    /// In cells of the stage.
    struct Drawing {
        std::optional<Sketch> played;
        std::optional<Sketch> better;
        /// Where nothing was wrong with the played move, it is drawn as the better one is.
        bool isPlayedGood = false;
        /// What the reason speaks of.
        std::vector<Cell> marked;
    };

    MoveOverlay(const Stage& stage, BoardView& view);

    void setDrawing(Drawing drawing);
    [[nodiscard]] const Drawing& drawing() const { return m_drawing; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In design units.
    [[nodiscard]] QRectF rectOf(Cell cell, qreal unit) const;
    [[nodiscard]] QPainterPath outlineOf(const std::vector<Cell>& cells, qreal unit) const;
    /// An outline alone would be lost among bright tiles.
    void dimOtherCells(GamePainter& painter) const;
    /// Returns what it covers.
    QRectF paintMove(GamePainter& painter, const Sketch& sketch, const Tones& tones,
                     Qt::PenStyle style) const;

    const Stage* m_stage;
    const BoardView* m_view;
    Drawing m_drawing;
};

} // namespace tercet
