#pragma once

#include "core/game/record.h"

#include <chrono>
#include <span>

namespace tercet {

/// One run at a level, from its start. A restart, a bookmark or a loaded game begins a new branch.
struct Branch {
    Seed seed = defaultSeed;
    /// With the redo tail.
    Moves moves;
    /// For each move, whether it is undone together with the one before.
    std::vector<bool> joined;
    /// How many of the moves are played. A branch that the player has left keeps its place.
    int cursor = 0;
    /// Undo takes neither of these back.
    HelpSet help;
    std::chrono::milliseconds clock{0};
    /// The solver's game is only on show, and not saved, until the player makes a move in it.
    bool isOnShow = false;

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    /// Whether the first `count` moves of `other` are also its own, on the same deal.
    [[nodiscard]] bool startsAs(const Branch& other, int count) const;
    friend bool operator==(const Branch&, const Branch&) = default;
};

/// A place in a history: a branch, and how many of its moves have been played.
struct HistoryPosition {
    int branch = 0;
    int cursor = 0;

    friend bool operator==(HistoryPosition, HistoryPosition) = default;
};

/// Everything that a player did on a level, and where they stand in it. Undo and redo stay within the present
/// branch. Going anywhere in it costs one copy of a snapshot and a short replay, and makes no events.
class History {
public:
    History(LevelPtr level, Variant variant, Seed seed);
    /// Replays every branch, and refuses branches or a position that do not hold together. `position` sets
    /// the cursor of its branch.
    [[nodiscard]] static Result<History> restore(const LevelPtr& level, Variant variant,
                                                 std::vector<Branch> branches, HistoryPosition position);

    [[nodiscard]] const LevelPtr& level() const { return m_level; }
    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] HistoryPosition position() const { return {m_present, cursor()}; }
    [[nodiscard]] int cursor() const { return branch().cursor; }
    [[nodiscard]] const Branch& branch() const { return m_branches[m_present]; }
    [[nodiscard]] const std::vector<Branch>& branches() const { return m_branches; }
    /// The game up to the cursor.
    [[nodiscard]] Record record() const;
    /// The state after `cursor` moves of the present branch.
    [[nodiscard]] std::unique_ptr<Game> gameAt(int cursor) const;
    /// The last cursor at which `holds` did not yet hold. It must hold now, and for good once it does.
    [[nodiscard]] int lastCursorBefore(bool (*holds)(const Game&)) const;

    /// Plays the moves as one undo step, dropping the moves that could be redone. It stops early at an
    /// illegal move or the end of the game, and fails, changing nothing, only if it played none.
    Result<void> play(std::span<const Move> moves);
    /// Leaves for a new branch, at `cursor`, which stands right after the present one. Fails, changing
    /// nothing, if a move of it is illegal.
    Result<void> begin(Branch branch, int cursor);
    /// Goes to any cursor of the present branch.
    void seek(int cursor);
    /// Goes to another branch, where that was left.
    void enter(int branch);

    /// Where undo and redo lead from a cursor of the present branch.
    [[nodiscard]] std::optional<int> before(int cursor) const;
    [[nodiscard]] std::optional<int> after(int cursor) const;

    /// Also marks each branch that passes through the present position, or was left on the way to it, since
    /// the player could go on there with that help.
    void addHelp(Help help);
    void addTime(std::chrono::milliseconds time) { m_branches[m_present].clock += time; }

private:
    void keepSnapshot(const Game& game, int cursor) const;

    LevelPtr m_level;
    Variant m_variant;
    std::vector<Branch> m_branches;
    int m_present = 0;
    std::unique_ptr<Game> m_game;
    /// A cache: snapshot i is the present branch after i * m_spacing moves.
    mutable std::vector<std::unique_ptr<Game>> m_snapshots;
    mutable int m_spacing = 0;
};

} // namespace tercet
