#pragma once

#include "core/collapse/kernel/network.h"

namespace tercet::collapse {

/// The networks of the solver. Fitting them again changes its answers, and nothing else.
[[nodiscard]] const NetworkSet& solverNetworks();

} // namespace tercet::collapse
