#pragma once

#include "core/base/error.h"

#include <QString>

// A whole profile as one file, to move to another computer.

namespace tercet {

class Profile;

struct TransferCounts {
    int games = 0;
    int files = 0;
};

[[nodiscard]] Result<TransferCounts> exportProfile(Profile& profile, const QString& path);

/// Adds what the profile lacks, and replaces nothing: where the two differ, both are kept. It ends
/// with `switchPlayer`, to the exported one if the present one has yet to play.
[[nodiscard]] Result<TransferCounts> importProfile(Profile& profile, const QString& path);

} // namespace tercet
