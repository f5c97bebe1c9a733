#include "app/modes/match3/geodeart.h"

#include "app/scene/collage.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// A square as wide as the geode's longer side, with the geode at its top left.
Art wholeGeodeArt(Size size, int hitsLeft)
{
    const qreal side = std::max(size.width, size.height);
    const std::string name = "geode-" + std::to_string(size.width) + 'x' + std::to_string(size.height);
    const QPointF middle(size.width / 2.0, size.height / 2.0);
    std::vector<CollagePart> parts{{artNamed(name)}};
    const auto add = [&](const char* art, QPointF place, qreal cells, qreal degrees = 0) {
        parts.push_back({{art}, (place / side) - QPointF(0.5, 0.5), cells / side, degrees});
    };

    // A stride that shares no factor with any area visits each cell once, and scatters the damage.
    constexpr int stride = 7;
    constexpr qreal turnBetweenMarks = 137;
    // The marks keep this share of their cells' distance from the middle, and so stay off the rim.
    constexpr qreal spread = 0.85;
    const int area = size.area();
    const int hitsTaken = (GeodeSpan::hitsPerCell * area) - hitsLeft;
    for (int hit = 0; hit < hitsTaken; ++hit) {
        const int index = (hit * stride) % area;
        const QPointF place =
            middle + ((centerOf(Cell{index % size.width, index / size.width}) - middle) * spread);
        add(hit < area ? "geode-crack" : "geode-hollow", place, hit < area ? 0.95 : 0.74,
            turnBetweenMarks * hit);
    }
    const qreal heart = std::min(0.4 + (0.36 * std::min(size.width, size.height)), 1.5);
    add("geode-hollow", middle, heart);
    add("badge", middle, 0.3 + (0.2 * heart));
    parts.back().label = QString::number(hitsLeft);
    return collage(name + '+' + std::to_string(hitsLeft), std::move(parts));
}

} // namespace

Art geodeArt(const GeodeSpan& span, Cell cell, int hitsLeft)
{
    const Cell offset = cell - span.corner;
    // In the editor the cells may not make a geode yet.
    if (!span.size.contains(offset) || span.size.area() < 2 || hitsLeft < 1 || hitsLeft > span.hits() ||
        std::max(span.size.width, span.size.height) > GeodeSpan::maxSide)
        return {"icon-geode"};
    const Art whole = wholeGeodeArt(span.size, hitsLeft);
    const qreal side = std::max(span.size.width, span.size.height);
    return collage(std::string(whole.name) + '/' + std::to_string(offset.x) + ',' + std::to_string(offset.y),
                   {{whole, QPointF(side / 2, side / 2) - centerOf(offset), side}});
}

} // namespace tercet::match3
