#include "core/sokoban/solver/planes/planeanalysis.h"

#include "core/sokoban/solver/planes/patternprover.h"

namespace tercet::sokoban {
namespace {

/// The positions that a pattern is searched for when it is first met. More finds deadlocks earlier, and
/// wastes time on patterns that never come back.
constexpr int corralEffort = 8;
constexpr int clusterEffort = 6;
/// How far the small pattern round the box that moved goes, from box to box.
constexpr int nearbySteps = 2;

template <int Words>
class SizedAnalysis final : public PlaneAnalysis {
public:
    SizedAnalysis(const BitGrid& grid, const Targets& targets, Meter& meter)
        : m_rules(grid, targets),
          m_corrals(m_rules, PatternKind::CorralBoundary, corralEffort, m_sets, meter),
          m_clusters(m_rules, PatternKind::BlockedCluster, clusterEffort, m_sets, meter)
    {
    }

    int findReach(const BitWord* boxes, int keeper, BitWord* reach) const override
    {
        const Set found = m_rules.geometry().flood(Set::single(keeper), m_rules.floor() - Set::load(boxes));
        found.store(reach);
        return found.first();
    }

    [[nodiscard]] int countRegions(Planes position) const override
    {
        const Set corrals = m_rules.corrals(load(position));
        Set larger = corrals & m_rules.geometry().beside(corrals);
        int regions = 1 + (corrals - larger).count();
        for (; larger.any(); ++regions)
            larger = larger - m_rules.geometry().flood(Set::single(larger.first()), larger);
        return regions;
    }

    [[nodiscard]] int countShutIn(const BitWord* wanted, const BitWord* boxes) const override
    {
        return m_rules.shutIn(Set::load(wanted), Set::load(wanted) & Set::load(boxes)).count();
    }

    [[nodiscard]] Behind behind(Planes position, int box) const override
    {
        const Set corrals = m_rules.corrals(load(position));
        const Set touched =
            m_rules.geometry().flood(m_rules.geometry().beside(Set::single(box)) & corrals, corrals);
        return {touched.count(), (touched & m_rules.targets()).any()};
    }

    void findBoxesToMove(Planes planes, BitWord* boxes) const override
    {
        m_rules.boxesToMove(load(planes)).store(boxes);
    }

    [[nodiscard]] bool freezes(const BitWord* boxes, BitWord* frozen) const override
    {
        const Set found = m_rules.frozen(Set::load(boxes));
        found.store(frozen);
        return (found - m_rules.targets()).any();
    }

    [[nodiscard]] int setCount() const override { return m_sets.size(); }
    [[nodiscard]] bool hasSetWith(const BitWord* boxes, int keeper, int moved) const override
    {
        return m_sets.match(Set::load(boxes), keeper, moved);
    }
    [[nodiscard]] bool hasNewerSet(const BitWord* boxes, int keeper, int known) const override
    {
        return m_sets.matchNewer(Set::load(boxes), keeper, known);
    }

    [[nodiscard]] bool hasDeadCorral(Planes planes, int moved) override
    {
        const Pattern<Words> position = load(planes);
        if (!m_rules.corrals(position).any())
            return false;
        // First the boxes near the moved one. That pattern is small, so its answer is
        // likely to be known. Then all boxes, unless that is the same.
        Set nearby = Set::single(moved);
        for (int steps = 0; steps < nearbySteps; ++steps)
            nearby = m_rules.geometry().around(nearby) & position.boxes;
        return m_corrals.isDeadlock(m_rules.keeping(position, nearby)) ||
               ((position.boxes - nearby).any() && m_corrals.isDeadlock(position));
    }

    [[nodiscard]] bool hasDeadCluster(Planes position) override
    {
        return m_clusters.isDeadlock(load(position));
    }

    [[nodiscard]] std::int64_t bytes() const override
    {
        return m_sets.bytes() + m_corrals.bytes() + m_clusters.bytes();
    }
    void forget() override
    {
        m_corrals.forget();
        m_clusters.forget();
    }

private:
    using Set = Plane<Words>;

    static Pattern<Words> load(Planes position)
    {
        return {Set::load(position.boxes), Set::load(position.reach)};
    }

    PlaneRules<Words> m_rules;
    DeadlockSets<Words> m_sets;
    PatternProver<Words> m_corrals;
    PatternProver<Words> m_clusters;
};

template <std::size_t Index = 0>
std::unique_ptr<PlaneAnalysis> makeSized(const BitGrid& grid, const Targets& targets, Meter& meter)
{
    if constexpr (Index + 1 < BitGrid::planeSizes.size()) {
        if (grid.words() != BitGrid::planeSizes[Index])
            return makeSized<Index + 1>(grid, targets, meter);
    }
    return std::make_unique<SizedAnalysis<BitGrid::planeSizes[Index]>>(grid, targets, meter);
}

} // namespace

std::unique_ptr<PlaneAnalysis> PlaneAnalysis::make(const BitGrid& grid, const Targets& targets, Meter& meter)
{
    return makeSized(grid, targets, meter);
}

} // namespace tercet::sokoban
