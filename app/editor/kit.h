#pragma once

#include "app/editor/brush.h"
#include "core/game/level.h"

#include <QString>

#include <functional>

namespace tercet {

class LevelForm;

/// Something that keeps a level from being played or won.
struct Flaw {
    QString text;
    std::vector<Cell> cells;
};

/// What a mode supplies to the editor.
class EditorKit {
public:
    virtual ~EditorKit() = default;

    [[nodiscard]] virtual Draft blank() const = 0;
    [[nodiscard]] virtual int maxSide() const = 0;
    /// What a new cell holds.
    [[nodiscard]] virtual SheetCell background() const = 0;
    [[nodiscard]] virtual std::vector<Brush> brushes() const = 0;
    [[nodiscard]] virtual SheetCell erased(SheetCell /*square*/) const { return background(); }
    /// A board or a part of one, turned or mirrored with all in it that has a direction.
    [[nodiscard]] virtual Sheet turned(const Sheet& sheet, Symmetry symmetry) const
    {
        return mapped(sheet, symmetry);
    }
    /// A part that is about to be pasted on `sheet`, with other names for what both name alike.
    [[nodiscard]] virtual Sheet fitted(Sheet part, const Sheet& /*sheet*/) const { return part; }

    /// The moves that play the same game once the board is turned or mirrored. `before` is the level as it
    /// was, or null if that was unplayable. By itself this leaves the moves as they are, since no others need
    /// exist.
    [[nodiscard]] virtual std::string turnedMoves(const StoredGame& game, const LevelPtr& /*before*/,
                                                  Symmetry /*symmetry*/) const
    {
        return game.moves;
    }

    /// Of any draft, valid or not. It has at least one cell.
    [[nodiscard]] virtual Sheet sheetOf(const Draft& draft) const;
    /// Where the first cell of the level lies on the sheet that it was checked from.
    [[nodiscard]] virtual Cell originOf(const Sheet& /*sheet*/, const Level& /*level*/) const { return {}; }
    virtual void write(const Sheet& sheet, Draft& draft) const;

    [[nodiscard]] virtual Ground groundOf(const Sheet& sheet) const = 0;
    /// `level` is what checking the sheet's draft gave. By itself this reports only why that failed.
    [[nodiscard]] virtual std::vector<Flaw> flawsOf(const Sheet& sheet, const Result<LevelPtr>& level) const;
    /// A value that the mode's rater suggests for a key, in words. By itself this knows "stars" and "par".
    [[nodiscard]] virtual QString suggestionText(const std::string& key, const Json& value) const;
    /// Adds a row for each of the mode's keys.
    virtual void addFields(LevelForm& /*form*/) const {}
};

/// A layer with the picture that `artOf` gives each square.
[[nodiscard]] GroundLayer groundLayerOf(const Sheet& sheet, const std::function<Art(SheetCell)>& artOf);
inline constexpr Art paperArt{"paper"};
/// The chequered paper under every sheet.
[[nodiscard]] GroundLayer paperOf(Size size);
[[nodiscard]] std::vector<Cell> cellsWhere(const Sheet& sheet, const std::function<bool(Cell)>& holds);

} // namespace tercet
