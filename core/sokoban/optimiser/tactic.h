#pragma once

#include "core/base/random.h"
#include "core/sokoban/analysis/hashtable.h"
#include "core/sokoban/optimiser/optimiserproblem.h"

#include <memory>

namespace tercet::sokoban {

/// What all tactics of a run work with.
struct TacticContext {
    const OptimiserProblem& problem;
    const Budget& budget;
    Meter meter;
    /// The memory for one search.
    std::int64_t bytes = 0;
    /// All solutions that were given, and what has been made of them.
    std::vector<Trail> known;
    /// The parts of solutions that have been searched, by a hash of their pushes and of the search.
    HashTable tried;
    Random random{defaultSeed};
};

/// What one step of a tactic has found.
struct Finding {
    enum class Proof : std::uint8_t { None, FewestPushes, Cheapest };

    /// A whole solution, which may be no better than the one that it was made from.
    std::optional<Pushes> pushes;
    Proof proof = Proof::None;
};

/// One way to look for a better solution, in steps that each end within a bounded work and memory.
class Tactic {
public:
    virtual ~Tactic() = default;

    [[nodiscard]] virtual Finding step(const Pushes& solution, SolutionCost cost, TacticContext& context) = 0;
    /// About the work of the next step.
    [[nodiscard]] virtual std::int64_t nextWork() const = 0;
    /// How much of the time it gets while it finds nothing, beside a tactic with 1.
    [[nodiscard]] virtual int share() const { return 1; }

    /// Whether it has nothing left to try until the solution changes.
    [[nodiscard]] bool isExhausted() const { return m_isExhausted; }
    /// The solution has changed.
    virtual void renew() { m_isExhausted = false; }

protected:
    void setExhausted(bool isExhausted) { m_isExhausted = isExhausted; }

private:
    bool m_isExhausted = false;
};

using Tactics = std::vector<std::unique_ptr<Tactic>>;

/// Those that search all of one solution at once: its pushes reordered, and its vicinities.
void addWholeTactics(Tactics& tactics, const Pushes& solution, const TacticContext& context);
/// Those that plan a few boxes anew in a part of one solution. Each step draws the boxes and the part.
void addPartTactics(Tactics& tactics, const TacticContext& context);
/// Those that need to be run only once for all solutions: the searches through the positions of all known
/// ones and near them, and the search of all positions, which proves its answer.
void addSharedTactics(Tactics& tactics, const TacticContext& context);

} // namespace tercet::sokoban
