#pragma once

#include "app/modes/sokoban/deadlockwatch.h"
#include "app/modes/sokoban/meetingwatch.h"
#include "app/modes/sokoban/runrecorder.h"
#include "app/play/modeui.h"
#include "app/session/job.h"
#include "app/storage/settings.h"
#include "core/sokoban/route.h"
#include "core/sokoban/solver/hint.h"

namespace tercet::sokoban {

inline const Setting<bool> deadlockWarningSetting{"sokoban/deadlocks", true};

/// Warns of deadlocks, and tells of a meeting with the other game and of a recording. It also asks the solver
/// for a way on from the attempt's position, and keeps it while the player follows it.
class Adviser final : public tercet::Adviser {
    Q_OBJECT

public:
    explicit Adviser(const PlayContext& context);

    void follow(BoardChange change) override;
    [[nodiscard]] std::optional<Advice> advice() override;
    [[nodiscard]] bool givesHints() const override;
    void requestHint() override;
    [[nodiscard]] QString solveText() const override { return tr("Solve"); }
    void requestSolution() override;

    void toggleDeadlockWarnings();
    [[nodiscard]] std::span<const Cell> deadlockedBoxes() const { return m_deadlocks.boxes(); }
    /// The squares of the hinted box, from where it is to where it should go; at the first step, only where
    /// it is. Empty without a hint.
    [[nodiscard]] std::span<const Cell> hint() const;
    [[nodiscard]] MeetingWatch& meetings() { return m_meetings; }
    [[nodiscard]] RunRecorder& recorder() { return m_recorder; }

private:
    enum class Request : std::uint8_t { Hint, Solution };
    /// Rescuing: the position is lost, and it is looking for the latest one that was not.
    enum class State : std::uint8_t { Idle, Solving, Rescuing, Lost, GaveUp };

    [[nodiscard]] const Game& game() const;
    /// Whether the boxes are as they were when it was asked, and the keeper can walk back.
    [[nodiscard]] bool isStillAsked() const;
    /// A search goes on, and a hint stays, for as long as they fit the position.
    void dropStaleAdvice();
    void watchDeadlocks(BoardChange change);
    [[nodiscard]] std::optional<Advice> solverAdvice();
    [[nodiscard]] QString hintText() const;
    void request(Request kind);
    void answerFromRoute(Request kind);
    void lookForRescue();
    void cancelSearch();
    void goBack();
    void setState(State state);

    PlayContext m_context;
    DeadlockWatch m_deadlocks;
    MeetingWatch m_meetings;
    RunRecorder m_recorder;
    Job m_job;
    State m_state = State::Idle;
    Position m_asked;
    Route m_route;
    std::vector<Cell> m_hint;
    /// The moves of the game up to the latest position that can be solved, and the pushes after that.
    std::optional<std::pair<Moves, int>> m_rescue;
};

} // namespace tercet::sokoban
