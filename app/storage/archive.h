#pragma once

#include "core/base/error.h"

#include <QString>

// A whole profile as one file, to move to another computer. The file is a score database with one more
// table, which holds the other files.

namespace tercet {

class Profile;

/// How many games and files were exported, or added by an import.
struct TransferCounts {
    int games = 0;
    int files = 0;
};

/// The file has everything: also what could not be written to the profile, and the last good copy of what is
/// damaged there.
[[nodiscard]] Result<TransferCounts> exportProfile(Profile& profile, const QString& path);

/// Adds what the profile lacks, and replaces nothing: where the two differ, both are kept. It ends with
/// `Profile::switchPlayer`: to the exported player if the current one has yet to play.
[[nodiscard]] Result<TransferCounts> importProfile(Profile& profile, const QString& path);

} // namespace tercet
