#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

enum class Help : std::uint8_t { Undo, Hint, Booster, Replay };

/// The kinds of help that a game had.
class HelpSet {
public:
    void add(Help help) { m_bits |= bit(help); }
    void add(HelpSet other) { m_bits |= other.m_bits; }
    [[nodiscard]] bool has(Help help) const { return (m_bits & bit(help)) != 0; }
    [[nodiscard]] bool empty() const { return m_bits == 0; }

    /// Of "undo", "hint", "booster" and "replay", those that apply.
    [[nodiscard]] std::vector<std::string> names() const;
    /// The names with commas between, or "none".
    [[nodiscard]] std::string text() const;
    /// Finds the names in a text, and ignores other words.
    [[nodiscard]] static HelpSet fromText(std::string_view text);

    friend bool operator==(HelpSet, HelpSet) = default;

private:
    static constexpr unsigned bit(Help help) { return 1U << static_cast<unsigned>(help); }

    unsigned m_bits = 0;
};

/// How much of a win is the player's own doing. It decides what the win earns.
enum class Credit : std::uint8_t {
    /// Some of the moves were the solver's or somebody else's. It earns nothing.
    None,
    /// The player made every move, but was told at least one. It solves the level, with one star.
    Hinted,
    /// The player found every move. Undo and boosters are marked, but are parts of the game.
    Full
};

[[nodiscard]] Credit creditFor(HelpSet help);

} // namespace tercet
