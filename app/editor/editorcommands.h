#pragma once

#include "app/play/commands.h"

class QWidget;

namespace tercet {

class Canvas;
class EditorDocument;

/// Adds the commands of the editor's own keys and buttons. They last as long as `page`.
void addEditorPageCommands(Commands& registry, Canvas& canvas, EditorDocument& document, QWidget& page);

} // namespace tercet
