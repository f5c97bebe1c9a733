#pragma once

#include "app/play/command.h"

#include <QWidget>

namespace tercet {

class Commands;
class GameButton;
class Settings;
class Theme;

/// The buttons beside the board. The commands that have a tool button, such as boosters, stand on the rail
/// with undo, redo, hint and restart as small buttons below it. Where there are none, those four take the
/// rail.
class ToolRail : public QWidget {
    Q_OBJECT

public:
    /// In design units.
    static constexpr qreal fullWidth = 136;

    ToolRail(const Theme& theme, const Commands& commands, const Settings& settings, QWidget* page);

    /// For another game. One against the clock has no undo, and a mode may give no hints.
    void reset(bool hasUndo, bool hasHint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tool {
        const Command* command = nullptr;
        GameButton* button = nullptr;
    };

    void refresh();
    void layOut();

    const Theme* m_theme;
    const Settings* m_settings;
    std::vector<Tool> m_modeTools;
    /// Undo, redo, hint and restart.
    std::vector<GameButton*> m_common;
    /// In units.
    QRectF m_rail;
    qreal m_unit = 1;
};

} // namespace tercet
