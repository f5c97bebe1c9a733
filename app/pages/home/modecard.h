#pragma once

#include "app/play/modeui.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

/// A mode on the home page: its cover, its name, and how far the player has come on its journey.
class ModeCard : public PaintedButton {
    Q_OBJECT

public:
    /// Of the card itself, in design units. The button is larger by the card's shadow.
    static constexpr QSizeF cardSize{250, 218};

    ModeCard(const Theme& theme, const ModeUi& mode, QWidget* parent);

    void refresh(Profile& profile);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    void paintCover(GamePainter& painter, const QRectF& header) const;

    const ModeUi* m_mode;
    Cover m_cover;
    /// The world and the number of the next level.
    QString m_place;
    int m_stars = 0;
    qreal m_solvedShare = 0;
};

} // namespace tercet
