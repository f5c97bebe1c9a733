#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace tercet {

class Theme;

/// What a level has earned.
struct Award {
    bool solved = false;
    /// Empty for a level without thresholds, which shows a tick instead.
    std::optional<int> stars;
};

/// Paints from the top left of `where`, as high as it is. `shown` runs from 0 to 1 as the stars arrive.
void paintAward(QPainter& painter, const Theme& theme, Award award, const QRectF& where, qreal shown = 1);
[[nodiscard]] qreal awardWidth(Award award, qreal height);

/// Shows an award: three stars, earned or empty, or a tick.
class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(const Theme& theme, int starSize);

    void setAward(Award award);
    [[nodiscard]] Award award() const { return m_award; }
    /// Lets the stars arrive one by one.
    void reveal();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme* m_theme;
    int m_starSize;
    Award m_award;
    QVariantAnimation m_arrival;
};

} // namespace tercet
