#pragma once

#include "app/play/picturerequest.h"

namespace tercet::sokoban::screenshot {

/// Opens the dialog in which the player checks and corrects what Tercet sees in a picture. It returns at
/// once.
void openPictureDialog(const PictureRequest& request);

} // namespace tercet::sokoban::screenshot
