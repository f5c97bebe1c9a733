#pragma once

#include "core/base/limits.h"

#include <array>

namespace tercet::match3 {

/// Bit x stands for column x.
using RowMask = std::uint64_t;

/// A set of cells as a mask for each row, with two empty rows above and below.
class RowMasks {
public:
    [[nodiscard]] RowMask& operator[](int y) { return m_rows[y + 2]; }
    [[nodiscard]] RowMask operator[](int y) const { return m_rows[y + 2]; }

private:
    std::array<RowMask, limits::match3Side + 4> m_rows{};
};

} // namespace tercet::match3
