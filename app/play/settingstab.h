#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tercet {

class Profile;
class Theme;

/// What a mode's own tab of the settings works with. The profile and the theme outlive the tab.
struct SettingsTabContext {
    using PathHandler = std::function<void(const QString& path)>;

    Profile& profile;
    const Theme& theme;
    /// Opens a file dialog for pictures, and returns at once.
    std::function<void(QWidget* parent, const QString& title, const PathHandler& open)> askForPicture;
};

} // namespace tercet
