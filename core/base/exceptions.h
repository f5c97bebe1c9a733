#pragma once

#include "core/base/error.h"

#include <functional>

namespace tercet {

/// Runs `work`, and turns an exception into an error. It is for the top of a thread, where one would end the
/// program.
[[nodiscard]] Result<void> withoutExceptions(const std::function<Result<void>()>& work);

} // namespace tercet
