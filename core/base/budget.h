#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>

namespace tercet {

/// What a search may use. A search that has work as its only limit, and one thread, gives the same answer on
/// every machine.
struct Budget {
    using Clock = std::chrono::steady_clock;
    static constexpr std::int64_t anyWork = std::numeric_limits<std::int64_t>::max();

    Clock::time_point deadline = Clock::time_point::max();
    int threads = 1;
    /// For all threads together.
    std::int64_t memoryBytes = std::int64_t{512} << 20;
    /// The positions that each thread may look at.
    std::int64_t work = anyWork;
    /// Both may be empty, and are called from any thread of the search.
    std::function<bool()> isCancelled;
    std::function<void(std::int64_t morePositions)> onProgress;

    /// Whether the time is up or the search is cancelled. Work is counted by a Meter.
    [[nodiscard]] bool isSpent() const { return Clock::now() >= deadline || (isCancelled && isCancelled()); }
};

/// Counts one thread's work against a budget, which must outlive it. It reads the clock only now and then.
class Meter {
public:
    explicit Meter(const Budget& budget) : m_budget(&budget), m_spent(budget.isSpent()) {}

    /// Counts positions, and returns whether the search may go on. `weight` is about the microseconds that
    /// each takes. It decides only how soon the clock is read again.
    bool spend(std::int64_t positions, int weight = 1)
    {
        m_work += positions;
        m_unchecked += positions * weight;
        if (m_unchecked >= checkInterval || m_work >= m_budget->work)
            check();
        return !m_spent;
    }

    [[nodiscard]] bool isSpent() const { return m_spent; }
    [[nodiscard]] std::int64_t work() const { return m_work; }
    /// The positions that are left in the budget, or that fit before its deadline at the pace so far.
    [[nodiscard]] std::int64_t workLeft() const;

private:
    /// The weighted positions between two readings of the clock. Fewer stop a search sooner, and slow it
    /// down.
    static constexpr std::int64_t checkInterval = 1024;

    void check();

    const Budget* m_budget;
    Budget::Clock::time_point m_start = Budget::Clock::now();
    std::int64_t m_work = 0;
    std::int64_t m_reported = 0;
    std::int64_t m_unchecked = 0;
    bool m_spent;
};

} // namespace tercet
