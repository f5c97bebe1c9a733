#pragma once

#include "app/session/journey.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

/// The stars of the chapter on show, above those of the whole journey.
class StarTally : public PaintedButton {
    Q_OBJECT

public:
    static constexpr QSizeF buttonSize{184, 68};

    StarTally(const Theme& theme, QWidget* parent);

    void setStars(const ChapterProgress& chapter, const ChapterProgress& journey);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    QString m_chapterStars;
    QString m_journeyStars;
};

} // namespace tercet
