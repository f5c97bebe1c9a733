#pragma once

#include "core/game/level.h"

#include <span>

namespace tercet {

/// Moves as they were read, before any rule has seen them.
struct MoveText {
    Moves moves;
    /// How many of them come before the current position, if the text marks one.
    std::optional<int> cursor;
};

/// The rules of one of the games: how its levels are checked, what it counts and how its moves are written.
/// They are a part of its ModeDescriptor, and cannot reach the rest of that, such as its solver.
class Mode {
public:
    virtual ~Mode() = default;

    /// The name in files and on the command line.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// The rules version that new levels get. Every version from 1 up to it stays playable.
    [[nodiscard]] virtual int rulesVersion() const = 0;
    [[nodiscard]] virtual const Measure& measure() const { return points; }
    /// The plain one first.
    [[nodiscard]] virtual std::vector<Variant> variants() const { return {Variant::plain}; }
    /// Whether a seed changes anything.
    [[nodiscard]] virtual bool usesSeed(Variant /*variant*/) const { return false; }
    /// Whether taking a move back counts as help, rather than as the ordinary way to think.
    [[nodiscard]] virtual bool undoIsHelp() const { return true; }
    [[nodiscard]] virtual bool isBooster(Move /*move*/) const { return false; }
    /// What players count to size up a level, such as "Boxes". No words if there is nothing of the kind.
    [[nodiscard]] virtual Phrase piecesName() const { return {}; }
    /// The move that does the same on a board that is turned or mirrored. Only a mode whose levels have a
    /// `turnedText` is asked.
    [[nodiscard]] virtual Move turnedMove(Move move, Symmetry /*symmetry*/) const { return move; }

    [[nodiscard]] virtual Result<LevelPtr> check(const Draft& draft, int rulesVersion) const = 0;
    /// The same, and it takes from `effort` what that took. A mode needs its own if a small draft can take
    /// long.
    [[nodiscard]] virtual Result<LevelPtr> checkCounted(const Draft& draft, int rulesVersion,
                                                        Allowance& effort) const;
    /// The effort of reading a row or moves. A mode needs its own if its shorthand makes long texts of short
    /// ones.
    [[nodiscard]] virtual Effort effortToRead(std::string_view text) const;
    /// The board of a draft, valid or not, without the shorthand that its file may use.
    [[nodiscard]] virtual Rows plainRows(const Draft& draft) const { return draft.rows; }

    [[nodiscard]] virtual Result<MoveText> readMoves(std::string_view text, Variant variant) const = 0;
    /// The variant of a text that is nothing but moves of this mode; empty for any other text.
    [[nodiscard]] virtual std::optional<Variant> recogniseMoves(std::string_view text) const;
    /// One line that `readMoves` reads back.
    [[nodiscard]] virtual std::string writeMoves(std::span<const Move> moves, Variant variant) const = 0;
};

/// The effort of checking a board of plain rows and of finding its id, without any search.
[[nodiscard]] Effort effortToCheck(const Rows& rows);

[[nodiscard]] Result<Variant> variantNamed(const Mode& mode, std::string_view name);

} // namespace tercet
