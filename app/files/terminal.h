#pragma once

#include <QString>

#include <iosfwd>

namespace tercet {

/// From here on std::cout and std::cerr take UTF-8 on Windows too. A console shows it whatever its code page,
/// and a file or a pipe gets the same bytes as on other systems.
void useUtf8Streams();

[[nodiscard]] bool stderrIsTerminal();

/// Prints the last words of a program that opens no window, to std::cout or std::cerr. On Windows a windowed
/// program has no console, so they go into a message box unless the stream has been redirected.
void printOrShow(std::ostream& stream, const QString& text);

} // namespace tercet
