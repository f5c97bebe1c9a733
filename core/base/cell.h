#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace tercet {

enum class Direction : std::uint8_t { Left, Up, Right, Down };

inline constexpr std::array allDirections{Direction::Left, Direction::Up, Direction::Right, Direction::Down};

[[nodiscard]] constexpr int indexOf(Direction direction)
{
    return static_cast<int>(direction);
}

[[nodiscard]] constexpr Direction opposite(Direction direction)
{
    return allDirections[(indexOf(direction) + 2) % 4];
}

/// One of `lurd`.
[[nodiscard]] constexpr char letterOf(Direction direction)
{
    return "lurd"[indexOf(direction)];
}

/// Reads a letter of `lurd` in either case.
[[nodiscard]] constexpr std::optional<Direction> directionOf(char letter)
{
    switch (letter) {
    case 'l':
    case 'L': return Direction::Left;
    case 'u':
    case 'U': return Direction::Up;
    case 'r':
    case 'R': return Direction::Right;
    case 'd':
    case 'D': return Direction::Down;
    default: return std::nullopt;
    }
}

/// Column and row from the top left, from 0. Only text for people counts from 1.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    /// Reading order.
    friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// By Direction. Inside the function, the table would be built anew for each call.
inline constexpr std::array<Cell, 4> directionOffsets{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

[[nodiscard]] constexpr Cell operator+(Cell cell, Direction direction)
{
    return cell + directionOffsets[indexOf(direction)];
}

[[nodiscard]] constexpr Cell operator-(Cell cell, Direction direction)
{
    return cell + opposite(direction);
}

/// Empty unless the cells are neighbours.
[[nodiscard]] constexpr std::optional<Direction> directionBetween(Cell from, Cell to)
{
    for (const Direction direction : allDirections) {
        if (from + direction == to)
            return direction;
    }
    return std::nullopt;
}

/// The size of a board. Iterating it gives its cells in reading order.
struct Size {
    int width = 0;
    int height = 0;

    struct Iterator {
        Cell cell;
        int width = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++()
        {
            if (++cell.x == width)
                cell = {0, cell.y + 1};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, width > 0 ? height : 0}, width}; }
    friend constexpr bool operator==(Size, Size) = default;
};

} // namespace tercet
