#include "core/collapse/solver/networks.h"

namespace tercet::collapse {

const NetworkSet& solverNetworks()
{
    alignas(32) static constexpr Network sameGameScore{
#include "core/collapse/solver/weights/samegame.inc"
    };
    alignas(32) static constexpr Network popStarScore{
#include "core/collapse/solver/weights/popstar.inc"
    };
    alignas(32) static constexpr Network fewestLeft{
#include "core/collapse/solver/weights/left.inc"
    };
    alignas(32) static constexpr Network fewestClicks{
#include "core/collapse/solver/weights/clicks.inc"
    };
    static constexpr NetworkSet networks{{&sameGameScore, &popStarScore, &fewestLeft, &fewestClicks}};
    return networks;
}

const TileNetwork& solverTileNetwork()
{
    alignas(64) static constexpr TileNetwork network{
#include "core/collapse/solver/weights/tiles.inc"
    };
    return network;
}

} // namespace tercet::collapse
