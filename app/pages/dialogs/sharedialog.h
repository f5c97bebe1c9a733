#pragma once

#include "core/game/pack.h"

#include <functional>

class QWidget;

namespace tercet {

/// Tells the author which levels cannot be won and which have a par that no longer fits, and asks what goes
/// into the file. `share` gets the pack to write.
void askToShare(QWidget* parent, const Pack& pack, const std::function<void(const Pack&)>& share);

} // namespace tercet
