#include "app/play/toolrow.h"

#include "app/play/keybindings.h"
#include "app/scene/theme.h"
#include "app/widgets/widgets.h"

#include <QHBoxLayout>
#include <QPainter>

namespace tercet {

class ToolRow::Button final : public QPushButton {
public:
    Button(const Theme& theme, const Command& command) : m_theme(&theme), m_command(&command)
    {
        setObjectName(command.id);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(46);
    }

    /// Returns whether the command has a button now.
    bool refresh(const Settings& settings)
    {
        const std::optional<ToolButton> face = m_command->toolButton();
        setVisible(face.has_value());
        if (!face)
            return false;
        m_face = *face;
        setAccessibleName(m_face.name);
        setAccessibleDescription(m_face.badge);
        setToolTip(plainToolTip(
            QString("%1 (%2)\n%3").arg(m_face.name, keysText(*m_command, settings), m_face.tip).trimmed()));
        update();
        return true;
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        constexpr int side = 30;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.drawPixmap(((width() - side) / 2) - (m_face.badge.isEmpty() ? 0 : 4), (height() - side) / 2,
                           m_theme->pixmap(m_face.art, side, devicePixelRatioF()));
        QFont small = font();
        small.setPixelSize(12);
        small.setBold(true);
        painter.setFont(small);
        painter.setPen(m_theme->color(isChecked() ? "onAccent" : "text"));
        painter.drawText(rect().adjusted(0, 0, -5, -3), Qt::AlignRight | Qt::AlignBottom, m_face.badge);
    }

private:
    const Theme* m_theme;
    const Command* m_command;
    ToolButton m_face;
};

ToolRow::ToolRow(const Theme& theme, const Commands& commands, const Settings& settings)
    : m_settings(&settings)
{
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (const Commands::Entry& entry : commands.entries()) {
        if (!entry.command.toolButton)
            continue;
        m_buttons.push_back(new Button(theme, entry.command));
        commands.bind(*m_buttons.back(), entry.command.id);
        row->addWidget(m_buttons.back());
    }
    connect(&commands, &Commands::refreshed, this, &ToolRow::refresh);
    hide();
}

void ToolRow::refresh()
{
    bool hasButtons = false;
    for (Button* const button : m_buttons)
        hasButtons = button->refresh(*m_settings) || hasButtons;
    setVisible(hasButtons);
}

} // namespace tercet
