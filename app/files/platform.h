#pragma once

// The program's only calls that differ between operating systems.

namespace tercet {

/// Makes a write past the process's file size limit fail, where SIGXFSZ would have ended the process.
void ignoreFileSizeSignal();

/// Waits until the disk holds all that was written to the file with this descriptor. False if it cannot.
[[nodiscard]] bool syncToDisk(int descriptor);

[[nodiscard]] bool stderrIsTerminal();

} // namespace tercet
