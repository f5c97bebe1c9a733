#include "app/scene/paintedart.h"

#include "app/scene/collage.h"

#include <map>

namespace tercet {
namespace {

std::map<Art, PaintedArt::Painter>& livingPainters()
{
    static std::map<Art, PaintedArt::Painter> painters;
    return painters;
}

/// A name is never used again, since a theme may still have its picture in the cache.
Art unusedArt()
{
    static std::uint64_t count = 0;
    return artNamed("painted#" + std::to_string(++count));
}

} // namespace

PaintedArt::PaintedArt(Painter painter) : m_art(unusedArt())
{
    livingPainters().emplace(m_art, std::move(painter));
}

PaintedArt::~PaintedArt()
{
    livingPainters().erase(m_art);
}

const PaintedArt::Painter* PaintedArt::painterOf(Art art)
{
    const auto found = livingPainters().find(art);
    return found == livingPainters().end() ? nullptr : &found->second;
}

} // namespace tercet
