#include "app/modes/match3/kit.h"

#include "app/editor/fieldaccessors.h"
#include "app/modes/match3/brushes.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/rulesform.h"
#include "app/modes/match3/sheetboard.h"
#include "core/base/limits.h"
#include "core/match3/matches.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

class Kit final : public EditorKit {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    [[nodiscard]] Draft blank() const override
    {
        return {
            .rows = Rows(8, "????????"),
            .fields = {{"colors", 5}, {"moves", 20}, {"goals", Json::List{Json::Object{{"score", 5000}}}}}};
    }

    [[nodiscard]] int maxSide() const override { return limits::match3Side; }
    [[nodiscard]] SheetCell background() const override { return {'?'}; }

    /// Erasing first removes what lies on a cell, and the next time turns the cell into a hole. Walls stand
    /// between cells, and stay.
    [[nodiscard]] SheetCell erased(SheetCell square) const override
    {
        const SheetCell bare{.tile = background().tile, .edge = square.edge};
        return square == bare || square.tile == '#' ? SheetCell{.tile = '#', .edge = square.edge} : bare;
    }

    [[nodiscard]] QString suggestionText(const std::string& key, const Json& value) const override
    {
        const auto count = static_cast<int>(numberIn(&value).value_or(0));
        if (key == "moves")
            return QCoreApplication::translate("Match3", "%n move(s)", nullptr, count);
        return key == "seconds" ? QCoreApplication::translate("Match3", "%n second(s)", nullptr, count)
                                : EditorKit::suggestionText(key, value);
    }

    [[nodiscard]] Sheet turned(const Sheet& sheet, Symmetry symmetry) const override
    {
        return turnedSheet(sheet, symmetry);
    }
    [[nodiscard]] Sheet fitted(Sheet part, const Sheet& sheet) const override
    {
        return withOwnPortals(std::move(part), sheet);
    }

    [[nodiscard]] std::vector<Brush> brushes() const override
    {
        std::vector<Brush> all;
        for (const auto& [page, brushes] : {std::pair{tr("Basics"), basicBrushes()},
                                            {tr("Extras"), extraBrushes()},
                                            {tr("Paths"), pathBrushes()}}) {
            for (const Brush& brush : brushes)
                all.emplace_back(brush).page = page;
        }
        return all;
    }

    [[nodiscard]] Sheet sheetOf(const Draft& draft) const override
    {
        Sheet sheet = EditorKit::sheetOf(draft);
        readLayers(draft, sheet);
        return sheet;
    }

    void write(const Sheet& sheet, Draft& draft) const override
    {
        EditorKit::write(sheet, draft);
        writeLayers(sheet, draft.fields);
    }

    [[nodiscard]] Ground groundOf(const Sheet& sheet) const override
    {
        const Board board = boardOf(sheet);
        Ground ground = flattened(pictureOf(board, board.count(Piece::Kind::Item) > 0 ||
                                                       board.terrain().dispenses(Piece::Kind::Item)));
        ground.layers.insert(ground.layers.begin(), paperOf(sheet.size()));
        return ground;
    }

    [[nodiscard]] std::vector<Flaw> flawsOf(const Sheet& sheet, const Result<LevelPtr>& level) const override
    {
        std::vector<Flaw> flaws = EditorKit::flawsOf(sheet, level);
        if (!level && level.error().code == ErrorCode::ReadyMatch) {
            for (const Match& match : findMatches(boardOf(sheet), {}))
                flaws.front().cells.insert(flaws.front().cells.end(), match.cells.begin(), match.cells.end());
        } else if (!level && level.error().code == ErrorCode::NothingToClear) {
            flaws.front().text = tr("A goal asks to clear something that is not on the board.");
        } else if (!level && level.error().code == ErrorCode::UnpairedPortal) {
            flaws.front().text =
                tr("This portal needs its other end. Click that cell with the portal brush.");
        }
        return flaws;
    }

    void addFields(LevelForm& form) const override { addRules(form); }
};

} // namespace

const EditorKit& editorKit()
{
    static const Kit instance;
    return instance;
}

} // namespace tercet::match3
