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

History::History(LevelPtr level, Variant variant, Seed seed)
    : m_level(std::move(level)),
      m_variant(variant),
      m_branches{Branch{.seed = seed}}
{
    enter({});
}

Result<History> History::restore(const LevelPtr& level, Variant variant, std::vector<Branch> branches,
                                 HistoryPosition position)
{
    if (position.branch < 0 || position.branch >= std::ssize(branches))
        return fail(ErrorCode::Damaged);
    for (Branch& branch : branches) {
        if (const Result<void> checked = checkBranch(level, variant, branch); !checked)
            return fail(checked.error());
        const int exit = &branch == &branches.back() ? branch.length() : branch.exit;
        const int cursor = &branch == &branches[position.branch] ? position.cursor : branch.entry;
        if (branch.entry < 0 || cursor < branch.entry || exit < cursor || exit > branch.length())
            return fail(ErrorCode::Damaged);
    }
    branches.front().entry = 0;

    History history(level, variant, defaultSeed);
    history.m_branches = std::move(branches);
    history.enter(position);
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
    Branch& current = m_branches[m_position.branch];
    const int from = cursor();
    for (const Move move : moves) {
        const Result<Move> played =
            cursor() < limits::moves ? m_game->play(move) : fail(ErrorCode::TooManyMoves, limits::moves);
        if (!played && cursor() == from)
            return fail(played.error());
        if (!played)
            break;
        if (cursor() == from) {
            m_branches.resize(m_position.branch + 1);
            current.moves.resize(from);
            current.joined.resize(from);
            m_snapshots.resize(std::min<std::size_t>(m_snapshots.size(), (from / m_spacing) + 1));
        }
        if (m_level->mode().isBooster(*played))
            current.help.add(Help::Booster);
        current.moves.push_back(*played);
        current.joined.push_back(cursor() > from);
        keepSnapshot(*m_game, ++m_position.cursor);
    }
    return {};
}

Result<void> History::begin(Branch branch, int cursor)
{
    if (const Result<void> checked = checkBranch(m_level, m_variant, branch); !checked)
        return checked;
    cursor = std::clamp(cursor, 0, branch.length());
    branch.entry = std::clamp(branch.entry, 0, cursor);
    m_branches.resize(m_position.branch + 1);
    m_branches.back().exit = m_position.cursor;
    m_branches.push_back(std::move(branch));
    enter({m_position.branch + 1, cursor});
    return {};
}

void History::goTo(HistoryPosition position)
{
    if (position.branch != m_position.branch) {
        enter(position);
        return;
    }
    Branch& current = m_branches[position.branch];
    position.cursor = std::clamp(position.cursor, 0, current.length());
    // Stepping past an end of the part that was visited opens that side of the branch to undo and redo.
    if (position.cursor < current.entry)
        current.entry = 0;
    if (position.branch + 1 < std::ssize(m_branches) && position.cursor > current.exit)
        current.exit = current.length();
    if (position.cursor < cursor() && m_level->mode().undoIsHelp())
        current.help.add(Help::Undo);
    m_game = gameAt(position.cursor);
    m_position = position;
}

std::optional<HistoryPosition> History::before(HistoryPosition position) const
{
    const Branch& current = m_branches[position.branch];
    if (position.cursor == current.entry)
        return position.branch > 0
                   ? std::optional(HistoryPosition{position.branch - 1, m_branches[position.branch - 1].exit})
                   : std::nullopt;
    --position.cursor;
    while (position.cursor > current.entry && current.joined[position.cursor])
        --position.cursor;
    return position;
}

std::optional<HistoryPosition> History::after(HistoryPosition position) const
{
    const Branch& current = m_branches[position.branch];
    const bool last = position.branch + 1 == std::ssize(m_branches);
    const int end = last ? current.length() : current.exit;
    if (position.cursor == end)
        return last ? std::nullopt
                    : std::optional(
                          HistoryPosition{position.branch + 1, m_branches[position.branch + 1].entry});
    ++position.cursor;
    while (position.cursor < end && current.joined[position.cursor])
        ++position.cursor;
    return position;
}

void History::addHelp(Help help)
{
    const std::span played = std::span(branch().moves).first(cursor());
    for (Branch& other : m_branches) {
        if (other.seed == branch().seed && other.length() >= cursor() &&
            std::ranges::equal(played, std::span(other.moves).first(cursor())))
            other.help.add(help);
    }
}

void History::enter(HistoryPosition position)
{
    m_position = position;
    m_spacing = firstSpacing;
    m_snapshots.clear();
    m_snapshots.push_back(m_level->start(branch().seed, m_variant));
    m_game = gameAt(position.cursor);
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
