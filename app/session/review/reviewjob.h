#pragma once

#include "app/session/job.h"
#include "core/game/review.h"

namespace tercet {

/// The mode must have one.
[[nodiscard]] const Reviewer& reviewerOf(const Record& record);
/// Whether the mode reviews such games, and this one has a decision.
[[nodiscard]] bool canReview(const Level& level, Variant variant, std::span<const Move> moves);

/// Reviews a game off the window's thread, and passes on each better result as it comes.
class ReviewJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Finished, Stopped };

    ReviewJob();

    void start(const Record& record, int firstMove = 0, std::chrono::milliseconds time = reviewTime);
    /// What it has found so far stays.
    void stop();
    void clear();

    [[nodiscard]] State state() const { return m_state; }
    /// Null until the first results have come.
    [[nodiscard]] const Review* review() const { return m_review.get(); }

signals:
    void changed();

private:
    struct Mailbox;

    void end(State state);

    Job m_job;
    State m_state = State::Idle;
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_poll;
};

} // namespace tercet
