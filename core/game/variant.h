#pragma once

#include "core/game/game.h"
#include "core/game/phrase.h"

#include <compare>
#include <optional>
#include <string_view>

namespace tercet {

/// What shared code needs to know about a variant. Its rules are in its mode's Game.
struct VariantTraits {
    /// In files, in the profile and on the command line.
    std::string_view name;
    Phrase title;
    /// If set, a win is turned into a plain win by Level::scoredMoves, and listed under this name. Other
    /// variants have scores of their own, and no stars.
    Phrase plainWinName;
    /// Whether each game gets a new seed, even if its level fixes one.
    bool ignoresLevelSeed = false;
    /// Set for a variant that is played for points alone. The rules call each of its endings a win, so that
    /// its replays verify. This is what a list of games calls it instead, if it must choose between won and
    /// lost.
    std::optional<Status> listedEnding;
};

inline constexpr VariantTraits plainTraits{.name = "plain"};

/// A way to play a level. Every mode has the plain one, and declares any others itself.
class Variant {
public:
    static const Variant plain;

    constexpr Variant() = default;
    /// `traits` must be a constant that lasts as long as the program: a variant is known by its address.
    constexpr explicit Variant(const VariantTraits& traits) : m_traits(&traits) {}

    [[nodiscard]] constexpr const VariantTraits& traits() const { return *m_traits; }

    friend constexpr bool operator==(Variant, Variant) = default;
    friend constexpr std::strong_ordering operator<=>(Variant a, Variant b)
    {
        // The plain one sorts first.
        return (a == Variant() ? "" : a.traits().name) <=> (b == Variant() ? "" : b.traits().name);
    }

private:
    const VariantTraits* m_traits = &plainTraits;
};

inline constexpr Variant Variant::plain{};

[[nodiscard]] constexpr std::string_view nameOf(Variant variant)
{
    return variant.traits().name;
}

/// The status that a list of games gives for a game that the rules have given `status`.
[[nodiscard]] constexpr Status listedStatus(Status status, Variant variant)
{
    return status == Status::Won ? variant.traits().listedEnding.value_or(status) : status;
}

/// The variant among whose scores a win in `variant` is kept.
[[nodiscard]] constexpr Variant scoredAs(Variant variant)
{
    return variant.traits().plainWinName.text != nullptr ? Variant::plain : variant;
}

} // namespace tercet
