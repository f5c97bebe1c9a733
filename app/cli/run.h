#pragma once

namespace tercet::cli {

/// Parses the command line, runs its command and returns the exit status. There must be a QCoreApplication.
[[nodiscard]] int run(int argc, char** argv);

} // namespace tercet::cli
