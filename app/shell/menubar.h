#pragma once

class QMenuBar;

namespace tercet {

class Commands;

/// Replaces the menus of `bar` by ones that hold the commands, each in its section.
void fillMenuBar(QMenuBar& bar, const Commands& commands);

} // namespace tercet
