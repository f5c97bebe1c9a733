#pragma once

#include "app/play/gauge.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <map>

namespace tercet {

class Theme;

/// The card beside the board with a game's gauges: the headline on top, and the others below in their order.
/// It shrinks if they need more height than the widget has.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    /// In design units, with the card's shadow.
    static constexpr qreal fullWidth = 260;

    Scoreboard(const Theme& theme, QWidget* page);

    void setGauges(std::vector<Gauge> gauges);
    [[nodiscard]] const std::vector<Gauge>& gauges() const { return m_gauges; }
    /// Without motion, an urgent headline does not beat.
    void setCalm(bool isCalm) { m_isCalm = isCalm; }

    /// These two are in the page's pixels. Goals count from 0.
    [[nodiscard]] QPointF headlinePoint() const;
    [[nodiscard]] QPointF goalPoint(int goal) const;
    /// Lights a goal up for a moment.
    void flashGoal(int goal);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void flash(std::size_t gauge);
    void advanceFlashes();
    [[nodiscard]] qreal flashOf(std::size_t gauge) const;
    /// 0, which is the headline, if there is no such goal.
    [[nodiscard]] std::size_t indexOfGoal(int goal) const;
    [[nodiscard]] QRect pixelsOf(std::size_t gauge) const;
    [[nodiscard]] QPixmap renderCard() const;

    const Theme* m_theme;
    std::vector<Gauge> m_gauges;
    bool m_isCalm = false;

    qreal m_unit = 1;
    /// These two are in units.
    QRectF m_cardRect;
    std::vector<QRectF> m_places;
    /// The card without its gauges. Null until it is painted.
    QPixmap m_card;
    /// Outlining the headline costs more than a frame of the board, and flying pieces pass over it.
    QPixmap m_cardWithHeadline;
    std::optional<Gauge> m_drawnHeadline;

    /// By the index of the gauge.
    std::map<std::size_t, QElapsedTimer> m_flashes;
    QTimer m_flashFrames;
};

} // namespace tercet
