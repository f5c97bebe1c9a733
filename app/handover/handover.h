#pragma once

#include "app/session/openrequest.h"

#include <functional>

class QObject;

// Windows starts the program anew for every file that is double-clicked. The new copy hands the file to the
// one that is running on the same profile, through a local socket, and ends.

namespace tercet {

using RequestHandler = std::function<void(const OpenRequest&)>;

/// True if another copy on this profile has taken the request. Otherwise this copy must open a window. If it
/// is the first, `handle` gets the requests of later ones for as long as `owner` lives.
[[nodiscard]] bool handOver(const QString& profileFolder, const OpenRequest& request, QObject& owner,
                            const RequestHandler& handle);

} // namespace tercet
