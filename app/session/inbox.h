#pragma once

#include "app/session/packlevel.h"

namespace tercet {

/// Adds pasted levels to the end of their game's inbox, and returns where the one at index `shown` is there.
/// A level that the inbox has already is not added again. If it is full, a new one begins.
[[nodiscard]] Result<PackLevel> addToInbox(Library& library, const Pack& pasted, int shown);

} // namespace tercet
