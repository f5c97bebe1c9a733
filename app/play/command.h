#pragma once

#include "app/scene/picture.h"

#include <QAction>

#include <array>
#include <functional>
#include <optional>

namespace tercet {

/// The places in the menu bar, in their order. Within one, commands stand in the order in which they were
/// added.
enum class MenuSection : std::uint8_t {
    None,
    GameOpen,
    GameSave,
    GameExport,
    GameProfile,
    GameSettings,
    GameQuit,
    EditUndo,
    EditClipboard,
    LevelChoose,
    LevelHelp,
    LevelRestart,
    LevelReplay,
    LevelNotes,
    EditorOpen,
    EditorPack,
    ViewWindow,
    ViewReading,
    ViewMode,
    ToolsMoves,
    ToolsPosition,
    ToolsRuns,
    ToolsAids,
    Help
};

/// The sections of the Tools menu, which the play page's drawer has too.
inline constexpr std::array toolSections{MenuSection::ToolsMoves, MenuSection::ToolsPosition,
                                         MenuSection::ToolsRuns, MenuSection::ToolsAids};

/// Whether a mode's command in this section is hidden unless a game of that mode is open.
[[nodiscard]] constexpr bool showsOnlyForItsMode(MenuSection section)
{
    return section >= MenuSection::ViewMode && section <= MenuSection::ToolsAids;
}

/// The page on which a command's plain keys work.
enum class KeyScope : std::uint8_t { Play, Editor };

/// Up to two Qt::Key values, with 0 for none.
using PlainKeys = std::array<int, 2>;

/// The face of a button with a picture in the play page's side panel.
struct ToolButton {
    Art art;
    QString name;
    QString tip;
    /// A few characters in its corner, such as a count.
    QString badge;
};

/// Something that the player can ask for. This one entry gives it its menu item, its keys, its rows in the
/// settings and the help, and its tool button.
struct Command {
    using Condition = std::function<bool()>;

    /// Buttons find the command by this. Keys that the player has chosen are stored under it, so the id of a
    /// command with a `keyLabel` never changes.
    QString id;
    /// In the menu.
    QString text;
    MenuSection section = MenuSection::None;
    /// They work on every page.
    QList<QKeySequence> shortcuts;
    KeyScope scope = KeyScope::Play;
    /// Pressed without Ctrl, Alt or Meta, on the page of `scope`.
    PlainKeys keys{};
    /// If there is one, the settings list the command under this name, and the player can change its `keys`.
    QString keyLabel;
    /// Whether holding a key down runs it again and again.
    bool repeats = true;
    std::function<void()> run;
    /// Without these three, it is always enabled and visible, and has no check mark.
    Condition isEnabled;
    Condition isChecked;
    Condition isVisible;
    /// Gives the command's button, for as long as it has one.
    std::function<std::optional<ToolButton>()> toolButton;
    QAction::MenuRole menuRole = QAction::NoRole;
};

} // namespace tercet
