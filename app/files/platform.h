#pragma once

#include <cstdint>
#include <functional>

// What differs between operating systems, apart from terminal.h and fileaccess.h.

namespace tercet {

enum class System : std::uint8_t { Linux, MacOs, Windows };

/// Any other Unix counts as Linux.
#if defined(_WIN32)
constexpr System thisSystem = System::Windows;
#elif defined(__APPLE__)
constexpr System thisSystem = System::MacOs;
#else
constexpr System thisSystem = System::Linux;
#endif

/// Makes a write past the process's file size limit fail, where SIGXFSZ would have ended the process.
void ignoreFileSizeSignal();

/// Waits until the disk holds all that was written to the file with this descriptor. False if it cannot.
[[nodiscard]] bool syncToDisk(int descriptor);

/// Runs `work` with UTF-8 as this thread's encoding in the C library, whatever the locale. Windows has no
/// need of it.
void withUtf8Locale(const std::function<void()>& work);

/// Windows lets only the program that the player has just started bring a window to the front. This passes
/// that right on.
void letOthersComeToTheFront();

} // namespace tercet
