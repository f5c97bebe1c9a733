#include "app/modes/collapse/kit.h"

#include "app/editor/form.h"
#include "app/modes/collapse/freeplayform.h"
#include "app/modes/collapse/presenter.h"
#include "app/play/tileui.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collapse/reference/searchproblem.h"
#include "core/game/record.h"
#include "core/game/tileboard.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::collapse {
namespace {

FieldAccessor<int> rulesKey()
{
    return {
        [](const Json::Object& fields) { return Fields(fields).choice("rules", ruleSetNames()).value_or(0); },
        [](Json::Object& fields, int index) { assign(fields, "rules", ruleSetNames()[index]); }};
}

/// 0 for none, or else the colour's number and 1.
FieldAccessor<int> savedColorKey()
{
    const FieldAccessor<Number> goal = goalKey("last");
    return {[goal](const Json::Object& fields) {
                const std::int64_t index = goal.get(fields).value_or(-1);
                return index >= 0 && index < maxColors ? static_cast<int>(index) + 1 : 0;
            },
            [goal](Json::Object& fields, int choice) {
                goal.set(fields, choice > 0 ? Number(choice - 1) : std::nullopt);
            }};
}

class Kit final : public EditorKit {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    [[nodiscard]] Draft blank() const override { return {.rows = Rows(6, "........")}; }
    [[nodiscard]] int maxSide() const override { return limits::collapseSide; }
    [[nodiscard]] SheetCell background() const override { return {}; }

    [[nodiscard]] std::vector<Brush> brushes() const override
    {
        std::vector<Brush> all;
        for (int index = 0; index < maxColors; ++index) {
            const Color color = colorAt(index);
            all.push_back({blockArt(color), colorName(color),
                           [color](SheetCell /*square*/) { return SheetCell{digitOf(color)}; }});
        }
        all.push_back(
            {blockArt(chick), tr("Chick"), [](SheetCell /*square*/) { return SheetCell{chickSymbol}; }});
        all.push_back({{"icon-close"}, tr("Empty"), [](SheetCell /*square*/) { return SheetCell{}; }});
        return all;
    }

    /// Tiles fall, so only the mirror image of a board is the same puzzle.
    [[nodiscard]] std::string turnedMoves(const StoredGame& stored, const LevelPtr& before,
                                          Symmetry symmetry) const override
    {
        if (!before || symmetry != Symmetry{}.flipped())
            return stored.moves;
        const Replayed played = importGame(before, stored).replayed;
        if (played.error)
            return stored.moves;
        const std::unique_ptr<tercet::Game> game = before->start(played.record.seed, stored.variant);
        Moves mirrored;
        for (const Move move : played.record.moves) {
            // From the first click on, empty columns are closed to the left in both games.
            const std::string bottomRow = game->board().back();
            const auto width =
                static_cast<int>(mirrored.empty() ? bottomRow.size() : bottomRow.find_last_not_of('.') + 1);
            mirrored.push_back(cellMove({width - 1 - cellOf(move).x, cellOf(move).y}));
            game->play(move).value();
        }
        return before->mode().writeMoves(mirrored, stored.variant);
    }

    [[nodiscard]] Ground groundOf(const Sheet& sheet) const override
    {
        const auto artOf = [](SheetCell square) {
            if (square.tile == chickSymbol)
                return blockArt(chick);
            return isDigit(square.tile) ? blockArt(colorAt(square.tile - '0'))
                                        : Art{square.tile == '.' ? "" : "warning"};
        };
        return {sheet.size(), {paperOf(sheet.size()), groundLayerOf(sheet, artOf)}};
    }

    [[nodiscard]] std::vector<Flaw> flawsOf(const Sheet& sheet, const Result<LevelPtr>& level) const override
    {
        if (!level && level.error().code == ErrorCode::FloatingTile) {
            const auto floats = [&](Cell cell) {
                return (isDigit(sheet[cell].tile) || sheet[cell].tile == chickSymbol) &&
                       sheet.valueAt(cell + Direction::Down, {'0'}).tile == '.';
            };
            return {{tr("A tile cannot float above an empty cell."), cellsWhere(sheet, floats)}};
        }
        if (!level)
            return EditorKit::flawsOf(sheet, level);
        const Game game(std::dynamic_pointer_cast<const Level>(*level));
        if (std::vector<Cell> lone = game.hopelessTiles(); !lone.empty())
            return {{game.asleep() ? tr("These tiles can never meet another of their colour.")
                                   : tr("The only tile of a colour can never be cleared."),
                     std::move(lone)}};
        if (game.status() != Status::Playing)
            return {{tr("There is no group to click.")}};
        if (isOutOfReach(searchProblemOf(game)))
            return {{tr("These tiles cannot meet the goals.")}};
        return {};
    }

    void addFields(LevelForm& form) const override
    {
        form.addChoice(tr("Rules"), ruleSetTitles(), rulesKey());
        form.addNumber(tr("Click limit"), {1, limits::moves, tr("no limit")}, numberKey("moves"));
        form.addHeading(tr("Goals; without any or a chick, clear the board"));
        form.addNumber(tr("Target score"), {0, maxScore, tr("none")}, goalKey("score"));
        form.addNumber(tr("Tiles left, at most"),
                       {0, std::int64_t{limits::collapseSide} * limits::collapseSide, tr("none")},
                       goalKey("left"));
        QStringList colors{tr("none")};
        for (int index = 0; index < maxColors; ++index)
            colors.append(colorName(colorAt(index)));
        form.addChoice(tr("Save for last"), colors, savedColorKey());
        form.addStars();
        form.addNumber(tr("Or a par"), {0, maxScore, tr("none")}, numberKey("par"));
    }
};

} // namespace

const EditorKit& editorKit()
{
    static const Kit instance;
    return instance;
}

} // namespace tercet::collapse
