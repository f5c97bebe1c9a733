#include "core/match3/level.h"

#include "core/match3/game.h"

namespace tercet::match3 {

Level::Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup)
    : tercet::Level(mode, rulesVersion, draft),
      m_setup(std::move(setup))
{
}

std::unique_ptr<tercet::Game> Level::start(Seed seed, Variant variant) const
{
    return std::make_unique<Game>(shared<Level>(), seed, variant);
}

} // namespace tercet::match3
