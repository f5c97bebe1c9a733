#include "core/match3/solver/solver.h"

#include "core/base/parallel.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/weights.h"

#include <algorithm>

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

BeamNode nodeAfter(const BeamNode& parent, Move move)
{
    BeamNode child = parent;
    child.moves.push_back(child.game.play(move).value());
    return child;
}

/// With its seed known the game has no chance in it, so a line that wins here wins when it is replayed.
class WideningBeam {
public:
    WideningBeam(const LevelPtr& level, Seed seed, const Budget& budget)
        : m_level(level),
          m_start{dynamic_cast<const Game&>(*level->start(seed, Variant::plain))},
          m_budget(&budget)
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
            if (!hasThreeStars() && !isExhaustive && width < maxWidth && !m_budget->isSpent())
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
                    node = nodeAfter(node, pack({.kind = Action::Kind::Wait, .time = botThinkingTime}));
            }

            // Step 2. Play every legal swap in every position, and remember the win with the highest score.
            std::vector<BeamChild> children = expand(beam);
            for (const BeamChild& child : children) {
                if (child.status == Status::Won && (!m_bestWin || child.score > m_bestScore)) {
                    m_bestWin = nodeAfter(beam[child.parent], child.move).moves;
                    m_bestScore = child.score;
                }
            }
            if (m_budget->isSpent() || hasThreeStars())
                return false;

            // Step 3. Drop the games that have ended. Safe: without boosters no move follows them.
            std::erase_if(children, [](const BeamChild& child) { return child.status != Status::Playing; });

            // Step 4. Keep the `width` that evaluate best. This is a guess, so dropping any ends the claim to
            // be exhaustive.
            std::ranges::stable_sort(children, std::greater{}, &BeamChild::value);
            isExhaustive = isExhaustive && children.size() <= width;
            children.resize(std::min(width, children.size()));

            // Step 5. Play their swaps again, to get the games of the next layer.
            std::vector<BeamNode> next;
            next.reserve(children.size());
            for (std::size_t i = 0; i < children.size() && !m_budget->isSpent(); ++i)
                next.push_back(nodeAfter(beam[children[i].parent], children[i].move));
            isExhaustive = isExhaustive && next.size() == children.size();
            beam = std::move(next);
        }
        return isExhaustive;
    }

    /// The children are in the order of their parents, for any number of threads.
    [[nodiscard]] std::vector<BeamChild> expand(const std::vector<BeamNode>& beam) const
    {
        std::vector<std::vector<BeamChild>> byParent(beam.size());
        forEachInParallel(static_cast<int>(beam.size()), m_budget->threads, [&](int parent) {
            for (const Move move : m_budget->isSpent() ? Moves{} : beam[parent].game.legalMoves()) {
                Game game = beam[parent].game;
                game.play(move).value();
                byParent[parent].push_back(
                    {parent, move, evaluate(game, solverWeights), game.status(), game.tally().score});
                if (m_budget->isSpent())
                    break;
            }
        });
        std::vector<BeamChild> children;
        for (const std::vector<BeamChild>& siblings : byParent)
            children.insert(children.end(), siblings.begin(), siblings.end());
        return children;
    }

    /// In a level without thresholds any win counts.
    [[nodiscard]] bool hasThreeStars() const
    {
        return m_bestWin && m_level->stars({.measured = m_bestScore}).value_or(3) == 3;
    }

    LevelPtr m_level;
    BeamNode m_start;
    const Budget* m_budget;
    std::optional<Moves> m_bestWin;
    Score m_bestScore = 0;
};

class Match3Solver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed seed, const Budget& budget) const override
    {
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
