#include "app/editor/editorcommands.h"

#include "app/editor/canvas.h"
#include "app/editor/heatmap.h"
#include "app/editor/packprover.h"
#include "app/editor/randomdialog.h"
#include "core/catalog/modes.h"

#include <QCoreApplication>

namespace tercet {
namespace {

struct EditorText {
    Q_DECLARE_TR_FUNCTIONS(EditorCommands)
};

std::vector<Command> drawingCommands(Canvas& canvas, const Commands& registry)
{
    const auto tool = [&canvas](const char* id, const QString& text, Qt::Key key, Canvas::Tool chosen) {
        return Command{.id = id,
                       .text = text,
                       .keys = {key},
                       .run = [&canvas, chosen] { canvas.setTool(chosen); },
                       .isChecked = [&canvas, chosen] { return canvas.tool() == chosen; }};
    };
    std::vector<Command> commands{
        tool("pencil", EditorText::tr("Pencil (B)"), Qt::Key_B, Canvas::Tool::Pencil),
        tool("line", EditorText::tr("Line (L)"), Qt::Key_L, Canvas::Tool::Line),
        tool("rectangle", EditorText::tr("Rectangle (R)"), Qt::Key_R, Canvas::Tool::Rectangle),
        tool("filledRectangle", EditorText::tr("Filled rectangle (E)"), Qt::Key_E,
             Canvas::Tool::FilledRectangle),
        tool("fill", EditorText::tr("Fill (F)"), Qt::Key_F, Canvas::Tool::Fill),
        tool("select", EditorText::tr("Select and move (S)"), Qt::Key_S, Canvas::Tool::Select),
        {.id = "rotate",
         .text = EditorText::tr("Rotate (T)"),
         .keys = {Qt::Key_T},
         .run = [&canvas] { canvas.transform(Symmetry{}.turned()); }},
        {.id = "mirror",
         .text = EditorText::tr("Mirror (M)"),
         .keys = {Qt::Key_M},
         .run = [&canvas] { canvas.transform(Symmetry{}.flipped()); }},
        {.id = "paint", .keys = {Qt::Key_Space}, .run = [&canvas] { canvas.confirm(); }},
        {.id = "paintByEnter",
         .keys = {Qt::Key_Return, Qt::Key_Enter},
         .run = [&canvas] { canvas.confirm(); }},
        {.id = "erase", .keys = {Qt::Key_Delete, Qt::Key_Backspace}, .run = [&canvas] { canvas.erase(); }},
        {.id = "previousBrush",
         .keys = {Qt::Key_Comma},
         .run = [&canvas] { canvas.setBrush(canvas.brush() - 1); }},
        {.id = "nextBrush", .keys = {Qt::Key_Period}, .run = [&canvas] {
             canvas.setBrush(canvas.brush() + 1);
         }}};
    for (int key = Qt::Key_1; key <= Qt::Key_9; ++key)
        commands.push_back({.id = QString("brush%1").arg(QChar(key)), .keys = {key}, .run = [&canvas, key] {
                                canvas.setBrush(key - Qt::Key_1);
                            }});
    // Qt numbers the arrow keys in the order of Direction.
    for (const Direction direction : allDirections)
        commands.push_back(
            {.id = QString("cursor%1").arg(indexOf(direction)),
             .keys = {Qt::Key_Left + indexOf(direction)},
             .run = [&canvas, &registry, direction] { canvas.steer(direction, registry.keyPress()); }});
    return commands;
}

std::vector<Command> boardCommands(Canvas& canvas)
{
    const auto mirror = [&canvas](const char* id, const QString& text, Mirroring chosen) {
        return Command{.id = id,
                       .text = text,
                       .run = [&canvas, chosen] { canvas.setMirroring(chosen); },
                       .isChecked = [&canvas, chosen] { return canvas.mirroring() == chosen; }};
    };
    return {mirror("drawOnce", EditorText::tr("No symmetry"), Mirroring::None),
            mirror("drawLeftAndRight", EditorText::tr("Left and right"), Mirroring::LeftAndRight),
            mirror("drawTopAndBottom", EditorText::tr("Top and bottom"), Mirroring::TopAndBottom),
            mirror("drawFourWays", EditorText::tr("All four quarters"), Mirroring::FourWays),
            mirror("drawHalfTurn", EditorText::tr("Half a turn"), Mirroring::HalfTurn),
            {.id = "insertRow",
             .text = EditorText::tr("Insert a row (I)"),
             .keys = {Qt::Key_I},
             .run = [&canvas] { canvas.insertLines(&Cell::y); }},
            {.id = "insertColumn",
             .text = EditorText::tr("Insert a column (C)"),
             .keys = {Qt::Key_C},
             .run = [&canvas] { canvas.insertLines(&Cell::x); }},
            {.id = "deleteRow",
             .text = EditorText::tr("Delete the row (D)"),
             .keys = {Qt::Key_D},
             .run = [&canvas] { canvas.deleteLines(&Cell::y); }},
            {.id = "deleteColumn",
             .text = EditorText::tr("Delete the column (X)"),
             .keys = {Qt::Key_X},
             .run = [&canvas] { canvas.deleteLines(&Cell::x); }}};
}

std::vector<Command> levelListCommands(EditorDocument& document, QWidget& page)
{
    const auto addRandom = [&document, &page] {
        askForRandomLevels(&page, document.mode(), [&document](const Pack& pack) {
            document.insert(pack.levels, pack.rulesVersion);
        });
    };
    return {{.id = "addLevel",
             .text = EditorText::tr("Add a level"),
             .run = [&document] { document.insert({document.kit().blank()}); }},
            {.id = "duplicateLevel",
             .text = EditorText::tr("Duplicate the level"),
             .run = [&document] { document.duplicate(); }},
            {.id = "addRandomLevels",
             .text = EditorText::tr("Add random levels"),
             .run = addRandom,
             .isEnabled = [&document] { return solversFor(document.mode()).generator != nullptr; }},
            {.id = "moveLevelUp",
             .text = EditorText::tr("Move the level up"),
             .run = [&document] { document.move(document.current() - 1); }},
            {.id = "moveLevelDown",
             .text = EditorText::tr("Move the level down"),
             .run = [&document] { document.move(document.current() + 1); }},
            {.id = "deleteLevel", .text = EditorText::tr("Delete the level"), .run = [&document] {
                 document.remove();
             }}};
}

} // namespace

void addEditorPageCommands(Commands& registry, Canvas& canvas, EditorDocument& document, QWidget& page)
{
    for (std::vector<Command> group :
         {drawingCommands(canvas, registry), boardCommands(canvas), levelListCommands(document, page)}) {
        for (Command& command : group) {
            command.scope = KeyScope::Editor;
            registry.add(std::move(command), &page);
        }
    }
}

void addEditorSolverCommands(Commands& registry, const Mode& mode, PackProver& prover, HeatMap& heatMap,
                             QWidget& page)
{
    registry.add({.id = "proveAll",
                  .text = EditorText::tr("Prove all"),
                  .run = [&prover] { prover.isRunning() ? prover.stop() : prover.start(); },
                  .isEnabled = [&mode] { return solversFor(mode).solver != nullptr; }},
                 &page);
    registry.add({.id = "heatMap",
                  .text = EditorText::tr("Heat map (H)"),
                  .scope = KeyScope::Editor,
                  .keys = {Qt::Key_H},
                  .run = [&heatMap] { heatMap.setOn(!heatMap.isOn()); },
                  .isEnabled = [&mode] { return solversFor(mode).reviewer != nullptr; },
                  .isChecked = [&heatMap] { return heatMap.isOn(); }},
                 &page);
}

} // namespace tercet
