#include "core/game/history.h"

#include "core/base/limits.h"
#include "core/game/mode.h"

#include <algorithm>

namespace tercet {
namespace {

/// Moves between snapshots at first. Fewer make seeking quicker, and take more memory.
constexpr int firstSpacing = 32;
/// At this count every other snapshot goes, so their memory is bounded however long the game.
constexpr std::size_t maxSnapshots = 512;

Result<void> checkBranch(const LevelPtr& level, Variant variant, Branch& branch)
{
    Replayed replayed = replay({level, variant, branch.seed, std::move(branch.moves)});
    if (replayed.error)
        return fail(*replayed.error);
    branch.moves = std::move(replayed.record.moves);
    branch.joined.resize(branch.moves.size());
    return {};
}

} // namespace

bool Branch::startsAs(const Branch& other, int count) const
{
    return seed == other.seed && count <= std::min(length(), other.length()) &&
           std::equal(moves.begin(), moves.begin() + count, other.moves.begin());
}

History::History(LevelPtr level, Variant variant, Seed seed)
    : m_level(std::move(level)),
      m_variant(variant),
      m_branches{Branch{.seed = seed}}
{
    enter(0);
}

Result<History> History::restore(const LevelPtr& level, Variant variant, std::vector<Branch> branches,
                                 HistoryPosition position)
{
    if (position.branch < 0 || position.branch >= std::ssize(branches))
        return fail(ErrorCode::Damaged);
    branches[position.branch].cursor = position.cursor;
    for (Branch& branch : branches) {
        if (const Result<void> checked = checkBranch(level, variant, branch); !checked)
            return fail(checked.error());
        if (branch.cursor < 0 || branch.cursor > branch.length())
            return fail(ErrorCode::Damaged);
    }

    History history(level, variant, defaultSeed);
    history.m_branches = std::move(branches);
    history.enter(position.branch);
    return history;
}

Record History::record() const
{
    return {m_level, m_variant, branch().seed,
            Moves(branch().moves.begin(), branch().moves.begin() + cursor())};
}

std::unique_ptr<Game> History::gameAt(int cursor) const
{
    const int nearest = std::min(cursor / m_spacing, static_cast<int>(m_snapshots.size()) - 1);
    std::unique_ptr<Game> game = m_snapshots[nearest]->clone();
    for (int i = nearest * m_spacing; i < cursor; ++i) {
        game->play(branch().moves[i]).value();
        keepSnapshot(*game, i + 1);
    }
    return game;
}

int History::lastCursorBefore(bool (*holds)(const Game&)) const
{
    int before = 0;
    for (int after = cursor(); after - before > 1;) {
        const int middle = (before + after) / 2;
        (holds(*gameAt(middle)) ? after : before) = middle;
    }
    return before;
}

Result<void> History::play(std::span<const Move> moves)
{
    Branch& current = m_branches[m_present];
    const int from = cursor();
    for (const Move move : moves) {
        const Result<Move> played =
            cursor() < limits::moves ? m_game->play(move) : fail(ErrorCode::TooManyMoves, limits::moves);
        if (!played && cursor() == from)
            return fail(played.error());
        if (!played)
            break;
        if (cursor() == from) {
            current.isOnShow = false;
            current.moves.resize(from);
            current.joined.resize(from);
            m_snapshots.resize(std::min<std::size_t>(m_snapshots.size(), (from / m_spacing) + 1));
        }
        if (m_level->mode().isBooster(*played))
            current.help.add(Help::Booster);
        current.moves.push_back(*played);
        current.joined.push_back(cursor() > from);
        keepSnapshot(*m_game, ++current.cursor);
    }
    return {};
}

Result<void> History::begin(Branch branch, int cursor)
{
    if (const Result<void> checked = checkBranch(m_level, m_variant, branch); !checked)
        return checked;
    branch.cursor = std::clamp(cursor, 0, branch.length());
    // A restart that the player came back from before any move has nothing to keep.
    const auto unplayed = std::remove_if(m_branches.begin() + m_present + 1, m_branches.end(),
                                         [](const Branch& later) { return later.moves.empty(); });
    m_branches.erase(unplayed, m_branches.end());
    m_branches.insert(m_branches.begin() + m_present + 1, std::move(branch));
    enter(m_present + 1);
    return {};
}

void History::seek(int cursor)
{
    Branch& current = m_branches[m_present];
    cursor = std::clamp(cursor, 0, current.length());
    if (cursor < current.cursor && m_level->mode().undoIsHelp())
        current.help.add(Help::Undo);
    m_game = gameAt(cursor);
    current.cursor = cursor;
}

void History::enter(int branch)
{
    m_present = branch;
    m_spacing = firstSpacing;
    m_snapshots.clear();
    m_snapshots.push_back(m_level->start(m_branches[branch].seed, m_variant));
    m_game = gameAt(cursor());
}

std::optional<int> History::before(int cursor) const
{
    if (cursor == 0)
        return std::nullopt;
    --cursor;
    while (cursor > 0 && branch().joined[cursor])
        --cursor;
    return cursor;
}

std::optional<int> History::after(int cursor) const
{
    if (cursor == branch().length())
        return std::nullopt;
    ++cursor;
    while (cursor < branch().length() && branch().joined[cursor])
        ++cursor;
    return cursor;
}

void History::addHelp(Help help)
{
    for (Branch& other : m_branches) {
        if (other.startsAs(branch(), cursor()) ||
            (other.cursor > 0 && other.startsAs(branch(), other.cursor)))
            other.help.add(help);
    }
}

void History::keepSnapshot(const Game& game, int cursor) const
{
    if (cursor != std::ssize(m_snapshots) * m_spacing)
        return;
    if (m_snapshots.size() == maxSnapshots) {
        for (std::size_t i = 1; i < maxSnapshots / 2; ++i)
            m_snapshots[i] = std::move(m_snapshots[2 * i]);
        m_snapshots.resize(maxSnapshots / 2);
        m_spacing *= 2;
    }
    m_snapshots.push_back(game.clone());
}

} // namespace tercet
