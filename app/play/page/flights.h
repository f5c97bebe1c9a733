#pragma once

#include "app/scene/animator.h"
#include "app/scene/picture.h"

#include <QWidget>

#include <list>

namespace tercet {

class BoardView;
class Scoreboard;
class Stage;

/// Pictures that fly between the board and the scoreboard, over all of the play page. They keep the time of
/// the stage's animator, and go when that is cleared.
class Flights : public QWidget {
    Q_OBJECT

public:
    Flights(Stage& stage, const BoardView& view, Scoreboard& scoreboard, QWidget* page);

    /// See PlayContext.
    void toGoal(Art art, QPointF from, int goal, Animator::Span span);
    void fromHeadline(Art art, QPointF to, Animator::Span span);

    [[nodiscard]] int countInTheAir() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Flight {
        Art art;
        /// In pixels. It is empty until the flight starts.
        QRectF rect;
    };

    /// `route` is asked on every frame, since the window may change meanwhile. `sizes` are shares of a cell,
    /// at the start and the end.
    void launch(Art art, Animator::Span span, std::function<QLineF()> route, std::pair<qreal, qreal> sizes);
    [[nodiscard]] QPointF pointOf(QPointF position) const;

    Stage* m_stage;
    const BoardView* m_view;
    Scoreboard* m_scoreboard;
    std::list<Flight> m_flights;
};

} // namespace tercet
