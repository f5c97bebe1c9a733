#include "core/sokoban/optimiser/scheduler.h"

#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/optimiser/tactic.h"

#include <list>

namespace tercet::sokoban {
namespace {

/// The best so many solutions are each improved by themselves, since a worse one may have the better plan.
/// More try more plans, and leave less time for the best.
constexpr std::size_t maxCandidates = 6;
/// Each place behind the best solution makes a candidate wait this much longer for its turn.
constexpr int delayPerRank = 4;
/// The part of the memory that remembers which searches have been tried.
constexpr int triedMemoryDivisor = 16;

/// A tactic, and the work that it has done in vain.
struct Account {
    std::unique_ptr<Tactic> tactic;
    std::int64_t work = 0;
};

/// A solution, and the given one that it was made from.
struct Candidate {
    Pushes pushes;
    SolutionCost cost;
    int source = 0;
    std::vector<Account> accounts;
};

std::vector<Account> accountsFor(Tactics tactics)
{
    std::vector<Account> accounts;
    for (std::unique_ptr<Tactic>& tactic : tactics)
        accounts.push_back({std::move(tactic)});
    return accounts;
}

class Scheduler {
public:
    Scheduler(const OptimiserProblem& problem, std::span<const Moves> solutions,
              std::span<const Trail> others, const Budget& budget,
              const std::function<void(const Optimised&)>& onImproved)
        : m_context{problem, budget, Meter(budget)},
          m_others(others),
          m_onImproved(&onImproved)
    {
        for (const Moves& moves : solutions) {
            Pushes pushes = pushesOf(problem.goals.graph(), problem.start, moves);
            const SolutionCost cost = costOf(pushes, moves);
            m_given.push_back({std::move(pushes), cost, static_cast<int>(m_given.size())});
        }
        std::ranges::stable_sort(m_given, {}, &Candidate::cost);
        m_best = {.moves = solutions[m_given.front().source], .source = m_given.front().source};
        m_bestCost = m_given.front().cost;
        // What the scheduler holds of the solutions: their moves and pushes, and those of the candidates.
        std::size_t held = 0;
        for (const Candidate& given : m_given)
            held += (solutions[given.source].size() * sizeof(Move)) + (given.pushes.size() * sizeof(Push));
        for (const Trail& other : others)
            held += other.pushes.size_bytes();
        constexpr std::int64_t copies = 3;
        m_context.bytes =
            std::max<std::int64_t>(0, budget.memoryBytes - (budget.memoryBytes / triedMemoryDivisor) -
                                          DeadlockDetector::scratchBytes(problem.goals.graph()) -
                                          (copies * static_cast<std::int64_t>(held)));
    }

    Optimised run()
    {
        chooseCandidates();
        while (!m_context.meter.isSpent() && m_best.ending == Optimised::Ending::Stopped) {
            if (const Turn turn = nextTurn(); turn.account != nullptr)
                take(turn);
            else
                m_best.ending = Optimised::Ending::Exhausted;
        }
        return std::move(m_best);
    }

private:
    struct Turn {
        Candidate* candidate = nullptr;
        Account* account = nullptr;
    };

    [[nodiscard]] SolutionCost costOf(const Pushes& pushes, const Moves& moves) const
    {
        return m_context.problem.costOf(static_cast<int>(pushes.size()), static_cast<int>(moves.size()));
    }

    void chooseCandidates()
    {
        for (const Candidate& given : m_given) {
            if (m_candidates.size() == maxCandidates || (!m_candidates.empty() && m_context.budget.isSpent()))
                break;
            if (std::ranges::count(m_candidates, given.pushes, &Candidate::pushes) > 0)
                continue;
            Tactics tactics;
            addWholeTactics(tactics, given.pushes, m_context);
            addPartTactics(tactics, m_context);
            m_candidates.push_back({given.pushes, given.cost, given.source, accountsFor(std::move(tactics))});
            // The same pushes, with the shortest walks between them.
            offer(m_candidates.back(), given.pushes);
        }
        arrange();
        Tactics tactics;
        addSharedTactics(tactics, m_context);
        m_shared = accountsFor(std::move(tactics));
    }

    /// Puts the best candidate first, drops those that have become the same as another, and lists what is
    /// known.
    void arrange()
    {
        m_candidates.sort([](const Candidate& a, const Candidate& b) { return a.cost < b.cost; });
        m_candidates.unique([](const Candidate& a, const Candidate& b) { return a.pushes == b.pushes; });
        std::vector<Trail>& known = m_context.known;
        known.assign(m_others.begin(), m_others.end());
        for (const Candidate& candidate : m_candidates)
            known.push_back({&m_context.problem.start, candidate.pushes});
        // A single solution has nothing to lend to what was made of it.
        for (const Candidate& given : std::span(m_given).first(m_given.size() > 1 ? m_given.size() : 0)) {
            if (std::ranges::count(m_candidates, given.pushes, &Candidate::pushes) == 0)
                known.push_back({&m_context.problem.start, given.pushes});
        }
    }

    /// The tactic that will have done the least work in vain after its next step. So the cheap gains come
    /// first, and no tactic waits for ever.
    [[nodiscard]] Turn nextTurn()
    {
        Turn next;
        std::int64_t least = 0;
        const auto consider = [&](Candidate& candidate, std::vector<Account>& accounts, std::int64_t delay) {
            for (Account& account : accounts) {
                const Tactic& tactic = *account.tactic;
                const std::int64_t due = (account.work + tactic.nextWork()) * delay / tactic.share();
                if (!tactic.isExhausted() && (next.account == nullptr || due < least)) {
                    next = {&candidate, &account};
                    least = due;
                }
            }
        };
        consider(m_candidates.front(), m_shared, 1);
        std::int64_t delay = 1;
        for (Candidate& candidate : m_candidates)
            consider(candidate, candidate.accounts, std::exchange(delay, delay + delayPerRank));
        return next;
    }

    void take(const Turn& turn)
    {
        if (m_context.tried.bytes() > m_context.budget.memoryBytes / triedMemoryDivisor)
            m_context.tried = {};
        const std::int64_t before = m_context.meter.work();
        const Finding found =
            turn.account->tactic->step(turn.candidate->pushes, turn.candidate->cost, m_context);
        m_context.meter.spend(1);
        turn.account->work += m_context.meter.work() - before;

        const bool improves = found.pushes && offer(*turn.candidate, *found.pushes);
        if (improves) {
            turn.account->work /= 2;
            arrange();
        }
        // A proof stands only if its solution could be turned into moves in time.
        if (found.proof == Finding::Proof::None || (found.pushes && !improves))
            return;
        m_best.isOptimal = true;
        if (found.proof == Finding::Proof::Cheapest)
            m_best.ending = Optimised::Ending::Proved;
        report();
    }

    /// Makes the solution the candidate's if it is better, and returns whether it was.
    bool offer(Candidate& candidate, const Pushes& offered)
    {
        const OptimiserProblem& problem = m_context.problem;
        std::optional<Moves> moves = movesOf(problem, offered, m_context.budget);
        m_context.meter.spend(std::ssize(offered), problem.goals.graph().words());
        if (!moves)
            return false;
        Pushes pushes = pushesOf(problem.goals.graph(), problem.start, *moves);
        const SolutionCost cost = costOf(pushes, *moves);
        if (cost >= candidate.cost)
            return false;
        candidate.pushes = std::move(pushes);
        candidate.cost = cost;
        for (std::vector<Account>* const accounts : {&candidate.accounts, &m_shared}) {
            for (const Account& account : *accounts)
                account.tactic->renew();
        }
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best.moves = std::move(*moves);
            m_best.source = candidate.source;
            report();
        }
        return true;
    }

    void report() const
    {
        if (*m_onImproved)
            (*m_onImproved)(m_best);
    }

    TacticContext m_context;
    std::span<const Trail> m_others;
    const std::function<void(const Optimised&)>* m_onImproved;
    /// Both have the best first.
    std::vector<Candidate> m_given;
    std::list<Candidate> m_candidates;
    /// The tactics that are run on whichever candidate is the best.
    std::vector<Account> m_shared;
    Optimised m_best;
    SolutionCost m_bestCost;
};

} // namespace

Optimised runTactics(const OptimiserProblem& problem, std::span<const Moves> solutions,
                     std::span<const Trail> others, const Budget& budget,
                     const std::function<void(const Optimised&)>& onImproved)
{
    return Scheduler(problem, solutions, others, budget, onImproved).run();
}

} // namespace tercet::sokoban
