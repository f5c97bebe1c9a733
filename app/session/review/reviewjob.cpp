#include "app/session/review/reviewjob.h"

#include "core/catalog/modes.h"

#include <mutex>

namespace tercet {

const Reviewer& reviewerOf(const Record& record)
{
    return *solversFor(record.level->mode()).reviewer;
}

bool canReview(const Level& level, Variant variant, std::span<const Move> moves)
{
    const Reviewer* const reviewer = solversFor(level.mode()).reviewer;
    return reviewer != nullptr && reviewer->canReview(variant) &&
           std::ranges::any_of(moves, [&](Move move) { return reviewer->isDecision(move); });
}

/// Holds the latest results on their way from the review's thread.
struct ReviewJob::Mailbox {
    std::mutex mutex;
    std::shared_ptr<const Review> latest;

    std::shared_ptr<const Review> exchange(std::shared_ptr<const Review> review)
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::move(review));
    }
};

ReviewJob::ReviewJob()
{
    m_poll.setInterval(std::chrono::milliseconds(25));
    connect(&m_job, &Job::stopped, this, [this] { end(State::Stopped); });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (std::shared_ptr<const Review> latest = m_mailbox->exchange(nullptr)) {
            m_review = std::move(latest);
            emit changed();
        }
    });
}

void ReviewJob::start(const Record& record, int firstMove, std::chrono::milliseconds time)
{
    m_review.reset();
    m_mailbox = std::make_shared<Mailbox>();
    m_job.start(time, [this, record, firstMove, mailbox = m_mailbox](const Budget& budget) -> Job::Delivery {
        const auto post = [&](const Review& review) {
            mailbox->exchange(std::make_shared<const Review>(review));
        };
        return [this, review = std::make_shared<const Review>(
                          reviewGame(reviewerOf(record), {record, firstMove, post}, budget))] {
            m_review = review;
            end(State::Finished);
        };
    });
    m_state = State::Running;
    m_poll.start();
}

void ReviewJob::stop()
{
    if (m_state == State::Running)
        end(State::Stopped);
}

void ReviewJob::clear()
{
    m_job.cancel();
    m_poll.stop();
    m_review.reset();
    m_state = State::Idle;
}

void ReviewJob::end(State state)
{
    m_job.cancel();
    m_poll.stop();
    m_state = state;
    emit changed();
}

} // namespace tercet
