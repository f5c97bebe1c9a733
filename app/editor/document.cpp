#include "app/editor/document.h"

#include "core/base/limits.h"
#include "core/game/generator.h"
#include "core/game/mode.h"

#include <algorithm>

namespace tercet {

namespace {

bool fitsLevel(const StoredGame& stored, const Result<LevelPtr>& level)
{
    if (!level)
        return false;
    const Replayed game = importGame(*level, stored, AfterWin::Refuse).replayed;
    // A win on another deal is none of a level that fixes its seed.
    if ((*level)->mode().usesSeed(stored.variant) &&
        (*level)->fixedSeed().value_or(game.record.seed) != game.record.seed)
        return false;
    return stored.claim == StoredGame::Claim::Solution ? game.wins() : !game.error;
}

} // namespace

/// Replaces a run of levels and the pack's words. Doing and undoing are the same exchange.
class EditorDocument::Splice final : public QUndoCommand {
public:
    struct Replacement {
        int first = 0;
        int count = 0;
        DraftEntries entries;
        About about;
        int current = 0;
        const void* source = nullptr;
    };

    Splice(EditorDocument& document, Replacement change)
        : m_document(&document),
          m_change(std::move(change)),
          m_before(document.m_current)
    {
    }

    void redo() override { exchange(m_change.current); }
    void undo() override { exchange(m_before); }
    [[nodiscard]] int id() const override { return m_change.source != nullptr ? 1 : -1; }

    /// This command already holds what was there before both.
    bool mergeWith(const QUndoCommand* other) override
    {
        const Replacement& next = dynamic_cast<const Splice&>(*other).m_change;
        return next.source == m_change.source && next.first == m_change.first;
    }

private:
    void exchange(int current)
    {
        EditorDocument& document = *m_document;
        const bool rearranges = m_change.count > 1 || m_change.count != std::ssize(m_change.entries);
        if (rearranges)
            emit document.aboutToRearrange();
        const auto first = document.m_entries.begin() + m_change.first;
        DraftEntries taken(first, first + m_change.count);
        document.m_entries.insert(document.m_entries.erase(first, first + m_change.count),
                                  m_change.entries.begin(), m_change.entries.end());
        m_change.count = static_cast<int>(m_change.entries.size());
        m_change.entries = std::move(taken);
        std::swap(document.m_head.about, m_change.about);
        document.m_current = current;
        if (rearranges)
            emit document.rearranged();
        else
            emit document.proofStateChanged(m_change.first);
        document.setCurrent(current);
    }

    EditorDocument* m_document;
    Replacement m_change;
    int m_before;
};

EditorDocument::EditorDocument(Pack pack, const EditorKit& kit, int current, BrokenGames broken)
    : m_kit(&kit),
      m_head(std::move(pack))
{
    if (m_head.levels.empty())
        m_head.levels.push_back(kit.blank());
    broken.resize(m_head.levels.size());
    for (Draft& draft : std::exchange(m_head.levels, {}))
        m_entries.push_back(std::make_shared<const DraftEntry>(
            DraftEntry{std::move(draft), {}, std::move(broken[m_entries.size()])}));
    setCurrent(current);
}

Pack EditorDocument::pack() const
{
    Pack whole = m_head;
    for (const auto& entry : m_entries) {
        whole.levels.push_back(entry->draft);
        whole.rulesVersion = std::max(whole.rulesVersion, entry->rulesVersion);
    }
    return whole;
}

BrokenGames EditorDocument::brokenGames() const
{
    BrokenGames all;
    for (const auto& entry : m_entries)
        all.push_back(entry->broken);
    return all;
}

const Sheet& EditorDocument::sheetAt(int index) const
{
    const DraftEntry& entry = *m_entries[index];
    return entry.sheet ? *entry.sheet : entry.sheet.emplace(m_kit->sheetOf(entry.draft));
}

Result<LevelPtr> EditorDocument::check(const DraftEntry& entry) const
{
    if (entry.draft.problem)
        return fail(*entry.draft.problem);
    for (int version = std::max(m_head.rulesVersion, entry.rulesVersion);; ++version) {
        Result<LevelPtr> level = mode().check(entry.draft, version);
        if (level || level.error().code != ErrorCode::NeedsRulesVersion || version >= mode().rulesVersion())
            return level;
        entry.rulesVersion = version + 1;
    }
}

void EditorDocument::setCurrent(int index)
{
    m_current = std::clamp(index, 0, size() - 1);
    m_level = check(*m_entries[m_current]);
    emit changed();
}

std::optional<Replayed> EditorDocument::proof() const
{
    for (const StoredGame& stored : m_level ? draft().games : std::vector<StoredGame>{}) {
        if (const Replayed game = importGame(*m_level, stored).replayed; game.wins())
            return replay(asScored(game.record));
    }
    return std::nullopt;
}

ProofState EditorDocument::proofStateAt(int index) const
{
    const DraftEntry& entry = *m_entries[index];
    if (entry.proofState)
        return *entry.proofState;
    const Result<LevelPtr> level = check(entry);
    const bool isProved = std::ranges::any_of(entry.draft.games, [&](const StoredGame& stored) {
        return scoredAs(stored.variant) == Variant::plain && fitsLevel(stored, level) &&
               importGame(*level, stored).replayed.wins();
    });
    return entry.proofState.emplace(isProved ? ProofState::Proved
                                             : (level ? ProofState::Unproved : ProofState::Impossible));
}

void EditorDocument::markImpossible(int index)
{
    if (std::exchange(m_entries[index]->proofState, ProofState::Impossible) != ProofState::Impossible)
        emit proofStateChanged(index);
}

void EditorDocument::addProofAt(int index, const Record& win, const std::string& title)
{
    DraftEntry entry = *m_entries[index];
    entry.proofState.reset();
    entry.draft.games.insert(entry.draft.games.begin(), proofOf(win))->title = title;
    splice(index, 1, {std::make_shared<const DraftEntry>(std::move(entry))}, m_current);
}

void EditorDocument::splice(int first, int count, DraftEntries entries, int current)
{
    m_stack.push(new Splice(*this, {first, count, std::move(entries), about(), current}));
}

void EditorDocument::replace(DraftEntry entry, const void* source)
{
    Draft& changed = entry.draft;
    const bool isOtherLevel = changed.rows != draft().rows || changed.fields != draft().fields;
    if (const Result<LevelPtr> level = isOtherLevel ? check(entry) : m_level; level && isOtherLevel) {
        std::vector<StoredGame> all = std::exchange(changed.games, {});
        std::ranges::move(std::exchange(entry.broken, {}), std::back_inserter(all));
        for (StoredGame& stored : all)
            (fitsLevel(stored, level) ? changed.games : entry.broken).push_back(std::move(stored));
    }
    m_stack.push(new Splice(
        *this,
        {m_current, 1, {std::make_shared<const DraftEntry>(std::move(entry))}, about(), m_current, source}));
}

EditorDocument::DraftEntry EditorDocument::entryWith(const Sheet& sheet) const
{
    DraftEntry entry{draft(), sheet, m_entries[m_current]->broken};
    entry.draft.problem.reset();
    entry.draft.asWritten.reset();
    return entry;
}

void EditorDocument::setSheet(const Sheet& sheet, const void* source)
{
    if (sheet == this->sheet())
        return;
    DraftEntry entry = entryWith(sheet);
    m_kit->write(sheet, entry.draft);
    replace(std::move(entry), source);
}

void EditorDocument::setTurnedSheet(const Sheet& sheet, Symmetry symmetry, Extent extent)
{
    if (sheet == this->sheet())
        return;
    DraftEntry entry = entryWith(sheet);
    m_kit->write(sheet, entry.draft);
    const Result<LevelPtr> level = check(entry);
    for (std::vector<StoredGame>* const games : {&entry.draft.games, &entry.broken}) {
        for (StoredGame& stored : *games) {
            StoredGame turned = stored;
            turned.moves = m_kit->turnedMoves(stored, m_level.value_or(nullptr), symmetry);
            // A part may be all that there is of the level, or something that its games never touch.
            if (extent == Extent::Whole || (!fitsLevel(stored, level) && fitsLevel(turned, level)))
                stored = std::move(turned);
        }
    }
    replace(std::move(entry), nullptr);
}

void EditorDocument::edit(const std::function<void(Draft&)>& change, const void* source)
{
    DraftEntry entry = entryWith(sheet());
    change(entry.draft);
    replace(std::move(entry), source);
}

void EditorDocument::setAbout(const About& about, const void* source)
{
    m_stack.push(new Splice(*this, {0, 0, {}, about, m_current, source}));
}

void EditorDocument::addProof(const Record& win, const std::string& title)
{
    StoredGame stored = proofOf(asScored(win));
    stored.title = title;
    if (std::ranges::count(draft().games, stored.moves, &StoredGame::moves) > 0)
        return;
    const auto starsOf = [](const Replayed& game) {
        return game.record.level->stars(game.game->counters()).value_or(3);
    };
    const std::optional<Replayed> before = proof();
    const bool isWorse = before && starsOf(*before) > starsOf(replay(asScored(win)));
    edit([&](Draft& changed) {
        changed.games.insert(isWorse ? changed.games.end() : changed.games.begin(), stored);
    });
}

void EditorDocument::insert(const std::vector<Draft>& drafts, int rulesVersion)
{
    DraftEntries entries;
    for (const Draft& draft : drafts) {
        if (size() + std::ssize(entries) < limits::levels)
            entries.push_back(
                std::make_shared<const DraftEntry>(DraftEntry{.draft = draft, .rulesVersion = rulesVersion}));
    }
    if (!entries.empty())
        splice(m_current + 1, 0, std::move(entries), m_current + 1);
}

void EditorDocument::duplicate()
{
    if (size() < limits::levels)
        splice(m_current + 1, 0, {m_entries[m_current]}, m_current + 1);
}

void EditorDocument::remove()
{
    if (size() == 1)
        splice(0, 1, {std::make_shared<const DraftEntry>(DraftEntry{m_kit->blank()})}, 0);
    else
        splice(m_current, 1, {}, std::min(m_current, size() - 2));
}

void EditorDocument::move(int to)
{
    if (to < 0 || to >= size() || to == m_current)
        return;
    const int first = std::min(to, m_current);
    DraftEntries run(m_entries.begin() + first, m_entries.begin() + std::max(to, m_current) + 1);
    std::rotate(run.begin(), to < m_current ? run.end() - 1 : run.begin() + 1, run.end());
    splice(first, static_cast<int>(run.size()), run, to);
}

} // namespace tercet
