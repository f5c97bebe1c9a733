#include "app/play/page/bookmarkflag.h"

#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

namespace tercet {

BookmarkFlag::BookmarkFlag(const Theme& theme, QWidget* parent) : QAbstractButton(parent), m_theme(&theme)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void BookmarkFlag::setBookmark(const QString& name, int moves)
{
    m_moves = moves;
    const QString words = tr("Bookmark at move %1: %2").arg(numberText(moves), shownName(name));
    if (words != accessibleName()) {
        setAccessibleName(words);
        setToolTip(plainToolTip(words));
    }
}

void BookmarkFlag::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, *m_theme, height() / fullSize.height());
    const bool isLit = underMouse() || hasFocus();
    painter.setPen(QPen(painter.tinted(isLit ? tones::white : tones::berry.dark), 2, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(painter.shading({{}, fullSize}, tones::berry.light, tones::berry.mid));
    painter.drawPolygon(QPolygonF({{3, 3}, {17, 3}, {17, 13}, {10, 20}, {3, 13}}));
}

} // namespace tercet
