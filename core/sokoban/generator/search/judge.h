#pragma once

#include "core/sokoban/generator/search/brief.h"

namespace tercet::sokoban::design {

/// A room with the best start that it has.
struct Candidate {
    /// The merit of a room that gives no level.
    static constexpr int noMerit = -100'000;

    Sketch sketch;
    Puzzle<SmallBoard> puzzle;
    /// It has the fewest pushes. Empty if the room gives no level.
    Puzzle<SmallBoard>::Pushes win;
    int merit = noMerit;
    /// It has the idea, and is deep enough.
    bool meetsBrief = false;
};

/// Gives rooms their merit for a brief, which must outlive it. The cheap measures come first, and the dear
/// ones are left out for a room that can no longer be good enough.
class Judge {
public:
    explicit Judge(const Brief& brief) : m_brief(&brief) {}

    /// The room with its best start. If its merit is below `needed`, it may be less still than it says.
    [[nodiscard]] Candidate bestIn(const Sketch& sketch, int needed);
    /// The candidate without as much of its spare floor as it can lose, and with a merit that counts the
    /// spare floor and walls that are left.
    [[nodiscard]] Candidate polished(Candidate candidate);

    [[nodiscard]] std::int64_t work() const { return m_table.work(); }
    void spend(std::int64_t positions) { m_table.spend(positions); }

private:
    using Detector = IdeaDetector<SmallBoard>;

    [[nodiscard]] bool fillTable(const Sketch& sketch);
    [[nodiscard]] std::vector<int> promisingStarts(const Sketch& sketch, const Detector& detector);
    [[nodiscard]] int startMerit(int start) const;
    [[nodiscard]] int ideaMerit(int strength) const;
    [[nodiscard]] int parkingMerit(int parkings) const;
    /// With the ideas as its shortest win shows them.
    [[nodiscard]] Candidate estimated(const Sketch& sketch, int start, const Detector& detector);
    /// Corrects an estimate by the true strengths.
    void verify(Candidate& candidate, int needed, const Detector& detector) const;

    const Brief* m_brief;
    WinTable<SmallBoard> m_table;
};

} // namespace tercet::sokoban::design
