#pragma once

#include "app/editor/document.h"
#include "tests/support/window.h"

// Working in the editor as an author does.
namespace tercet::test {

/// From the home page: 0 for match-3, 1 for Sokoban, 2 for collapse.
void startPack(const Window& window, int mode);
[[nodiscard]] EditorDocument& documentOf(const Window& window);
/// The current level with "|" between its rows.
[[nodiscard]] QString sheetOf(const Window& window);

void pickBrush(const Window& window, const QString& name);
void paint(const Window& window, const QString& brush, Cell from, std::optional<Cell> to = {});
void typeNumber(const Window& window, const QString& name, int number);
/// Starts a Sokoban pack whose level is won by two pushes to the right.
void drawCorridor(const Window& window);

} // namespace tercet::test
