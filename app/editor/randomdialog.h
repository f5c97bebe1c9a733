#pragma once

#include "core/game/pack.h"

#include <functional>

class QWidget;

namespace tercet {

/// Asks for a difficulty, a seed, a number of levels and the generator's version, and makes them with a
/// progress bar. Closing it cancels.
void askForRandomLevels(QWidget* parent, const Mode& mode, const std::function<void(const Pack&)>& use);

} // namespace tercet
