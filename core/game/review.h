#pragma once

#include "core/game/analysis.h"

// A review is the solver's opinion of each decision in a game.
namespace tercet {

struct Decision {
    enum class Verdict : std::uint8_t { Best, Good, Slip, Blunder, Unknown };

    /// Its moves in the game, from 0 and without `end`. The last of them is the decision itself.
    int first = 0;
    int end = 0;
    Verdict verdict = Verdict::Unknown;
    /// After it: true only with a win in hand, and false only when proved.
    std::optional<bool> isWinnable;
    /// A win is known before it, and none after it. It is a blunder once that is proved.
    bool isTurningPoint = false;
    /// `isWinnable` and `loss` are exact.
    bool isProved = false;
    /// In the unit of the stakes.
    std::optional<Score> loss;
    /// Of the positions before and after it. See Outlook.
    std::optional<Score> valueBefore;
    std::optional<Score> valueAfter;
    /// Where the stakes are a chance: how much what nobody could foresee has changed that.
    std::optional<Score> luck;
    /// In place of the moves from `first`. Empty if none is known.
    Moves best;
    /// Only a mistake has one; in a very large game, only one among the moments.
    Reason reason;

    [[nodiscard]] bool isMistake() const { return isTurningPoint || verdict == Verdict::Slip; }
};

[[nodiscard]] constexpr std::string_view nameOf(Decision::Verdict verdict)
{
    return std::array{"best", "good", "slip", "blunder", "unknown"}[static_cast<int>(verdict)];
}

struct Review {
    Stakes stakes;
    /// Before the first decision.
    std::optional<bool> wasWinnable;
    std::vector<Decision> decisions;
    /// The indices of the few decisions that mattered most, in their order: mistakes, and great strokes of
    /// luck.
    std::vector<int> moments;

    /// The moment that lost the level, or else the costliest mistake.
    [[nodiscard]] std::optional<int> worstMistake() const;
};

struct ReviewRequest {
    /// It must be legal, and need not be finished.
    Record record;
    /// The moves before this one are left out. It must be the first of a decision.
    int firstMove = 0;
    /// Called on the review's thread whenever it knows more. It may be empty.
    std::function<void(const Review&)> onProgress;
};

/// The time that the window gives the review of a game.
inline constexpr std::chrono::milliseconds reviewTime{4500};

/// It ends when everything is settled, or at the deadline, which the budget must have.
[[nodiscard]] Review reviewGame(const Reviewer& reviewer, const ReviewRequest& request, const Budget& budget);

} // namespace tercet
