#include "app/modes/match3/wavetiming.h"

#include <algorithm>
#include <cmath>

namespace tercet::match3 {
namespace {

// Times are in milliseconds. The first two wind-ups are as long as their sounds.
constexpr Animator::Time pairWindUpTime = 350;
constexpr Animator::Time firstWindUpTime = 250;
/// For the specials that others set off, so that a long chain stays brisk.
constexpr Animator::Time laterWindUpTime = 130;
constexpr Animator::Time plainBeatTime = 100;
/// In a wave with a key, so that the eye can follow it to its locks.
constexpr Animator::Time keyBeatTime = 150;
/// For a striped gem's beam to cross the whole board. A ring spreads more slowly.
constexpr Animator::Time crossingTime = 220;
constexpr qreal ringSlowness = 1.7;
/// A wave with more blasts hits all cells of a beat at once: finding the nearest for each would take long.
constexpr std::size_t maxTracedBlasts = 100;

bool reaches(const Blast& blast, const CellChange& change)
{
    const Cell way = change.cell - blast.origin;
    switch (blast.shape) {
    case Blast::Shape::Row: return change.beat == blast.beat && way.y == 0;
    case Blast::Shape::Column: return change.beat == blast.beat && way.x == 0;
    case Blast::Shape::Area:
        return change.beat == blast.beat && std::max(std::abs(way.x), std::abs(way.y)) <= blast.radius;
    case Blast::Shape::Ray: return change.beat > blast.beat && change.cell == blast.target;
    case Blast::Shape::Flight:
    case Blast::Shape::Key:
    case Blast::Shape::Burst: break;
    }
    return false;
}

} // namespace

bool setsOffSpecial(const CellChange& change)
{
    return change.before.isSpecial() && change.after.isEmpty();
}

WaveTiming::WaveTiming(const Wave& wave, Size board, Time start, Opening opening)
    : m_timePerCell(crossingTime / std::max(board.width, board.height))
{
    // A flyer lands three beats after its blast, even if it changes nothing there.
    constexpr int beatsAfterLast = 4;
    int lastBeat = 0;
    for (const Blast& blast : wave.blasts)
        lastBeat = std::max(lastBeat, blast.beat);
    for (const CellChange& change : wave.changes)
        lastBeat = std::max(lastBeat, change.beat);

    // For each beat, the delay of the last special that it hits.
    std::vector<std::optional<Time>> lastSpecial(lastBeat + beatsAfterLast + 1);
    for (const CellChange& change : wave.changes) {
        m_changes.push_back(delayOf(change, wave.blasts));
        if (setsOffSpecial(change) || (change.before.is(Piece::Kind::Geode) && change.after.isEmpty()))
            lastSpecial[change.beat] = std::max(lastSpecial[change.beat].value_or(0), m_changes.back());
    }
    Time time = start;
    Time windUp = opening == Opening::Pair ? pairWindUpTime : firstWindUpTime;
    const bool hasKeys = std::ranges::count(wave.blasts, Blast::Shape::Key, &Blast::shape) > 0;
    const Time beatTime = hasKeys ? keyBeatTime : plainBeatTime;
    for (const std::optional<Time> delay : lastSpecial) {
        m_beats.push_back(time);
        time += delay ? *delay + std::exchange(windUp, laterWindUpTime) : beatTime;
    }
    for (std::size_t i = 0; i < m_changes.size(); ++i)
        m_changes[i] += ofBeat(wave.changes[i].beat);
}

Animator::Span WaveTiming::ofFlight(const Blast& blast) const
{
    constexpr int flightBeats = 3;
    return {ofBeat(blast.beat), ofBeat(blast.beat + flightBeats) - ofBeat(blast.beat)};
}

WaveTiming::Time WaveTiming::travelTime(const Blast& blast, qreal cells) const
{
    return cells * m_timePerCell * (blast.shape == Blast::Shape::Area ? ringSlowness : 1);
}

WaveTiming::Time WaveTiming::travelTime(const Blast& blast, Cell to) const
{
    return travelTime(blast, std::hypot(to.x - blast.origin.x, to.y - blast.origin.y));
}

WaveTiming::Time WaveTiming::delayOf(const CellChange& change, const std::vector<Blast>& blasts) const
{
    std::optional<Time> least;
    // A geode or a lock may change several times in a wave, and all cells of a geode change together.
    if (blasts.size() > maxTracedBlasts || change.before.is(Piece::Kind::Geode) ||
        change.before.is(Piece::Kind::Lock))
        return 0;
    for (const Blast& blast : blasts) {
        if (reaches(blast, change)) {
            const Time delay = travelTime(blast, change.cell);
            least = std::min(least.value_or(delay), delay);
        }
    }
    return least.value_or(0);
}

} // namespace tercet::match3
