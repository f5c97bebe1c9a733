#pragma once

// The program's only calls that are particular to a system.

namespace tercet {

/// A write past the limit on the size of files then fails, where it would have ended the process.
void ignoreFileSizeSignal();

[[nodiscard]] bool stderrIsTerminal();

} // namespace tercet
