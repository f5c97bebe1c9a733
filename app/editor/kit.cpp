#include "app/editor/kit.h"

#include "app/editor/fieldaccessors.h"
#include "app/files/qttext.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>
#include <algorithm>

namespace tercet {

Sheet EditorKit::sheetOf(const Draft& draft) const
{
    const Size size = sizeOf(draft.rows);
    Sheet sheet({std::clamp(size.width, 1, maxSide()), std::clamp(size.height, 1, maxSide())}, background());
    readLayer(sheet, draft.rows, &SheetCell::tile);
    return sheet;
}

void EditorKit::write(const Sheet& sheet, Draft& draft) const
{
    draft.rows = layerOf(sheet, &SheetCell::tile);
}

std::vector<Flaw> EditorKit::flawsOf(const Sheet& sheet, const Result<LevelPtr>& level) const
{
    if (level)
        return {};
    const Error& error = level.error();
    const Cell cell{error.place.column - 1, error.place.row - 1};
    QString text = errorText({error.code, error.arguments, {.key = error.place.key}});
    text[0] = text[0].toUpper();
    return {{text, sheet.contains(cell) ? std::vector{cell} : std::vector<Cell>{}}};
}

QString EditorKit::suggestionText(const std::string& key, const Json& value) const
{
    const auto number = [](const Json& each) { return numberText(numberIn(&each).value_or(0)); };
    if (const auto* const stars = value.as<Json::List>(); stars != nullptr && key == "stars")
        return QCoreApplication::translate("EditorKit", "stars at %1 and %2")
            .arg(number(stars->front()), number(stars->back()));
    if (key == "par")
        return QCoreApplication::translate("EditorKit", "par %1").arg(number(value));
    return toQt(key + ' ' + writeJson(value));
}

GroundLayer groundLayerOf(const Sheet& sheet, const std::function<Art(SheetCell)>& artOf)
{
    GroundLayer layer{Grid<Patch>(sheet.size())};
    for (const Cell cell : sheet.size())
        layer.patches[cell] = {artOf(sheet[cell])};
    return layer;
}

GroundLayer paperOf(Size size)
{
    GroundLayer layer{Grid<Patch>(size)};
    for (const Cell cell : size)
        layer.patches[cell] = {paperArt};
    return layer;
}

std::vector<Cell> cellsWhere(const Sheet& sheet, const std::function<bool(Cell)>& holds)
{
    std::vector<Cell> cells;
    for (const Cell cell : sheet.size()) {
        if (holds(cell))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace tercet
