#pragma once

#include "app/scene/animator.h"
#include "core/match3/events.h"

namespace tercet::match3 {

/// Whether the change is the hit that sets a special off. Its blast comes a beat later.
[[nodiscard]] bool setsOffSpecial(const CellChange& change);

/// Turns the beats of a wave into times. A beat in which a special is hit, or a geode for the last time,
/// lasts for its wind-up, and a blast reaches far cells later than near ones.
class WaveTiming {
public:
    using Time = Animator::Time;
    /// A wave that opens with a pair of specials has a longer first wind-up.
    enum class Opening : std::uint8_t { Plain, Pair };

    WaveTiming(const Wave& wave, Size board, Time start, Opening opening);

    [[nodiscard]] Time ofBeat(int beat) const { return m_beats[beat]; }
    /// By its place among the wave's changes.
    [[nodiscard]] Time ofChange(std::size_t index) const { return m_changes[index]; }
    /// From the start of a flyer or a key to its landing.
    [[nodiscard]] Animator::Span ofFlight(const Blast& blast) const;
    /// How long a blast takes to travel so many cells.
    [[nodiscard]] Time travelTime(const Blast& blast, qreal cells) const;
    [[nodiscard]] Time travelTime(const Blast& blast, Cell to) const;

private:
    /// How long after its beat a blast gets to the changed cell.
    [[nodiscard]] Time delayOf(const CellChange& change, const std::vector<Blast>& blasts) const;

    Time m_timePerCell;
    std::vector<Time> m_beats;
    std::vector<Time> m_changes;
};

} // namespace tercet::match3
