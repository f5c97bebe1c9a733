#pragma once

#include <QStringList>

namespace tercet::cli {

/// Parses the arguments that follow the program's name, runs their command and returns the exit status. There
/// must be a QCoreApplication.
[[nodiscard]] int run(const QStringList& arguments);

} // namespace tercet::cli
