#pragma once

namespace tercet {

/// English words from the core that the window shows in the player's language. translations/update.py finds
/// them by the two functions below, whose arguments must be literals.
struct Phrase {
    /// The translation context. Both are null for no words.
    const char* context = nullptr;
    const char* text = nullptr;
};

[[nodiscard]] constexpr Phrase phrase(const char* context, const char* text)
{
    return {context, text};
}

/// For a text with "%n" in it, which has a form for one and a form for many.
[[nodiscard]] constexpr Phrase pluralPhrase(const char* context, const char* text)
{
    return {context, text};
}

} // namespace tercet
