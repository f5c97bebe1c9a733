#pragma once

#include "app/pages/map/chestbutton.h"
#include "app/pages/map/mapoverlay.h"
#include "app/pages/services.h"

#include <QVariantAnimation>

namespace tercet {

class GameButton;

/// Shows what a chapter's chest holds. A chest that is Ready opens before the player's eyes, and a locked one
/// says what it needs.
class ChestCard : public MapOverlay {
    Q_OBJECT

public:
    ChestCard(QWidget& map, const Services& services, const Chapter& chapter);

protected:
    [[nodiscard]] QRectF cardRect() const override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void startCeremony();
    /// How far the ceremony has come through a span of its milliseconds, from 0 to 1. Without a ceremony all
    /// is past.
    [[nodiscard]] qreal phase(int start, int length) const;
    void paintRays(GamePainter& painter, QPointF center) const;
    void paintChest(GamePainter& painter, QPointF center) const;
    void paintPrizes(GamePainter& painter, QPointF center) const;

    Services m_services;
    const World* m_world;
    ChestState m_state;
    ChapterProgress m_progress;
    std::vector<Art> m_prizes;
    QString m_heading;
    /// The lines under the chest and under the prizes.
    QString m_keepsakeText;
    QString m_prizeText;
    GameButton* m_close;
    QVariantAnimation m_ceremony;
    bool m_hasLidOpened = false;
};

} // namespace tercet
