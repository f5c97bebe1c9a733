#pragma once

#include "core/base/budget.h"
#include "core/game/record.h"
#include "core/game/tileboard.h"

// What a mode supplies so that its games can be reviewed. The review itself is in review.h.
namespace tercet {

/// What a player stands to lose by a poor move, and the words for that.
struct Stakes {
    enum class Kind : std::uint8_t {
        /// Pushes or clicks. A game that cannot be won has no cost.
        Cost,
        Points,
        /// Percentage points of the chance to win.
        Chance
    };

    Kind kind = Kind::Points;
    /// As "Push %1".
    Phrase decision;
    /// As "a detour".
    Phrase slip;
    /// A plural phrase, as "%n push(es) more".
    Phrase loss;
};

/// One plain sentence on a move. %1 in its text is the colour or else the subject; %2 and %3 are the amounts.
struct Reason {
    Phrase text;
    /// What it speaks of, for marking on the board.
    std::vector<Cell> cells;
    std::optional<Color> color;
    std::array<int, 2> amounts{};
    Phrase subject;
};

/// How a move is drawn on the board.
struct Sketch {
    /// What it takes hold of. Never empty.
    std::vector<Cell> cells;
    /// Where the first of those goes, if it goes anywhere.
    std::optional<Cell> to;
};

/// A position of a game, in which the player made a decision or stopped.
struct Turn {
    /// The number of decisions before it.
    int index = 0;
    const Game& game;
    /// The decision and the moves that lead up to it. Empty at the end.
    std::span<const Move> played;
    /// It is this position, or an earlier one, that has been proved lost.
    bool isKnownLost = false;
};

/// What an analysis has found out about a turn so far.
struct Outlook {
    /// True only with a win in hand, and false only when proved.
    std::optional<bool> isWinnable;
    /// What the whole game comes to by the best known play, in the unit of the stakes. More is better, so a
    /// cost is negative.
    std::optional<Score> value;
    /// Both of those are proved.
    bool isExact = false;
    /// More time would add nothing, although they may not be exact.
    bool isSettled = false;
    /// The first decision of that play.
    Moves best;
    /// The first decision of a win, where `best` may lead to none.
    Moves winning;
    /// Where the next turn's value does not tell what the played move was worth, as when luck comes between.
    std::optional<Score> valueOfPlayed;
    /// A loss up to this is too small to matter, or within the noise of the estimate.
    Score tolerance = 0;

    friend bool operator==(const Outlook&, const Outlook&) = default;
};

/// The solver's work on one game. What it learns about a turn also serves the others.
class Analysis {
public:
    virtual ~Analysis() = default;

    /// Goes on from what it knows. With a budget that is spent, it only gathers that.
    [[nodiscard]] virtual Outlook study(const Turn& turn, const Budget& budget) = 0;
    /// Why `better` is better than what was played. `isWinnable` is about the position after the played move.
    [[nodiscard]] virtual Reason explain(const Turn& turn, const Moves& better,
                                         std::optional<bool> isWinnable) = 0;
};

class Reviewer {
public:
    virtual ~Reviewer() = default;

    [[nodiscard]] virtual bool canReview(Variant /*variant*/) const { return true; }
    [[nodiscard]] virtual Stakes stakesOf(const Game& game) const = 0;
    /// The other moves, such as walking or waiting, only lead up to a decision.
    [[nodiscard]] virtual bool isDecision(Move /*move*/) const { return true; }
    [[nodiscard]] virtual std::unique_ptr<Analysis> analyse(const Record& record) const = 0;

    /// Each decision that can be made, with the moves that lead up to it.
    [[nodiscard]] virtual std::vector<Moves> choicesIn(const Game& game) const = 0;
    /// These two take legal moves that end in a decision.
    [[nodiscard]] virtual Sketch sketchOf(const Game& game, std::span<const Move> moves) const = 0;
    /// What is good about moves that the solver has chosen.
    [[nodiscard]] virtual Reason meritOf(const Game& game, std::span<const Move> moves) const = 0;
    /// The floor that plays no part in a win.
    [[nodiscard]] virtual std::vector<Cell> unusedCells(const Record& /*win*/) const { return {}; }
};

/// A copy of the game after legal moves.
[[nodiscard]] std::unique_ptr<Game> gameAfter(const Game& game, std::span<const Move> moves);

/// The budget with only one part in `divisor` of the time that it has left.
[[nodiscard]] Budget shareOf(Budget budget, int divisor);

} // namespace tercet
