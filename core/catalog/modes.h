#pragma once

#include "core/game/descriptor.h"

#include <deque>

// The list of modes. It is the only shared code in the core that names any.
namespace tercet {

/// The built-in modes in the order of the menus, and then those that were added.
[[nodiscard]] const std::deque<ModeDescriptor>& modeDescriptors();
/// Adds a mode that is not built in. Call it before any other thread runs.
void addMode(ModeDescriptor descriptor);

/// `mode` must be in the list.
[[nodiscard]] const ModeDescriptor& descriptorOf(const Mode& mode);
[[nodiscard]] const Solvers& solversFor(const Mode& mode);
[[nodiscard]] std::vector<const Mode*> allModes();
[[nodiscard]] Result<const Mode*> modeNamed(std::string_view name);
/// Each measure that some mode counts, once.
[[nodiscard]] std::vector<const Measure*> allMeasures();
/// The variant of that name in any mode, or else the plain one.
[[nodiscard]] Variant anyVariantNamed(std::string_view name);

/// A batch from the mode's generator, which it must have, as a pack without a title.
[[nodiscard]] Pack generatePack(const Mode& mode, const BatchRequest& request, const Budget& budget);

/// Refuses a rules version that is newer than the mode's.
[[nodiscard]] Result<int> knownRulesVersion(const Mode& mode, std::int64_t version);

} // namespace tercet
