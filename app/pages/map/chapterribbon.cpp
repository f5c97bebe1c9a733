#include "app/pages/map/chapterribbon.h"

#include "app/scene/world.h"
#include "app/widgets/gamepainter.h"

namespace tercet {

ChapterRibbon::ChapterRibbon(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent)
{
    setToolTip(tr("Choose a chapter"));
    setAccessibleDescription(toolTip());
}

void ChapterRibbon::setChapter(const Chapter& chapter, const World& world)
{
    const QString number = QString::number(chapter.index + 1);
    m_title = chapter.name.isEmpty() ? chapter.pack->info().title : number + "  " + chapter.name;
    m_world = &world;
    setName(tr("Chapter %1, %2, %3").arg(number, chapter.name, world.name()));
    update();
}

void ChapterRibbon::paintFace(GamePainter& painter, const QRectF& all) const
{
    if (m_world == nullptr)
        return;
    const QRectF band = around({all.center().x(), 35}, 340, 58);
    painter.ribbon(band, m_world->accent, m_title, 28);
    if (showsFocus())
        painter.focusRing(band.adjusted(-2, -2, 2, 4), 12);

    const Lettering lettering{.size = 15, .color = tones::white};
    const QString place = m_world->name();
    const QRectF plate =
        around({all.center().x(), 78}, GamePainter::textWidth(place, lettering, unit()) + 52, 28);
    painter.box(plate, 14, underMouse() ? tones::plum.mid : tones::night, tones::pale, 1.5);
    painter.text(plate.adjusted(12, 0, -30, 0), place, lettering);
    painter.picture({"glyph-down"}, {plate.right() - 20, plate.center().y()}, 15);
}

} // namespace tercet
