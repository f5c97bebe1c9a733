#include "app/modes/sokoban/aids.h"

namespace tercet::sokoban {
namespace {

/// A to Z, and then AA, AB and so on.
QString columnLetters(int column)
{
    constexpr int letters = 26;
    const QChar last(u'A' + (column % letters));
    return column < letters ? QString(last) : columnLetters((column / letters) - 1) + last;
}

} // namespace

RulerLabels rulersFor(Size level, Symmetry view)
{
    const Size shown = view.map(level);
    const bool isUpright = view.quarterTurns % 2 == 0;
    const auto nameOf = [&](Cell onStage, bool isLevelsColumn) {
        const Cell cell = view.inverse().map(onStage, shown);
        return isLevelsColumn ? columnLetters(cell.x) : QString::number(cell.y + 1);
    };
    RulerLabels labels;
    for (int x = 0; x < shown.width; ++x)
        labels.columns.append(nameOf({x, 0}, isUpright));
    for (int y = 0; y < shown.height; ++y)
        labels.rows.append(nameOf({0, y}, !isUpright));
    return labels;
}

} // namespace tercet::sokoban
