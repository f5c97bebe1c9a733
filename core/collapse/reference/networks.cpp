#include "core/collapse/reference/networks.h"

namespace tercet::collapse {

const NetworkSet& referenceNetworks()
{
    alignas(32) static constexpr Network sameGameScore{
#include "core/collapse/reference/weights/samegame.inc"
    };
    alignas(32) static constexpr Network popStarScore{
#include "core/collapse/reference/weights/popstar.inc"
    };
    alignas(32) static constexpr Network fewestLeft{
#include "core/collapse/reference/weights/left.inc"
    };
    alignas(32) static constexpr Network fewestClicks{
#include "core/collapse/reference/weights/clicks.inc"
    };
    static constexpr NetworkSet networks{{&sameGameScore, &popStarScore, &fewestLeft, &fewestClicks}};
    return networks;
}

} // namespace tercet::collapse
