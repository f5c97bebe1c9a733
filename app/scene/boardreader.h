#pragma once

#include "core/base/cell.h"

#include <QObject>
#include <QPointer>

namespace tercet {

class BoardView;
class Stage;

/// Puts a board into words for a screen reader. It says what is at the cursor, where a hint points and what
/// is written on the board, and it has a reading cursor of its own, which makes no move.
class BoardReader : public QObject {
    Q_OBJECT

public:
    BoardReader(Stage& stage, BoardView& view);

    [[nodiscard]] Size boardSize() const;
    /// What the cell holds, and how it is marked.
    [[nodiscard]] QString cellName(Cell cell) const;
    /// Such as "column 3, row 1".
    [[nodiscard]] static QString placeText(Cell cell);

    /// Moves the reading cursor, and says what is there. It goes back to the board's cursor when that moves,
    /// or has something else to say.
    void look(Direction direction);
    /// Says the row of the reading cursor.
    void readRow() const;

signals:
    /// Cells may have other names.
    void changed();

private:
    [[nodiscard]] QString withMarks(const QString& content, Cell cell) const;
    void followCursor(Cell cursor, const QString& content);
    void followMarks();

    /// The stage is destroyed before its view.
    QPointer<Stage> m_stage;
    BoardView* m_view;
    QString m_cursorText;
    QString m_hintText;
    Cell m_readingCursor;
};

} // namespace tercet
