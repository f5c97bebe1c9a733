#include "app/pages/home/homelink.h"

#include "app/pages/home/hometype.h"
#include "app/widgets/gamepainter.h"

namespace tercet {

HomeLink::HomeLink(const Theme& theme, Art art, const QString& label, QWidget* parent)
    : PaintedButton(theme, parent),
      m_art(art),
      m_label(label)
{
    setName(label);
}

void HomeLink::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QRectF body = all.adjusted(3, 3, -3, -3);
    if (underMouse())
        painter.hollow(body);
    painter.picture(m_art, {all.center().x(), 35}, 48);
    painter.text({0, 63, all.width(), 22}, m_label, {.size = homeSmallType});
    if (showsFocus())
        painter.focusRing(body, 16);
}

} // namespace tercet
