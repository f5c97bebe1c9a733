#pragma once

#include "core/game/review.h"

#include <QAbstractSlider>

namespace tercet {

class GamePainter;
class Theme;

/// How a game went from its start to its end, with a dot for each moment that mattered. It is also the
/// slider that picks a decision; its last value is the end of the game.
class ReviewGraph : public QAbstractSlider {
    Q_OBJECT

public:
    /// In design units.
    static constexpr qreal fullHeight = 128;

    ReviewGraph(const Theme& theme, QWidget* page);

    /// Null until there are results.
    void setReview(const Review* review);
    /// A line about the position on show.
    void setStanding(const QString& standing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Dot {
        int decision = 0;
        QColor color;
    };

    [[nodiscard]] qreal unit() const { return height() / fullHeight; }
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPointF pointOfTurn(int turn) const;
    /// Halfway between the turns before and after it.
    [[nodiscard]] QPointF pointOfDecision(int decision) const;
    void paintLine(GamePainter& painter) const;

    const Theme* m_theme;
    /// For each turn, from 0 to 1.
    std::vector<qreal> m_heights;
    /// The first turn that is proved lost.
    std::optional<int> m_firstLost;
    std::vector<Dot> m_dots;
    QString m_caption;
    QString m_standing;
};

} // namespace tercet
