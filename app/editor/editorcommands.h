#pragma once

#include "app/play/commands.h"

class QWidget;

namespace tercet {

class Canvas;
class EditorDocument;
class HeatMap;
class Mode;
class PackProver;

/// Adds the commands of the editor's own keys and buttons. They last as long as `page`.
void addEditorPageCommands(Commands& registry, Canvas& canvas, EditorDocument& document, QWidget& page);
/// Those that ask the solver.
void addEditorSolverCommands(Commands& registry, const Mode& mode, PackProver& prover, HeatMap& heatMap,
                             QWidget& page);

} // namespace tercet
