#pragma once

#include "app/play/gauge.h"
#include "app/scene/tones.h"
#include "app/widgets/designspace.h"

#include <QTimer>
#include <QVariantAnimation>

namespace tercet {

class Theme;

/// Says what a level asks for, as it opens. It goes by itself, or at any key, click or turn of the wheel, and
/// that input has its usual effect.
class GoalCard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString title;
        Tones tones;
        /// It shows the goals, the star limits, and a headline that is a limit.
        std::vector<Gauge> gauges;
        QString guidance;
    };

    GoalCard(const Theme& theme, QWidget* page);

    /// Its time starts when the page is on show.
    void present(Content content, bool isCalm);
    void dismiss();
    [[nodiscard]] bool isPresented() const { return !isHidden(); }
    /// It stands above the middle of `room`, which is in design units.
    void setRoom(const DesignSpace& space, const QRectF& room);

signals:
    void presentedChanged(bool isPresented);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();
    [[nodiscard]] QPixmap render() const;

    const Theme* m_theme;
    Content m_content;
    std::vector<Gauge> m_goals;
    /// Such as "Moves left: 20".
    QString m_limit;
    bool m_isCalm = false;
    DesignSpace m_space;
    QRectF m_room;
    qreal m_guidanceHeight = 0;
    QPixmap m_rendering;
    QVariantAnimation m_arrival;
    QTimer m_stay;
};

} // namespace tercet
