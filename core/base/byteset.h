#pragma once

#include <array>
#include <string_view>

namespace tercet {

/// A set of bytes as a table. A reader that asks about millions of lines keeps its sets as constants.
class ByteSet {
public:
    constexpr explicit ByteSet(std::string_view members)
    {
        for (const char c : members)
            m_has[static_cast<unsigned char>(c)] = true;
    }

    [[nodiscard]] constexpr bool has(char c) const { return m_has[static_cast<unsigned char>(c)]; }
    /// The number of bytes at the start of the text that are not in the set.
    [[nodiscard]] constexpr std::size_t lengthBefore(std::string_view text) const
    {
        std::size_t length = 0;
        while (length < text.size() && !has(text[length]))
            ++length;
        return length;
    }
    [[nodiscard]] constexpr bool anyIn(std::string_view text) const
    {
        return lengthBefore(text) < text.size();
    }
    /// Whether every byte of the text is in the set.
    [[nodiscard]] constexpr bool covers(std::string_view text) const
    {
        for (const char c : text) {
            if (!has(c))
                return false;
        }
        return true;
    }
    [[nodiscard]] constexpr int countIn(std::string_view text) const
    {
        int count = 0;
        for (const char c : text)
            count += has(c) ? 1 : 0;
        return count;
    }

private:
    std::array<bool, 256> m_has{};
};

} // namespace tercet
