#pragma once

#include "app/pages/services.h"
#include <functional>

class QString;
class QWidget;

namespace tercet {

/// Replays a folder of .way files, and shows each player's best game of each level. `watch` gets the path of
/// one.
void showResults(QWidget* parent, const Services& services, const QString& folder,
                 const std::function<void(const QString&)>& watch);

} // namespace tercet
