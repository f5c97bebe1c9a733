#pragma once

#include "app/scene/picture.h"

#include <QByteArray>
#include <QString>

// Levels as a picture, or as pages to print.
namespace tercet {

class EditorDocument;
class Theme;

/// More would keep the window waiting, and fill a picture that no program opens.
inline constexpr int maxLevelsToPrint = 240;

struct PrintedLevel {
    QString title;
    Picture picture;
};

/// The level's board without the empty margin of its sheet.
[[nodiscard]] PrintedLevel printedLevel(const EditorDocument& document, int index);

/// One level alone, or several side by side with their titles.
[[nodiscard]] QByteArray pngOf(const std::vector<PrintedLevel>& levels, const Theme& theme);
/// One level on a page of A4, or six to a page, under the title.
[[nodiscard]] QByteArray pdfOf(const QString& title, const std::vector<PrintedLevel>& levels,
                               const Theme& theme);

} // namespace tercet
