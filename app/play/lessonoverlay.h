#pragma once

#include "app/play/lessonbubble.h"
#include "app/play/lessonhand.h"

#include <QElapsedTimer>
#include <QPainterPath>
#include <QPointer>
#include <QTimer>

namespace tercet {

class BoardView;
class Commands;
class Stage;
class Tutor;

/// Shows a tutor's lesson over the play page: the board dims but for the cells that matter, a hand makes the
/// move, and a bubble says why. All input passes through it. The lesson goes when the player acts, unless
/// they are only on their way to its move.
class LessonOverlay : public QWidget {
    Q_OBJECT

public:
    /// It covers `page`, on which it finds a command's button by its object name.
    LessonOverlay(QWidget& page, BoardView& view, Stage& stage, Commands& commands);

    /// Null for none.
    void setTutor(Tutor* tutor);
    /// While something else has the player's eye, such as the goal card, lessons wait.
    void setHeld(bool isHeld);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the lesson looks like, with the board and the button where they are now.
    struct Layout {
        /// In pixels: what is dimmed, and the outline of what is lit.
        QPainterPath veil;
        QPainterPath spotlight;
        std::optional<LessonHand> hand;
        LessonBubble bubble;
    };

    void offer();
    void showLesson();
    void dismiss();
    void watchCommands();
    void layOut();
    void updateTimers();
    void advanceFrame();
    [[nodiscard]] bool isStill() const;
    /// These are in the page's pixels.
    [[nodiscard]] QRect rectOf(Cell cell) const;
    [[nodiscard]] QRegion regionOf(const std::vector<Cell>& cells, qreal margin = 0) const;
    [[nodiscard]] std::optional<QRect> buttonRect(const QString& command) const;

    BoardView* m_view;
    Stage* m_stage;
    Commands* m_commands;
    QPointer<Tutor> m_tutor;
    std::optional<Layout> m_layout;
    /// Where the first cell was at the last layout. Zooming, panning and resizing all change it.
    QRect m_firstCell;
    bool m_isHeld = false;
    /// From 0 to 1, while a lesson fades in.
    qreal m_opacity = 1;
    QTimer m_offerDelay;
    QTimer m_reading;
    QTimer m_frames;
    QElapsedTimer m_sinceShown;
};

} // namespace tercet
