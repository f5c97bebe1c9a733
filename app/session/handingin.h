#pragma once

#include "app/storage/openpack.h"
#include "core/catalog/handin.h"

namespace tercet {

class Profile;

/// The present player's games under this name: the finished ones, and those in progress with the tries that a
/// restart has left. With a `pack`, only those of its levels.
[[nodiscard]] HandIn gatherHandIn(Profile& profile, const QString& name, const OpenPackPtr& pack);

} // namespace tercet
