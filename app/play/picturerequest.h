#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace tercet {

class Theme;

/// Asks a mode to read a level from a picture, with the player's help.
struct PictureRequest {
    /// Of the dialog.
    QWidget* parent = nullptr;
    const Theme& theme;
    QImage picture;
    /// Is given the level as the text of a file. It is not called if the player cancels.
    std::function<void(const QString& text)> use;
};

} // namespace tercet
