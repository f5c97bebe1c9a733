#pragma once

#include "app/modes/match3/goalprogress.h"
#include "app/play/modeui.h"

#include <map>

namespace tercet::match3 {

/// The figures of the scoreboard while they lag behind the game's. Points count when they are shown, and a
/// cleared piece when it has flown to its goal.
class ShownProgress {
public:
    using Time = Animator::Time;

    ShownProgress(PlayContext context, const Game& game) : m_context(std::move(context)), m_shown(game) {}

    /// For when the stage has been cleared.
    void reset();
    /// Begins an action. `game` is as it was before that.
    void startAction(const Game& game);
    /// Only the first few pieces of each wave fly.
    void startWave(const Wave& wave);

    void addPoints(Score points, Time time);
    /// While a goal asks for more points, a few of the wave's gems carry them there.
    void sendPoints(const Wave& wave, QPointF from, Time start);
    void addChange(const CellChange& change, Time time);
    void addDelivery(Cell cell, Time time);
    /// Moss that has grown.
    void addSpread(const CellChange& change, Time time);
    /// Goes to the figures of `game`, once all that is under way has landed. Returns when.
    Time jumpTo(const Game& game, Time time);
    /// When the last piece lands.
    [[nodiscard]] Time lastLanding() const { return m_lastLanding; }

    /// Once the goals are met, the limit is shown whole at first, and then this share of it.
    void keepSpareLimit() { m_spareShare = 1; }
    void spendSpareLimit(qreal shareLeft, Time time);

    /// Nothing while they are those of `game`.
    [[nodiscard]] std::optional<std::vector<Gauge>> gauges(const Game& game,
                                                           const std::optional<Best>& best) const;

private:
    /// What will be counted at that time.
    GoalProgress::Gain& dueAt(Time time);
    [[nodiscard]] int gainOf(const Goal& goal, const CellChange& change) const;
    /// Counts a piece towards a goal when it lands there.
    void send(int goal, Art art, Cell from, Time start);

    PlayContext m_context;
    GoalProgress m_shown;
    /// The level's board.
    const Board* m_layout = nullptr;
    std::map<Time, GoalProgress::Gain> m_due;
    /// The goals, and what each will lack once all that is due has been counted.
    std::vector<std::pair<Goal, Score>> m_goals;
    /// For each goal, the pieces of this wave that only make up for others: a match of four gems that leaves
    /// a special clears three.
    std::vector<int> m_owed;
    int m_flights = 0;
    Time m_lastLanding = 0;
    qreal m_spareShare = 0;
};

} // namespace tercet::match3
