#include "core/match3/bot/solver.h"

#include "core/base/parallel.h"
#include "core/match3/bot/bot.h"
#include "core/match3/bot/judge.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

struct Node {
    Game game;
    Moves moves;
};

struct Child {
    int parent = 0;
    Move move{};
    Worth worth = 0;
    Status status = Status::Playing;
    Score score = 0;
};

Node childOf(const Node& parent, Move move)
{
    Node child = parent;
    child.moves.push_back(child.game.play(move).value());
    return child;
}

class BeamSearch {
public:
    BeamSearch(const LevelPtr& level, Seed seed, const Budget& budget)
        : m_level(level),
          m_start{dynamic_cast<const Game&>(*level->start(seed, Variant::Plain))},
          m_budget(&budget)
    {
    }

    Answer run()
    {
        const std::int64_t area = m_start.game.tiles().size().area();
        const std::int64_t mostWidth =
            std::max<std::int64_t>(1, m_budget->memoryBytes / (8192 + (64 * area)));
        for (std::int64_t width = 1;; width = std::min(width * 4, mostWidth)) {
            const bool exhaustive = search(static_cast<std::size_t>(width));
            const bool perfect = m_best && m_level->stars({.score = m_bestScore}).value_or(3) == 3;
            if (!perfect && !exhaustive && width < mostWidth && !m_budget->isSpent())
                continue;
            if (m_best)
                return {Answer::Verdict::Solved, *m_best};
            // A quicker player than the bot might yet win a timed level.
            return {exhaustive && !m_start.game.isTimed() ? Answer::Verdict::Unsolvable
                                                          : Answer::Verdict::GaveUp};
        }
    }

private:
    /// Returns whether it followed every game to its end.
    bool search(std::size_t width)
    {
        bool exhaustive = true;
        for (std::vector<Node> beam{m_start}; !beam.empty();) {
            for (Node& node : beam) {
                if (node.game.isTimed())
                    node = childOf(node, pack({.kind = Action::Kind::Wait, .time = botThinkingTime}));
            }
            std::vector<Child> children = expand(beam);
            for (const Child& child : children) {
                if (child.status == Status::Won && (!m_best || child.score > m_bestScore)) {
                    m_best = childOf(beam[child.parent], child.move).moves;
                    m_bestScore = child.score;
                }
            }
            if (m_budget->isSpent() || (m_best && m_level->stars({.score = m_bestScore}).value_or(3) == 3))
                return false;
            std::erase_if(children, [](const Child& child) { return child.status != Status::Playing; });
            std::ranges::stable_sort(children, std::greater{}, &Child::worth);
            exhaustive = exhaustive && children.size() <= width;
            children.resize(std::min(width, children.size()));

            std::vector<Node> next;
            next.reserve(children.size());
            for (std::size_t i = 0; i < children.size() && !m_budget->isSpent(); ++i)
                next.push_back(childOf(beam[children[i].parent], children[i].move));
            exhaustive = exhaustive && next.size() == children.size();
            beam = std::move(next);
        }
        return exhaustive;
    }

    /// Keeps only what ranks each child, and not its game: most will be dropped.
    [[nodiscard]] std::vector<Child> expand(const std::vector<Node>& beam) const
    {
        std::vector<std::vector<Child>> families(beam.size());
        forEachInParallel(static_cast<int>(beam.size()), m_budget->threads, [&](int parent) {
            for (const Move move : m_budget->isSpent() ? Moves{} : beam[parent].game.legalMoves()) {
                Game game = beam[parent].game;
                game.play(move).value();
                families[parent].push_back({parent, move, worthOf(game), game.status(), game.tally().score});
                if (m_budget->isSpent())
                    break;
            }
        });
        std::vector<Child> children;
        for (const std::vector<Child>& family : families)
            children.insert(children.end(), family.begin(), family.end());
        return children;
    }

    LevelPtr m_level;
    Node m_start;
    const Budget* m_budget;
    std::optional<Moves> m_best;
    Score m_bestScore = 0;
};

class BeamSolver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed seed, const Budget& budget) const override
    {
        return BeamSearch(level, seed, budget).run();
    }
};

} // namespace

const Solver& solver()
{
    static const BeamSolver instance;
    return instance;
}

} // namespace tercet::match3
