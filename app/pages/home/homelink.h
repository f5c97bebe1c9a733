#pragma once

#include "app/scene/picture.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

/// A picture with a word below it, on a card of the home page.
class HomeLink : public PaintedButton {
    Q_OBJECT

public:
    HomeLink(const Theme& theme, Art art, const QString& label, QWidget* parent);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    Art m_art;
    QString m_label;
};

} // namespace tercet
