#pragma once

namespace tercet::cli {

/// Parses the command line, runs its command and returns the exit status.
[[nodiscard]] int run(int argc, char** argv);

} // namespace tercet::cli
