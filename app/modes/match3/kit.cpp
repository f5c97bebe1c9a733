#include "app/modes/match3/kit.h"

#include "app/editor/fieldaccessors.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/rulesform.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/matches.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr std::array<std::pair<const char*, char SheetCell::*>, 2> layerKeys{
    {{"marks", &SheetCell::mark}, {"ice", &SheetCell::under}}};

bool takesMark(char tile)
{
    return isDigit(tile) || tile == '?';
}

/// The tile that a cell of the sheet stands for, or a hole if its symbols make no sense.
Tile tileOf(SheetCell square)
{
    const auto row = [](char symbol) { return Rows{std::string(1, symbol)}; };
    const Json::Object layers{{"marks", row(square.mark)}, {"ice", row(square.under)}};
    Fields fields(layers);
    return readBoard(row(square.tile), fields)
        .map([](const Board& board) { return board[{}]; })
        .value_or(Tile{});
}

Board boardOf(const Sheet& sheet)
{
    Board board(sheet.size());
    for (const Cell cell : sheet.size())
        board[cell] = tileOf(sheet[cell]);
    return board;
}

Brush tileBrush(char symbol)
{
    const Tile tile = tileOf({symbol});
    const Art art = tileArt(tile);
    return {art.name.empty() ? Art{tile.isHole() ? "icon-close" : "cell-odd"} : art, tileName(tile),
            [symbol](SheetCell square) {
                return SheetCell{symbol, takesMark(symbol) ? square.mark : '.',
                                 symbol == '#' ? '.' : square.under};
            }};
}

Brush markBrush(char symbol)
{
    const Tile tile = tileOf({'?', symbol});
    return {tile.isChained() ? chainArt(tile) : tileArt(tile), tileName(tile), [symbol](SheetCell square) {
                return SheetCell{takesMark(square.tile) ? square.tile : '?', symbol, square.under};
            }};
}

Brush iceBrush(char symbol)
{
    const Tile tile = tileOf({'?', '.', symbol});
    return {iceArt(tile), iceName(tile), [symbol](SheetCell square) {
                return SheetCell{square.tile == '#' ? '?' : square.tile, square.mark, symbol};
            }};
}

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

    /// Erasing first removes what lies on a cell, and the next time turns the cell into a hole.
    [[nodiscard]] SheetCell erased(SheetCell square) const override
    {
        return square == background() || square.tile == '#' ? SheetCell{'#'} : background();
    }

    [[nodiscard]] QString suggestionText(const std::string& key, const Json& value) const override
    {
        const auto count = static_cast<int>(numberIn(&value).value_or(0));
        if (key == "moves")
            return QCoreApplication::translate("Match3", "%n move(s)", nullptr, count);
        return key == "seconds" ? QCoreApplication::translate("Match3", "%n second(s)", nullptr, count)
                                : EditorKit::suggestionText(key, value);
    }

    [[nodiscard]] SheetCell turned(SheetCell square) const override
    {
        if (square.mark == '-' || square.mark == '|')
            square.mark = square.mark == '-' ? '|' : '-';
        return square;
    }

    [[nodiscard]] std::vector<Brush> brushes() const override
    {
        std::vector<Brush> all{iceBrush('1'), iceBrush('2'), markBrush('x')};
        std::ranges::transform(std::string_view("abcmi#?0123456789*"), std::back_inserter(all), tileBrush);
        std::ranges::transform(std::string_view("-|wf"), std::back_inserter(all), markBrush);
        all.push_back(tileBrush('.'));
        return all;
    }

    [[nodiscard]] Sheet sheetOf(const Draft& draft) const override
    {
        Sheet sheet = EditorKit::sheetOf(draft);
        for (const auto& [key, layer] : layerKeys) {
            Rows rows = Fields(draft.fields).texts(key);
            for (std::string& row : rows)
                std::ranges::replace(row, '#', '.');
            readLayer(sheet, rows, layer);
        }
        return sheet;
    }

    void write(const Sheet& sheet, Draft& draft) const override
    {
        EditorKit::write(sheet, draft);
        for (const auto& [key, layer] : layerKeys) {
            const Rows rows = tercet::layerOf(sheet, layer);
            assign(draft.fields, key, hasOnly(join(rows, ""), ".") ? Json() : Json(rows));
        }
    }

    [[nodiscard]] Ground groundOf(const Sheet& sheet) const override
    {
        Board board = boardOf(sheet);
        board.setTerrain({Grid<Fixtures>(board.size())});
        Effort effort = 0;
        std::ignore = connect(board, effort);
        Ground ground = flattened(pictureOf(board, board.count(Piece::Kind::Item) > 0));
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
