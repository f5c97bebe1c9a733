#include "core/collapse/generator/patterns.h"

#include <algorithm>
#include <numeric>

namespace tercet::collapse {
namespace {

// Every number here is a part of version 2 of the generator.

enum class Figure : std::uint8_t {
    Bands,
    Stairs,
    Chevrons,
    Diamonds,
    Frames,
    Chequer,
    Bricks,
    Cross,
    Pillars,
    Emblem
};
constexpr int figureCount = 10;

enum class Outline : std::uint8_t { Full, Pyramid, Valley, Battlements, Dome };
constexpr int outlineCount = 5;

/// The first colour of each is the figure's, and stands out from the others.
constexpr std::array<std::array<int, 5>, 6> patternPalettes{
    {{3, 1, 4, 6, 2}, {0, 6, 8, 1, 2}, {8, 0, 5, 4, 9}, {1, 3, 5, 0, 7}, {4, 2, 3, 6, 5}, {2, 7, 8, 4, 0}}};

/// `aside` counts from the middle column or two, and `rise` from the floor.
struct PatternPlace {
    int x = 0;
    int aside = 0;
    int rise = 0;
    /// From the middle row or two.
    int offRow = 0;
};

bool isInked(Figure figure, PatternPlace at, Size size, int phase)
{
    switch (figure) {
    case Figure::Bands: return (at.rise + phase) % 3 == 0 && at.aside < (size.width - 1) / 2;
    case Figure::Stairs: return (at.x + at.rise + phase) % 5 < 2;
    case Figure::Chevrons: return (at.aside + at.rise + phase) % 5 < 2;
    case Figure::Diamonds: return (at.aside + at.offRow + 3) % 5 < 2;
    case Figure::Frames:
        return std::max(at.aside - std::max(0, (size.width - size.height) / 2), at.offRow) % 3 ==
               1 + (phase % 2);
    case Figure::Chequer: return (((at.aside + (size.width % 2)) / 2) + (at.rise / 2) + phase) % 3 == 0;
    case Figure::Bricks: return at.rise % 2 == phase % 2 && (at.aside + (at.rise / 2 * 2)) % 4 < 2;
    case Figure::Cross:
        return (at.aside == 0 || at.offRow == 0) &&
               at.aside + at.offRow < std::min(size.width, size.height) / 2;
    case Figure::Pillars:
        return (at.aside + phase) % 3 == 0 && at.rise < size.height - 1 - (at.aside % 2 * 2);
    case Figure::Emblem: break;
    }
    return false;
}

/// The cells that are cut from the top of a column.
int cutOf(Outline outline, int aside, Size size)
{
    const int edge = (size.width - 1) / 2;
    switch (outline) {
    case Outline::Full: break;
    case Outline::Pyramid: return std::min(aside, size.height - 3);
    case Outline::Valley: return std::min(edge - aside, size.height / 3);
    case Outline::Battlements: return (edge - aside) % 2;
    case Outline::Dome: return std::max(0, aside + 2 - edge);
    }
    return 0;
}

/// A walk from the middle that keeps off the edges, and its mirror image: a crest or a creature.
Grid<bool> drawEmblem(Size size, Random& random)
{
    Grid<bool> inked(size);
    Cell cell{size.width / 2, size.height / 2};
    for (int step = 0; step < size.area() / 2; ++step) {
        inked[cell] = inked[{size.width - 1 - cell.x, cell.y}] = true;
        const Cell next = cell + allDirections[random.below(4)];
        cell = {std::clamp(next.x, 1, size.width - 2), std::clamp(next.y, 1, size.height - 2)};
    }
    return inked;
}

} // namespace

Pattern drawPattern(Size size, int groundColors, Random& random)
{
    const auto figure = static_cast<Figure>(random.below(figureCount));
    // Nearly half are rectangles.
    const auto outline = static_cast<Outline>(std::max(0, random.below(outlineCount + 2) - 2));
    const int phase = random.below(6);
    const auto& palette = patternPalettes[random.below(static_cast<int>(patternPalettes.size()))];
    const Grid<bool> emblem = figure == Figure::Emblem ? drawEmblem(size, random) : Grid<bool>(size);
    std::vector<Color> ground;
    for (int i = 1; i <= groundColors; ++i)
        ground.push_back(colorAt(palette[i]));

    // A mirrored board of even width is too easy to clear from the middle outwards.
    Pattern pattern{{Grid<std::vector<Color>>(size), size.width % 2 == 1 && figure != Figure::Stairs},
                    colorAt(palette[0])};
    for (const Cell cell : size) {
        const PatternPlace place{cell.x, std::abs((2 * cell.x) + 1 - size.width) / 2,
                                 size.height - 1 - cell.y, std::abs((2 * cell.y) + 1 - size.height) / 2};
        if (cell.y >= cutOf(outline, place.aside, size))
            pattern.sketch.choices[cell] =
                emblem[cell] || isInked(figure, place, size, phase) ? std::vector{pattern.ink} : ground;
    }
    return pattern;
}

void perchChicks(Sketch& sketch, int count, Random& random)
{
    std::vector<int> columns(sketch.choices.size().width);
    std::iota(columns.begin(), columns.end(), 0);
    random.shuffle(columns);
    for (int i = 0; i < count; ++i) {
        Cell top{columns[i], 0};
        while (sketch.choices[top].empty())
            ++top.y;
        sketch.choices[{top.x, std::max(0, top.y - 1)}] = {chick};
    }
}

} // namespace tercet::collapse
