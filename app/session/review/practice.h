#pragma once

#include "app/session/review/mistakes.h"
#include "app/session/review/reviewjob.h"

#include <deque>

namespace tercet {

class History;
class Profile;

/// Keeps a game that has gone wrong, for practice to look through. A player who sees that restarts, so the
/// game never gets among the scores.
void keepForPractice(const History& history, Profile& profile);

/// One sitting of "Practise my mistakes". If too few are due, it first looks for more in the player's latest
/// games.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(Profile& profile);

    [[nodiscard]] bool isSearching() const { return !m_unreviewed.empty(); }
    [[nodiscard]] int gamesLeftToSearch() const { return static_cast<int>(m_unreviewed.size()); }
    /// Begins with the mistakes that are known.
    void skipSearch();

    /// Null while it searches, and at the end.
    [[nodiscard]] const Mistake* current() const
    {
        return m_next < std::ssize(m_queue) ? &m_queue[m_next] : nullptr;
    }
    /// From 1.
    [[nodiscard]] int number() const { return m_next + 1; }
    [[nodiscard]] int count() const { return static_cast<int>(m_queue.size()); }
    [[nodiscard]] int solved() const { return m_solved; }
    /// The mistakes that are kept for another day.
    [[nodiscard]] int waiting() const { return m_book.count(); }

    /// A mistake that is missed comes once more at the end of the sitting.
    void noteAnswer(bool isSolved);
    void goOn();

signals:
    /// The search has got further, or there is another current mistake.
    void changed();

private:
    struct Unreviewed {
        Record game;
        /// Empty for a game that is no score.
        QString scoreId;
    };

    void addLatestScores();
    void searchNext();
    void takeReview();

    Profile* m_profile;
    MistakeBook m_book;
    std::deque<Unreviewed> m_unreviewed;
    ReviewJob m_job;
    std::vector<Mistake> m_queue;
    /// Those after this many have come back.
    int m_firstRound = 0;
    int m_next = 0;
    int m_solved = 0;
};

} // namespace tercet
