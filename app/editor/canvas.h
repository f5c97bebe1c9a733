#pragma once

#include "app/editor/document.h"
#include "app/editor/mirroring.h"
#include "app/scene/boardinput.h"

namespace tercet {

class Stage;

/// Draws the level on show, and turns the mouse and the keys into strokes. A stroke reaches the document
/// when it ends, as one step.
class Canvas : public QObject, public BoardInput {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Pencil, Line, Rectangle, FilledRectangle, Fill, Select };

    Canvas(EditorDocument& document, Stage& stage);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    [[nodiscard]] const std::vector<Brush>& brushes() const { return m_brushes; }
    [[nodiscard]] int brush() const { return m_brush; }
    void setBrush(int index);
    /// Of the present brush, if it has one.
    void setAmount(int amount);
    [[nodiscard]] Mirroring mirroring() const { return m_mirroring; }
    void setMirroring(Mirroring mirroring);
    /// Marks that lie under those of the canvas itself.
    void setOverlay(std::vector<PlacedArt> marks);
    [[nodiscard]] Cell cursor() const { return m_cursor; }
    [[nodiscard]] const std::vector<Flaw>& flaws() const { return m_flaws; }

    /// These act on the selection, or without one on the whole board.
    [[nodiscard]] Sheet copy() const;
    void eraseSelection();
    void transform(Symmetry symmetry);

    /// At the cursor. It stays selected, and can be moved without leaving a gap.
    void paste(const Sheet& part);
    void selectAll();
    /// `anchor` is the part of the board that stays: each coordinate is 0 for its start, 1 for its middle and
    /// 2 for its end.
    void resize(Size size, Cell anchor);
    /// These act on the rows or the columns of the selection, or else on the one under the cursor, or else on
    /// the one that was drawn in last. `axis` is as for `withLines`.
    void insertLines(int Cell::* axis);
    void deleteLines(int Cell::* axis);

    void pressed(QPointF place) override;
    bool rightPressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    bool cancel() override;

    /// For the keyboard. With Shift, steering draws with the pencil or extends the selection.
    void steer(Direction direction, KeyPress press);
    /// Paints at the cursor. A shape, a selection or a move takes two calls: where it begins and where it
    /// ends.
    void confirm();
    /// Erases the selection, or else at the cursor.
    void erase();

signals:
    /// The tool, the brush, the cursor or the flaws are other ones.
    void changed();

private:
    struct Stroke {
        Cell start;
        bool erases = false;
        /// What the pencil has touched.
        std::vector<Cell> trail;
        /// Where the selection was, if the stroke moves it.
        std::optional<Cell> movesFrom;
        std::vector<QPointF> places;
    };

    /// A selection that has been lifted off the board, and the board without it.
    struct Floating {
        Sheet part;
        Sheet below;
    };

    /// `place` is the mouse's, for a stroke of that.
    void begin(bool erases, std::optional<QPointF> place = {});
    void moveCursor(Cell cell);
    void finish();
    void lift();
    void putDown();
    [[nodiscard]] Region target() const;
    [[nodiscard]] Region linesTarget() const;
    [[nodiscard]] Gesture gestureOf(const Stroke& stroke) const;
    [[nodiscard]] Sheet stroked() const;
    void onDocumentChanged();
    void draw();

    EditorDocument* m_document;
    Stage* m_stage;
    std::vector<Brush> m_brushes;
    Tool m_tool = Tool::Pencil;
    int m_brush = 0;
    Mirroring m_mirroring = Mirroring::None;
    Cell m_cursor;
    Cell m_lastDrawn;
    bool m_showsCursor = false;
    /// The mouse's mark, for a brush that has one of its own.
    std::optional<PlacedArt> m_aim;
    std::optional<Stroke> m_stroke;
    std::optional<Region> m_selection;
    /// The corner that stays while Shift and the arrows select.
    std::optional<Cell> m_anchor;
    std::optional<Floating> m_floating;
    bool m_puttingDown = false;
    Sheet m_drawn;
    std::vector<Flaw> m_flaws;
    std::vector<PlacedArt> m_overlay;
};

} // namespace tercet
