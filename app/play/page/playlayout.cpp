#include "app/play/page/playlayout.h"

#include "app/play/page/expertdrawer.h"
#include "app/play/page/levelheading.h"
#include "app/play/page/messagebar.h"
#include "app/play/page/scoreboard.h"
#include "app/play/page/toolrail.h"
#include "app/widgets/gamebutton.h"

namespace tercet {

PlayLayout::PlayLayout(QSizeF page, bool isDrawerOpen)
{
    constexpr qreal edge = 14;
    constexpr qreal topBar = 98;
    // On a very wide screen the sides stay within sight of the board.
    constexpr qreal widest = 1640;
    const qreal left = edge + std::max(0.0, (page.width() - widest) / 2);
    const qreal right = page.width() - left;
    const QSizeF disc = GameButton::discSize;

    back = {{left, edge}, disc};
    heading = {{back.right() + 2, edge - 4}, LevelHeading::fullSize};
    settings = {{right - disc.width() - 4, edge}, disc};
    help = settings.translated(-disc.width(), 0);
    drawer = {left, page.height() - ExpertDrawer::fullHeight - 6, right - left, ExpertDrawer::fullHeight};

    const qreal sideHeight = drawer.top() - topBar - 4;
    scoreboard = {left + 4, topBar, Scoreboard::fullWidth, sideHeight};
    rail = {right - ToolRail::fullWidth, topBar, ToolRail::fullWidth, sideHeight};
    messages = {QPointF(heading.right(), 0),
                QPointF(rail.left() - edge, isDrawerOpen ? drawer.top() : drawer.bottom())};
    board = messages.adjusted(0, edge, 0, -MessageBar::leastHeight - 2);
}

} // namespace tercet
