#include "app/editor/editorcommands.h"

#include "app/editor/canvas.h"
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
         {drawingCommands(canvas, registry), levelListCommands(document, page)}) {
        for (Command& command : group) {
            command.scope = KeyScope::Editor;
            registry.add(std::move(command), &page);
        }
    }
}

} // namespace tercet
