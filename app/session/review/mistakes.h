#pragma once

#include "core/game/review.h"

#include <QDate>

namespace tercet {

class Settings;

/// A decision that could have been better, as a puzzle: find a better one.
struct Mistake {
    /// The game up to and with that decision.
    Record record;
    /// The first of the decision's moves.
    int first = 0;
    /// It lost the level, so any move that does not is an answer.
    bool wasLosing = false;

    /// `decision` is one of the review of `game`.
    [[nodiscard]] static Mistake of(Record game, const Decision& decision);
};

/// The player's own mistakes, and when each is to be practised. One that is solved at once is done with. One
/// that is missed comes back until it has been solved on two days.
class MistakeBook {
public:
    explicit MistakeBook(Settings& playerData) : m_data(&playerData) {}

    /// Adds the mistakes among the review's moments, unless they were added before.
    void addFrom(const Record& game, const Review& review);
    /// The ones that were missed come first.
    [[nodiscard]] std::vector<Mistake> dueOn(QDate day) const;
    /// Those that are not done with, due or not.
    [[nodiscard]] int count() const;
    void noteAnswer(const Mistake& mistake, bool isSolved, QDate day);

    /// Keeps a game that has gone wrong, but has not been reviewed and may never be finished. A level has
    /// one.
    void addSuspect(const Record& game);
    [[nodiscard]] std::vector<Record> suspects() const;
    void removeSuspect(const Record& game);

private:
    Settings* m_data;
};

} // namespace tercet
