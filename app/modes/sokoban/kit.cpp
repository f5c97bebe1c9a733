#include "app/modes/sokoban/kit.h"

#include "app/editor/form.h"
#include "app/modes/sokoban/drawing.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/analysis/deadlocks/deadlock.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr std::string_view boxes = "$*";
constexpr std::string_view goals = ".*+";
constexpr std::string_view keepers = "@+";

bool is(SheetCell square, std::string_view symbols)
{
    return symbols.find(square.tile) != std::string_view::npos;
}

/// Turns each symbol of `from` into the one at its place in `to`, and any other into the last of `to`.
std::function<SheetCell(SheetCell)> turning(std::string_view from, std::string_view to)
{
    return [=](SheetCell square) { return SheetCell{to[std::min(from.find(square.tile), to.size() - 1)]}; };
}

std::vector<Cell> cellsWith(const Sheet& sheet, std::string_view symbols)
{
    return cellsWhere(sheet, [&](Cell cell) { return is(sheet[cell], symbols); });
}

/// What walls do not shut off from the edge of the sheet.
Grid<bool> outsideOf(const Sheet& sheet)
{
    Grid<bool> outside(sheet.size());
    for (const Cell cell : Region{{}, sheet.size()}.outline()) {
        if (!outside[cell] && !is(sheet[cell], "#"))
            flood(outside, cell, [&](Cell next) { return !is(sheet[next], "#"); });
    }
    return outside;
}

class Kit final : public EditorKit {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    [[nodiscard]] Draft blank() const override
    {
        Rows rows(7, "#       #");
        rows.front() = rows.back() = "#########";
        return {.rows = rows};
    }

    [[nodiscard]] int maxSide() const override { return limits::sokobanSide; }
    [[nodiscard]] SheetCell background() const override { return {' '}; }
    [[nodiscard]] SheetCell erased(SheetCell square) const override { return turning("*+", ".. ")(square); }

    [[nodiscard]] std::vector<Brush> brushes() const override
    {
        return {{{"wall"}, tr("Wall"), turning("", "#")},
                {{"box"}, tr("Box"), turning(goals, "***$")},
                {{"goal"}, tr("Goal"), turning("$*@+", "**++.")},
                {{"keeper-down"},
                 tr("Keeper"),
                 turning(goals, "+++@"),
                 [](SheetCell square) { return is(square, keepers) ? turning("+", ". ")(square) : square; }},
                {{"floor-even"}, tr("Floor"), turning("", " ")}};
    }

    [[nodiscard]] std::string turnedMoves(const StoredGame& game, const LevelPtr& /*before*/,
                                          Symmetry symmetry) const override
    {
        Result<MoveText> text = readLurd(game.moves, game.variant);
        if (!text)
            return game.moves;
        for (Move& move : text->moves)
            move = sokoban::mode().turnedMove(move, symmetry);
        std::string lurd = writeLurd(text->moves, game.variant);
        if (text->cursor)
            lurd.insert(writeLurd(std::span(text->moves).first(*text->cursor), game.variant).size(), "*");
        return lurd;
    }

    /// With a margin to draw in.
    [[nodiscard]] Sheet sheetOf(const Draft& draft) const override
    {
        const Sheet bare = EditorKit::sheetOf({.rows = mode().plainRows(draft)});
        const auto grown = [this](int side) { return std::clamp(side + 2, 7, maxSide()); };
        const Size size{grown(bare.size().width), grown(bare.size().height)};
        return cropped(bare,
                       {{(bare.size().width - size.width) / 2, (bare.size().height - size.height) / 2}, size},
                       background());
    }

    [[nodiscard]] Cell originOf(const Sheet& sheet, const tercet::Level& level) const override
    {
        const std::vector<Cell> keeper = cellsWith(sheet, keepers);
        return keeper.size() == 1 ? keeper.front() - dynamic_cast<const Level&>(level).layout().start.keeper
                                  : Cell{};
    }

    [[nodiscard]] Ground groundOf(const Sheet& sheet) const override
    {
        const Grid<bool> outside = outsideOf(sheet);
        Ground ground = sokoban::groundOf(sheet.size(), [&](Cell cell) {
            const SheetCell square = sheet[cell];
            return Plot{is(square, "#"), !is(square, "#") && (!outside[cell] || !is(square, " ")),
                        is(square, goals)};
        });
        ground.layers.insert(ground.layers.begin(), paperOf(sheet.size()));
        ground.layers.push_back(groundLayerOf(sheet, [](SheetCell square) {
            constexpr std::string_view symbols = "$*@+#. ";
            constexpr std::array names{"box", "box-placed", "keeper-down", "keeper-down", "",
                                       "",    "",           "warning"};
            return Art{names[std::min(symbols.find(square.tile), symbols.size())]};
        }));
        return ground;
    }

    [[nodiscard]] std::vector<Flaw> flawsOf(const Sheet& sheet, const Result<LevelPtr>& level) const override
    {
        if (level)
            return flawsOfLayout(sheet, dynamic_cast<const Level&>(**level).layout());
        std::vector<Flaw> flaws;
        if (const std::vector<Cell> cells = cellsWith(sheet, keepers); cells.size() != 1)
            flaws.push_back(
                {cells.empty() ? tr("There is no keeper.") : tr("There is more than one keeper."), cells});
        const auto boxCount = static_cast<int>(cellsWith(sheet, boxes).size());
        if (const auto goalCount = static_cast<int>(cellsWith(sheet, goals).size());
            boxCount != goalCount || boxCount == 0) {
            flaws.push_back(
                {boxCount == goalCount
                     ? tr("There is no box and no goal.")
                     : tr("Boxes (%1) and goals (%2) must be equal in number.").arg(boxCount).arg(goalCount),
                 cellsWith(sheet, boxCount > goalCount ? "$" : ".+")});
        }
        // The places in an error count without the sheet's margin.
        return flaws.empty() ? EditorKit::flawsOf({}, level) : flaws;
    }

    void addFields(LevelForm& form) const override
    {
        form.addHeading(tr("Stars are measured against the par"));
        form.addNumber(tr("Par, in pushes"), {1, limits::moves, tr("none")}, numberKey("par"));
    }

private:
    static std::vector<Flaw> flawsOfLayout(const Sheet& sheet, const Layout& layout)
    {
        const std::vector<Cell> keeper = cellsWith(sheet, keepers);
        if (keeper.size() != 1)
            return {};
        const Cell margin = keeper.front() - layout.start.keeper;
        std::vector<Flaw> flaws;
        const auto add = [&](const QString& text, const std::function<bool(Cell)>& holds) {
            std::vector<Cell> cells = cellsWhere(sheet, [&](Cell cell) {
                return layout.size().contains(cell - margin) && holds(cell - margin);
            });
            if (!cells.empty())
                flaws.push_back({text, std::move(cells)});
        };
        if (const std::optional<Deadlock> deadlock = findDeadlock(layout, layout.start))
            add(deadlock->kind == Deadlock::Kind::DeadSquare
                    ? tr("A box is on a dead square: no push brings it to a goal.")
                    : tr("These boxes block each other for good."),
                [&](Cell cell) { return std::ranges::count(deadlock->boxes, cell) > 0; });
        add(tr("What is walled off from the keeper does not count."),
            [&](Cell cell) { return layout.decorativeBoxes[cell] != layout.decorativeGoals[cell]; });
        if (outsideOf(sheet)[keeper.front()])
            flaws.push_back({tr("The walls do not close the room.")});
        return flaws;
    }
};

} // namespace

const EditorKit& editorKit()
{
    static const Kit instance;
    return instance;
}

} // namespace tercet::sokoban
