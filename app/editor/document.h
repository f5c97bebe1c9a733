#pragma once

#include "app/editor/kit.h"
#include "core/game/record.h"

#include <QUndoStack>

namespace tercet {

/// For each level of a pack, the stored games that no longer fit it.
using BrokenGames = std::vector<std::vector<StoredGame>>;

/// What is known of whether a level can be won.
enum class ProofState : std::uint8_t {
    /// One of its stored games wins.
    Proved,
    Unproved,
    /// It is unplayable, or the solver has proved that nothing wins.
    Impossible
};

/// The pack in the editor. Every change is a command on its undo stack.
///
/// No edit deletes a stored game. One that stops fitting its level is *broken*: it is left out of the pack,
/// and comes back as soon as it fits again. While a level is unplayable its games cannot be judged, and stay
/// as they are.
///
/// The pack has the rules version that it came with, or a later one for as long as a level needs that.
class EditorDocument : public QObject {
    Q_OBJECT

public:
    /// A pack without levels gets a blank one.
    EditorDocument(Pack pack, const EditorKit& kit, int current = 0, BrokenGames broken = {});

    [[nodiscard]] const EditorKit& kit() const { return *m_kit; }
    [[nodiscard]] QUndoStack& undoStack() { return m_stack; }
    [[nodiscard]] const Mode& mode() const { return *m_head.mode; }
    [[nodiscard]] const About& about() const { return m_head.about; }
    [[nodiscard]] Pack pack() const;
    [[nodiscard]] BrokenGames brokenGames() const;
    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] const Draft& draftAt(int index) const { return m_entries[index]->draft; }
    [[nodiscard]] const Sheet& sheetAt(int index) const;

    [[nodiscard]] Result<LevelPtr> levelAt(int index) const { return check(*m_entries[index]); }
    [[nodiscard]] ProofState proofStateAt(int index) const;
    /// The solver has proved that this level cannot be won. That holds until it is edited, and is no step to
    /// undo.
    void markImpossible(int index);

    /// The level on show.
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int index);
    [[nodiscard]] const Draft& draft() const { return draftAt(m_current); }
    [[nodiscard]] const Sheet& sheet() const { return sheetAt(m_current); }
    [[nodiscard]] const Result<LevelPtr>& level() const { return m_level; }
    [[nodiscard]] int brokenGameCount() const
    {
        return static_cast<int>(m_entries[m_current]->broken.size());
    }
    /// The first of its stored games that wins.
    [[nodiscard]] std::optional<Replayed> proof() const;

    /// Changes in a row with one `source` are one step.
    void setSheet(const Sheet& sheet, const void* source = nullptr);
    /// For a sheet that has been turned or mirrored, as a whole or in a part. The stored games turn with it.
    enum class Extent : std::uint8_t { Whole, Part };
    void setTurnedSheet(const Sheet& sheet, Symmetry symmetry, Extent extent);
    void edit(const std::function<void(Draft&)>& change, const void* source = nullptr);
    void setAbout(const About& about, const void* source);
    /// A win of the level on show. It comes first unless the proof so far earns more stars.
    void addProof(const Record& win, const std::string& title = {});

    /// A first win of any level.
    void addProofAt(int index, const Record& win, const std::string& title);

    /// After the level on show. `rulesVersion` is that of the pack that they come from.
    void insert(const std::vector<Draft>& drafts, int rulesVersion = 1);
    void duplicate();
    void remove();
    void move(int to);

signals:
    /// Anything has changed, or another level is on show.
    void changed();
    void proofStateChanged(int index);
    /// Levels are about to come, go or change places; and have.
    void aboutToRearrange();
    void rearranged();

private:
    struct DraftEntry {
        Draft draft;
        /// Made when it is first needed. It keeps the empty margins that the draft's file does not.
        mutable std::optional<Sheet> sheet;
        std::vector<StoredGame> broken;
        /// The least that it is known to need.
        mutable int rulesVersion = 1;
        /// Found when it is first needed.
        mutable std::optional<ProofState> proofState;
    };
    using DraftEntries = std::vector<std::shared_ptr<const DraftEntry>>;
    class Splice;

    [[nodiscard]] DraftEntry entryWith(const Sheet& sheet) const;
    void replace(DraftEntry entry, const void* source);
    void splice(int first, int count, DraftEntries entries, int current);
    /// Raises the entry's rules version if it turns out to need a later one.
    [[nodiscard]] Result<LevelPtr> check(const DraftEntry& entry) const;

    const EditorKit* m_kit;
    /// The pack without its levels.
    Pack m_head;
    DraftEntries m_entries;
    int m_current = 0;
    Result<LevelPtr> m_level;
    QUndoStack m_stack;
};

} // namespace tercet
