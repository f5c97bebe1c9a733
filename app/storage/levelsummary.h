#pragma once

#include "core/game/level.h"

#include <QHash>
#include <QString>

#include <functional>

namespace tercet {

class Progress;

/// The first 64 bits of the hash in a LevelId. They tell the levels of any library apart.
using LevelKey = quint64;

[[nodiscard]] LevelKey keyOf(const LevelId& id);

/// What it takes to count, search and filter a level without reading its pack.
struct LevelSummary {
    QString title;
    /// Its own, or else its pack's.
    QString author;
    Size size;
    /// Level::pieceCount.
    int pieces = 0;
    /// Its own, and then those of its turned and mirrored twins. None if it cannot be played.
    QList<LevelKey> keys;

    [[nodiscard]] bool isPlayable() const { return !keys.isEmpty(); }
};

/// One for each level of a pack.
using PackSummary = std::vector<LevelSummary>;
using PackSummaryPtr = std::shared_ptr<const PackSummary>;

/// Null if it was cancelled. In a pack that is too much work to check, the last levels count as unplayable.
[[nodiscard]] PackSummaryPtr summarise(const Pack& pack, const std::function<bool()>& isCancelled = {});

/// Who has won a level or a twin of it. A solution that was imported counts as another's, and the solver's as
/// nobody's.
enum class SolvedBy : std::uint8_t { Nobody, Others, Player };

/// A player's Progress, in the form that suits a look at every level of the library.
class SolvedLevels {
public:
    SolvedLevels() = default;
    explicit SolvedLevels(const Progress& progress);

    [[nodiscard]] SolvedBy of(const LevelSummary& level) const;
    /// The levels that anybody has solved.
    [[nodiscard]] int countIn(const PackSummary& pack) const;

private:
    QHash<LevelKey, SolvedBy> m_levels;
};

} // namespace tercet
