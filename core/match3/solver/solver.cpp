#include "core/match3/solver/solver.h"

#include "core/base/parallel.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/puzzlesearch.h"
#include "core/match3/solver/weights.h"

#include <algorithm>
#include <atomic>

namespace tercet::match3 {
namespace {

/// Each beam is this many times as wide as the last. Less overshoots less, and repeats more work.
constexpr std::int64_t widthGrowth = 4;
/// The memory for each unit of width, in bytes: two games, their moves, and the children of one.
constexpr std::int64_t bytesPerNode = 8192;
constexpr std::int64_t bytesPerNodeCell = 64;

/// A position in the beam, and the moves that lead to it.
struct BeamNode {
    Game game;
    Moves moves;
};

/// A position after one more swap. It holds what ranks it and not its game, because most will be dropped.
struct BeamChild {
    /// Its index in the beam.
    int parent = 0;
    Move move{};
    Value value = 0;
    Status status = Status::Playing;
    Score score = 0;
};

/// The memory of a child while a layer is gathered and sorted.
constexpr std::int64_t bytesPerChild = 4 * sizeof(BeamChild);

/// With its seed known the game has no chance in it, so a line that wins here wins when it is replayed.
class WideningBeam {
public:
    WideningBeam(const LevelPtr& level, Seed seed, const Budget& budget)
        : m_level(level),
          m_start{dynamic_cast<const Game&>(*level->start(seed, Variant::plain))},
          m_budget(&budget),
          m_threads(std::min(budget.threads, availableThreads()))
    {
    }

    /// Runs ever wider beams until one has three stars or has held every game, or the memory or the time
    /// ends.
    Answer run()
    {
        const std::int64_t area = m_start.game.tiles().size().area();
        const std::int64_t maxWidth =
            std::max<std::int64_t>(1, m_budget->memoryBytes / (bytesPerNode + (bytesPerNodeCell * area)));
        for (std::int64_t width = 1;; width = std::min(width * widthGrowth, maxWidth)) {
            const bool isExhaustive = search(static_cast<std::size_t>(width));
            if (!hasThreeStars() && !isExhaustive && width < maxWidth && !isSpent())
                continue;
            if (m_bestWin)
                return {Answer::Verdict::Solved, *m_bestWin};
            // A quicker player than the bot might yet win a timed level.
            return {isExhaustive && !m_start.game.isTimed() ? Answer::Verdict::Unsolvable
                                                            : Answer::Verdict::GaveUp};
        }
    }

private:
    /// One beam search, with a layer for each swap. Returns whether it followed every game to its end.
    bool search(std::size_t width)
    {
        bool isExhaustive = true;
        for (std::vector<BeamNode> beam{m_start}; !beam.empty();) {
            // Step 1. In a timed game, let a bot's thinking time pass.
            for (BeamNode& node : beam) {
                if (node.game.isTimed())
                    node.moves.push_back(
                        node.game.play(pack({.kind = Action::Kind::Wait, .time = botThinkingTime})).value());
            }

            // Step 2. Play every legal swap in every position, and remember the win with the highest score.
            std::vector<BeamChild> children = expand(beam);
            for (const BeamChild& child : children) {
                if (child.status == Status::Won && (!m_bestWin || child.score > m_bestScore)) {
                    m_bestWin = beam[child.parent].moves;
                    m_bestWin->push_back(child.move);
                    m_bestScore = child.score;
                }
            }
            if (isSpent() || hasThreeStars())
                return false;

            // Step 3. Drop the games that have ended. Safe: without boosters no move follows them.
            std::erase_if(children, [](const BeamChild& child) { return child.status != Status::Playing; });

            // Step 4. Keep the `width` that evaluate best. This is a guess, so dropping any ends the claim to
            // be exhaustive.
            std::ranges::stable_sort(children, std::greater{}, &BeamChild::value);
            isExhaustive = isExhaustive && children.size() <= width;
            children.resize(std::min(width, children.size()));

            // Step 5. Play their swaps again, to get the games of the next layer.
            std::vector<BeamNode> next = nextLayer(beam, children);
            isExhaustive = isExhaustive && next.size() == children.size();
            beam = std::move(next);
        }
        return isExhaustive;
    }

    /// The games of the first children, as many as the memory and the time allow. Long games and boards with
    /// many swaps take more memory than the width was planned for.
    [[nodiscard]] std::vector<BeamNode> nextLayer(const std::vector<BeamNode>& beam,
                                                  const std::vector<BeamChild>& children) const
    {
        std::vector<BeamNode> next;
        next.reserve(children.size());
        Allowance memory(m_budget->memoryBytes);
        for (const BeamChild& child : children) {
            BeamNode node{beam[child.parent].game};
            if (isSpent() || !node.game.playWithin(child.move, *m_budget))
                break;
            const Moves& before = beam[child.parent].moves;
            node.moves.reserve(before.size() + 2);
            node.moves.assign(before.begin(), before.end());
            node.moves.push_back(child.move);
            // The layer before is still there, and is about as large.
            const auto own =
                static_cast<std::int64_t>(node.moves.capacity() * sizeof(Move)) + node.game.bytes();
            if (!memory.take((2 * own) + (bytesPerChild * std::ssize(node.game.legalMoves()))) &&
                !next.empty())
                break;
            next.push_back(std::move(node));
        }
        return next;
    }

    /// The children are in the order of their parents, for any number of threads.
    [[nodiscard]] std::vector<BeamChild> expand(const std::vector<BeamNode>& beam)
    {
        std::vector<std::vector<BeamChild>> byParent(beam.size());
        forEachInParallel(static_cast<int>(beam.size()), m_threads, [&](int parent) {
            for (const Move move : isSpent() ? Moves{} : beam[parent].game.legalMoves()) {
                Game game = beam[parent].game;
                if (!game.playWithin(move, *m_budget))
                    break;
                byParent[parent].push_back(
                    {parent, move, evaluate(game, solverWeights), game.status(), game.tally().score});
                ++m_positions;
                if (isSpent())
                    break;
            }
            if (m_budget->onProgress)
                m_budget->onProgress(std::ssize(byParent[parent]));
        });
        std::vector<BeamChild> children;
        for (const std::vector<BeamChild>& siblings : byParent)
            children.insert(children.end(), siblings.begin(), siblings.end());
        return children;
    }

    [[nodiscard]] bool isSpent() const
    {
        return m_positions / m_threads >= m_budget->work || m_budget->isSpent();
    }

    /// In a level without thresholds any win counts.
    [[nodiscard]] bool hasThreeStars() const
    {
        return m_bestWin && m_level->stars({.measured = m_bestScore}).value_or(3) == 3;
    }

    LevelPtr m_level;
    BeamNode m_start;
    const Budget* m_budget;
    int m_threads;
    /// Of all threads together.
    std::atomic<std::int64_t> m_positions = 0;
    std::optional<Moves> m_bestWin;
    Score m_bestScore = 0;
};

class Match3Solver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed seed, const Budget& budget) const override
    {
        if (const auto own = std::dynamic_pointer_cast<const Level>(level); own->setup().isPuzzle())
            return solvePuzzle({own, seed, Variant::plain}, budget);
        return WideningBeam(level, seed, budget).run();
    }
};

} // namespace

const Solver& solver()
{
    static const Match3Solver instance;
    return instance;
}

} // namespace tercet::match3
