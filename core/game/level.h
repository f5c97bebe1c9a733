#pragma once

#include "core/base/symmetry.h"
#include "core/game/game.h"
#include "core/game/pack.h"

#include <memory>

namespace tercet {

/// A versioned hash of what a level is, as opposed to what it is called or where it stands.
struct LevelId {
    std::string text;

    [[nodiscard]] static LevelId of(std::string_view canonicalText);

    friend auto operator<=>(const LevelId&, const LevelId&) = default;
};

/// A level that passed its checks. It never changes, and its games share it.
class Level : public std::enable_shared_from_this<Level> {
public:
    Level(const Mode& mode, int rulesVersion, const Draft& draft);
    virtual ~Level() = default;

    [[nodiscard]] const Mode& mode() const { return *m_mode; }
    [[nodiscard]] int rulesVersion() const { return m_rulesVersion; }
    /// The level in its mode's plain notation, without stored games.
    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] LevelId id() const { return LevelId::of(canonicalText()); }

    /// The text behind the id: everything that decides play, and nothing else.
    [[nodiscard]] virtual std::string canonicalText() const = 0;
    /// The canonical text of this level once it is turned or mirrored. Empty if that would be another puzzle,
    /// as it is wherever tiles fall.
    [[nodiscard]] virtual std::optional<std::string> turnedText(Symmetry /*symmetry*/) const
    {
        return std::nullopt;
    }
    /// How many it has of its mode's `piecesName`.
    [[nodiscard]] virtual int pieceCount() const { return 0; }
    /// `variant` must be one of the mode's.
    [[nodiscard]] virtual std::unique_ptr<Game> start(Seed seed, Variant variant) const = 0;
    /// The stars, 1 to 3, of a win with these counters. Empty if the level has no thresholds.
    [[nodiscard]] virtual std::optional<int> stars(const Counters& win) const = 0;
    /// What decides which of two wins is the better.
    [[nodiscard]] virtual Metric ranking() const { return Metric::Measure; }
    /// The seed of every game, unless each is meant to get a new one. A variant may ignore it.
    [[nodiscard]] virtual std::optional<Seed> fixedSeed() const { return defaultSeed; }
    /// The moves of the game that a finished game of `variant` counts as.
    [[nodiscard]] virtual Moves scoredMoves(const Moves& moves, Variant /*variant*/) const { return moves; }

protected:
    /// Shares ownership of this level, as its own type.
    template <typename Derived>
    [[nodiscard]] std::shared_ptr<const Derived> shared() const
    {
        return std::static_pointer_cast<const Derived>(shared_from_this());
    }

private:
    const Mode* m_mode;
    int m_rulesVersion;
    Draft m_draft;
};

using LevelPtr = std::shared_ptr<const Level>;

/// Checks the level at `index`, from 0. A problem is placed by the level's number and line.
[[nodiscard]] Result<LevelPtr> checkLevel(const Pack& pack, int index);
/// The same, and it takes from `effort` what that took.
[[nodiscard]] Result<LevelPtr> checkLevel(const Pack& pack, int index, Allowance& effort);

} // namespace tercet
