#include "core/sokoban/screenshot/edges.h"

#include <algorithm>
#include <cmath>

namespace tercet::sokoban::screenshot {
namespace {

/// The slope of a step of one level in all channels.
constexpr int slopePerLevel = 24;

/// Without a processor flag, std::popcount is a call into a table.
int bitsIn(std::uint64_t word)
{
    word -= (word >> 1U) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// How the brightness changes at each place of some lines. A line is three pixels thick, against noise.
/// A slope compares `reach` pixels on each side.
Grid<std::int16_t> slopesOf(const Pixels& pixels, const Area& within, bool isVertical, int reach)
{
    // More lines would find smaller boards in a large picture, and take longer.
    constexpr int maxLines = 384;
    const Cell first{std::max(0, static_cast<int>(within.left)), std::max(0, static_cast<int>(within.top))};
    const Cell end{std::min(pixels.size().width, static_cast<int>(within.right())),
                   std::min(pixels.size().height, static_cast<int>(within.bottom()))};
    const Cell extent = end - first;
    const int length = std::max(0, isVertical ? extent.y : extent.x);
    const int breadth = std::max(0, isVertical ? extent.x : extent.y);
    const int lines = std::min(maxLines, breadth / 3);
    Grid<std::int16_t> slopes({length, lines});
    std::vector<int> brightness(length);
    for (int line = 0; line < lines; ++line) {
        const int side = line * breadth / lines;
        for (int i = 0; i < length; ++i) {
            brightness[i] = 0;
            for (int j = side; j < side + 3; ++j) {
                const Rgb color = pixels[first + (isVertical ? Cell{j, i} : Cell{i, j})];
                brightness[i] += (3 * color.red) + (4 * color.green) + color.blue;
            }
        }
        for (int i = reach; i + reach < length; ++i) {
            int sum = 0;
            for (int away = 1; away <= reach; ++away)
                sum += brightness[i + away] - brightness[i - away];
            slopes[{i, line}] = static_cast<std::int16_t>(sum / reach);
        }
    }
    return slopes;
}

/// The least slope that is an edge rather than noise.
int edgeThreshold(const Grid<std::int16_t>& slopes)
{
    constexpr int minSlope = 6 * slopePerLevel;
    constexpr int timesNoise = 7;
    std::vector<int> sizes;
    for (int y = 0; y < slopes.size().height; y += 4) {
        for (int x = 0; x < slopes.size().width; x += 3)
            sizes.push_back(std::abs(slopes[{x, y}]));
    }
    if (sizes.empty())
        return minSlope;
    const auto quartile = sizes.begin() + (std::ssize(sizes) / 4);
    std::nth_element(sizes.begin(), quartile, sizes.end());
    return std::max(minSlope, timesNoise * *quartile);
}

} // namespace

Edges::Edges(const Pixels& pixels, const Area& within, bool isVertical, Kind kind)
{
    constexpr int boldReach = 4;
    constexpr int minBoldSlope = 22 * slopePerLevel;
    const Grid<std::int16_t> slopes =
        slopesOf(pixels, within, isVertical, kind == Kind::Bold ? boldReach : 1);
    const int threshold = kind == Kind::Bold ? minBoldSlope : edgeThreshold(slopes);
    m_bits = Grid<std::uint64_t>({(slopes.size().height + 31) / 32, slopes.size().width});
    for (const Cell at : slopes.size()) {
        const int sign = slopes[at] < 0 ? -1 : 1;
        const int size = sign * slopes[at];
        // The slope is 0 at both ends of a line, so an edge has two neighbours.
        if (size >= threshold && size > sign * slopes[{at.x - 1, at.y}] &&
            size >= sign * slopes[{at.x + 1, at.y}])
            m_bits[{at.y / 32, at.x}] |= std::uint64_t{1} << ((2 * (at.y % 32)) + (sign < 0 ? 1 : 0));
    }
}

Echoes Edges::echoes() const
{
    const auto [words, length] = m_bits.size();
    // A board repeats at fewer pixels than this often enough to give its pitch exactly.
    constexpr int maxShift = 700;
    std::vector<double> counts(std::min(maxShift, 2 * length / 3));
    for (int shift = 1; shift < std::ssize(counts); ++shift) {
        int count = 0;
        for (int place = shift; place < length; ++place) {
            for (int word = 0; word < words; ++word)
                count += bitsIn(m_bits[{word, place}] & m_bits[{word, place - shift}]);
        }
        counts[shift] = count;
    }

    // Chance is the median of the shifts nearby.
    constexpr int reach = 6;
    constexpr int minShift = 3;
    Echoes echoes(counts.size());
    for (int shift = minShift; shift < std::ssize(counts); ++shift) {
        std::vector<double> nearby(counts.begin() + std::max(minShift, shift - reach),
                                   counts.begin() +
                                       std::min<std::ptrdiff_t>(std::ssize(counts), shift + reach + 1));
        const auto middle = nearby.begin() + (std::ssize(nearby) / 2);
        std::nth_element(nearby.begin(), middle, nearby.end());
        echoes[shift] = std::max(0.0, counts[shift] - *middle);
    }
    return echoes;
}

void Edges::eraseRepeats(int shift)
{
    Grid<std::uint64_t> left = m_bits;
    for (const Cell at : left.size()) {
        for (const int offset : {-shift - 1, -shift, 1 - shift, shift - 1, shift, shift + 1})
            left[at] &= ~wordAt(at.y + offset, at.x);
    }
    m_bits = std::move(left);
}

std::pair<int, int> Edges::spanOfRepeats(double pitch) const
{
    const auto shorter = static_cast<int>(std::floor(pitch + 0.2));
    const auto longer = static_cast<int>(std::ceil(pitch - 0.2));
    // An edge that repeats on both sides is seldom chance.
    std::vector<int> sums(m_bits.size().height + 1);
    for (int place = 0; place < m_bits.size().height; ++place) {
        sums[place + 1] = sums[place];
        for (int word = 0; word < m_bits.size().width; ++word)
            sums[place + 1] +=
                bitsIn(wordAt(place, word) & (wordAt(place - shorter, word) | wordAt(place - longer, word)) &
                       (wordAt(place + shorter, word) | wordAt(place + longer, word)));
    }
    const int strays = sums.back() / 8;
    if (strays == 0)
        return {0, m_bits.size().height};
    return {static_cast<int>(std::ranges::lower_bound(sums, strays) - sums.begin()),
            static_cast<int>(std::ranges::lower_bound(sums, sums.back() - strays) - sums.begin())};
}

} // namespace tercet::sokoban::screenshot
