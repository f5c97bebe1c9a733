#pragma once

#include "core/collapse/kernel/network.h"

namespace tercet::collapse {

/// The networks of the reference search. They are never fitted again.
[[nodiscard]] const NetworkSet& referenceNetworks();

} // namespace tercet::collapse
