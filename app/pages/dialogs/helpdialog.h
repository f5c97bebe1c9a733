#pragma once

#include "app/pages/services.h"

class QWidget;

namespace tercet {

class Mode;

/// The rules of each game with pictures, beside the player's keys. It opens on `mode` if there is one.
void showHelp(QWidget* parent, const Services& services, const Mode* mode);

} // namespace tercet
