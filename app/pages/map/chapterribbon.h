#pragma once

#include "app/session/journey.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

struct World;

/// The name of the chapter on show, above that of its world.
class ChapterRibbon : public PaintedButton {
    Q_OBJECT

public:
    static constexpr QSizeF buttonSize{444, 100};

    ChapterRibbon(const Theme& theme, QWidget* parent);

    void setChapter(const Chapter& chapter, const World& world);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    QString m_title;
    const World* m_world = nullptr;
};

} // namespace tercet
