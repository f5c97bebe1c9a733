#pragma once

class QDialog;

namespace tercet {

/// Keeps a dialog within its screen, when it opens and when what it holds grows. Its lists shrink first. If
/// that is not enough and it is a column, all between its first and its last row scrolls.
void keepOnScreen(QDialog& dialog);

} // namespace tercet
