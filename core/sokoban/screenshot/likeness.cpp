#include "core/sokoban/screenshot/likeness.h"

#include <algorithm>
#include <cmath>

namespace tercet::sokoban::screenshot {
namespace {

constexpr Size allSpots{Look::side, Look::side};

std::array<double, 3> changeAt(Cell at, const Look& from, const Look& to)
{
    const Rgb before = from.spot(at);
    const Rgb after = to.spot(at);
    return {1.0 * after.red - before.red, 1.0 * after.green - before.green, 1.0 * after.blue - before.blue};
}

double squaredChangeAt(Cell at, const Look& from, const Look& to)
{
    const auto [red, green, blue] = changeAt(at, from, to);
    return ((red * red) + (green * green) + (blue * blue)) / 3;
}

/// Of the angle between two vectors that are given value by value.
class Cosine {
public:
    void add(double a, double b)
    {
        m_product += a * b;
        m_firstSquared += a * a;
        m_secondSquared += b * b;
    }

    [[nodiscard]] double value() const
    {
        return m_product / std::max(1.0, std::sqrt(m_firstSquared * m_secondSquared));
    }

private:
    double m_product = 0;
    double m_firstSquared = 0;
    double m_secondSquared = 0;
};

} // namespace

double shapeLikeness(const Look& a, const Look& b, const Look& floor)
{
    Cosine cosine;
    for (const Cell at : allSpots)
        cosine.add(std::sqrt(squaredChangeAt(at, floor, a)), std::sqrt(squaredChangeAt(at, floor, b)));
    return cosine.value();
}

double showsGoal(const Look& onGoal, const Look& piece, const Look& goal, const Look& floor)
{
    Cosine cosine;
    for (const Cell at : allSpots) {
        const std::array<double, 3> ofPiece = changeAt(at, piece, onGoal);
        const std::array<double, 3> ofFloor = changeAt(at, floor, goal);
        for (std::size_t channel = 0; channel < ofPiece.size(); ++channel)
            cosine.add(ofPiece[channel], ofFloor[channel]);
    }
    return cosine.value();
}

double markInMiddle(const Look& tile, const Look& floor)
{
    constexpr Size middle{2, 2};
    constexpr Cell firstOfMiddle{(Look::side / 2) - 1, (Look::side / 2) - 1};
    double inside = 0;
    double around = 0;
    for (const Cell at : allSpots)
        (middle.contains(at - firstOfMiddle) ? inside : around) += squaredChangeAt(at, floor, tile);
    return std::max(0.0, std::sqrt(inside / middle.area()) -
                             std::sqrt(around / (allSpots.area() - middle.area())));
}

} // namespace tercet::sokoban::screenshot
