#include "app/play/page/expertdrawer.h"

#include "app/play/commands.h"
#include "app/play/page/timeline.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamebutton.h"

#include <QMenu>

namespace tercet {

ExpertDrawer::ExpertDrawer(const Theme& theme, Animator& animator, const Commands& commands, QWidget* page)
    : QWidget(page),
      m_solve(new GameButton(theme, GameButton::Shape::Glass, tones::plum, {"glyph-solve"}, {}, this)),
      m_replays(
          new GameButton(theme, GameButton::Shape::Glass, tones::plum, {"glyph-film"}, tr("Replays"), this)),
      m_tools(
          new GameButton(theme, GameButton::Shape::Glass, tones::plum, {"glyph-tools"}, tr("Tools"), this)),
      m_timeline(new Timeline(theme, animator, commands, this)),
      m_handle(
          new GameButton(theme, GameButton::Shape::Glass, tones::plum, {"glyph-up"}, tr("Timeline"), this))
{
    m_solve->setToolTip(tr("Your own game is kept, and counts as one with a hint"));
    m_handle->setToolTip(tr("Show the timeline and the solver's tools"));
    commands.bind(*m_solve, "solve");
    commands.bind(*m_replays, "solutions");
    commands.bind(*m_handle, "expertTools");
    connect(m_tools, &GameButton::clicked, this, [this, &commands] {
        auto* const menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        commands.fillToolsMenu(*menu);
        menu->popup(m_tools->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    });
}

void ExpertDrawer::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        layOut();
}

void ExpertDrawer::setSolveText(const QString& text)
{
    m_solve->setLabel(text);
    layOut();
}

void ExpertDrawer::layOut()
{
    constexpr qreal buttonWidth = 146;
    m_solve->setVisible(isOpen() && !m_solve->text().isEmpty());
    m_replays->setVisible(isOpen());
    m_tools->setVisible(isOpen());
    m_timeline->setVisible(isOpen());
    m_handle->setVisible(m_state == State::Open || m_state == State::Closed);
    m_handle->setArt({isOpen() ? "glyph-down" : "glyph-up"});

    const qreal unit = std::max(1, height()) / fullHeight;
    const DesignSpace space{unit, QSizeF(size()) / unit};
    QRectF rest({}, space.size);
    for (GameButton* const button : {m_solve, m_replays, m_tools}) {
        space.place(*button, {rest.left(), 0, buttonWidth, fullHeight});
        rest.setLeft(rest.left() + (button->isHidden() ? 0 : buttonWidth));
    }
    space.place(*m_handle, {rest.right() - buttonWidth, 0, buttonWidth, fullHeight});
    space.place(*m_timeline, rest.adjusted(0, 0, m_handle->isHidden() ? 0 : -buttonWidth, 0));
}

void ExpertDrawer::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

} // namespace tercet
