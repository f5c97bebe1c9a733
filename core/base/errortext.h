#pragma once

#include "core/base/error.h"

namespace tercet {

/// Turns an English pattern, with %1, %2... for its arguments, into the reader's language.
using Translator = std::string (*)(const char* pattern);

/// "file, level 2, line 14: cause", in English without a translator. Control characters that
/// came from a file are escaped.
[[nodiscard]] std::string describe(const Error& error, Translator translator = nullptr);

} // namespace tercet
