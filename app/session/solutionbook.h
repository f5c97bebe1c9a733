#pragma once

#include "app/storage/scoreentry.h"

#include <map>

namespace tercet {

/// Stored games, read with ScoreDetail::Record, to be written into packs. Any thread may use it.
class SolutionBook {
public:
    enum class Choice : std::uint8_t {
        All,
        /// The best win by the mode's measure, and the one with the fewest moves.
        Best
    };

    SolutionBook(std::vector<ScoreEntry> entries, Choice choice);

    /// Adds to each level the games of it and its twins that it lacks. For Choice::Best they replace its own.
    /// It returns how many levels have any. A game that cannot be read is added to `problems`.
    int addTo(Pack& pack, Warnings& problems) const;

private:
    [[nodiscard]] std::vector<const ScoreEntry*> entriesFor(const Level& level) const;

    std::map<LevelId, std::vector<ScoreEntry>> m_byLevel;
    Choice m_choice;
};

} // namespace tercet
