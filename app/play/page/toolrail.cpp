#include "app/play/page/toolrail.h"

#include "app/play/commands.h"
#include "app/play/keybindings.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"

namespace tercet {
namespace {

constexpr qreal railPadding = 10;

std::vector<GameButton*> shownOf(std::vector<GameButton*> buttons)
{
    std::erase_if(buttons, [](const GameButton* button) { return button->isHidden(); });
    return buttons;
}

} // namespace

ToolRail::ToolRail(const Theme& theme, const Commands& commands, const Settings& settings, QWidget* page)
    : QWidget(page),
      m_theme(&theme),
      m_settings(&settings)
{
    const auto add = [&](const QString& id, const Tones& tones, Art art, const QString& text) {
        auto* const button = new GameButton(theme, GameButton::Shape::Tool, tones, art, text, this);
        button->setObjectName(id);
        commands.bind(*button, id);
        return button;
    };
    for (const Commands::Entry& entry : commands.entries()) {
        if (entry.command.toolButton) {
            m_modeTools.push_back({&entry.command, add(entry.command.id, tones::indigo, {}, {})});
            m_modeTools.back().button->hide();
        }
    }
    m_common = {add("undo", tones::blue, {"glyph-undo"}, tr("Undo")),
                add("redo", tones::blue, {"glyph-redo"}, tr("Redo")),
                add("hint", tones::blue, {"glyph-hint"}, tr("Hint")),
                add("restart", tones::blue, {"glyph-restart"}, tr("Restart"))};
    for (GameButton* const button : m_common)
        button->setTip(button->text());
    m_common[2]->setTip(tr("Hint. A win with a hint earns one star."));
    connect(&commands, &Commands::refreshed, this, &ToolRail::refresh);
}

void ToolRail::reset(bool hasUndo, bool hasHint)
{
    for (const Tool& tool : m_modeTools)
        tool.button->hide();
    m_common[0]->setVisible(hasUndo);
    m_common[1]->setVisible(hasUndo);
    m_common[2]->setVisible(hasHint);
    layOut();
}

void ToolRail::refresh()
{
    for (const auto& [command, button] : m_modeTools) {
        const std::optional<ToolButton> face = command->toolButton();
        // When the game ends its tools stay where they are, disabled.
        if (!face)
            continue;
        button->show();
        button->setLabel(face->name);
        button->setArt(face->art);
        button->setBadge(face->badge);
        button->setTip(
            QString("%1 (%2)\n%3").arg(face->name, keysText(*command, *m_settings), face->tip).trimmed());
    }
    layOut();
}

void ToolRail::layOut()
{
    std::vector<GameButton*> onRail;
    for (const Tool& tool : m_modeTools)
        onRail.push_back(tool.button);
    onRail = shownOf(onRail);
    std::vector<GameButton*> below = shownOf(m_common);
    if (onRail.empty())
        std::swap(onRail, below);

    const QSizeF tool = GameButton::toolSize;
    const QSizeF disc = GameButton::discSize;
    const qreal railHeight = (tool.height() * static_cast<qreal>(onRail.size())) + (2 * railPadding);
    const qreal needed = railHeight + 8 + (disc.height() * std::ceil(static_cast<qreal>(below.size()) / 2));
    m_unit = std::max(0.1, std::min(width() / fullWidth, height() / needed));
    const DesignSpace space{m_unit, QSizeF(size()) / m_unit};
    const qreal middle = space.size.width() / 2;
    const qreal top = 0.3 * (space.size.height() - needed);

    qreal y = top + railPadding;
    for (GameButton* const button : onRail) {
        button->setShape(GameButton::Shape::Tool);
        space.place(*button, {{middle - (tool.width() / 2), y}, tool});
        y += tool.height();
    }
    y += railPadding + 8;
    for (std::size_t i = 0; i < below.size(); ++i) {
        const bool isAlone = i % 2 == 0 && i + 1 == below.size();
        const qreal left = i % 2 == 1 ? middle : middle - (disc.width() / (isAlone ? 2 : 1));
        below[i]->setShape(GameButton::Shape::Disc);
        space.place(*below[i], {{left, y}, disc});
        y += i % 2 == 1 ? disc.height() : 0;
    }
    const QRectF rail(middle - (tool.width() / 2) - 2, top + 1, tool.width() + 4, railHeight);
    if (std::exchange(m_rail, rail) != rail)
        update();
}

void ToolRail::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ToolRail::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter(this, *m_theme, m_unit).glass(m_rail, 34);
}

} // namespace tercet
