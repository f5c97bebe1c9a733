#pragma once

#include "core/base/symmetry.h"

#include <QByteArray>
#include <QString>

// Sokoban files for tests of the library.
namespace tercet::test {

/// An open room of 12x9 with four boxes, in XSB. Below some millions, each number gives another, and no two
/// are twins. It need not have a solution.
[[nodiscard]] QByteArray numberedRoom(int number);

/// Rows of XSB, turned or mirrored as a whole.
[[nodiscard]] QByteArray turnedBoard(const QByteArray& board, Symmetry symmetry);
[[nodiscard]] QByteArray turnedLurd(const QByteArray& lurd, Symmetry symmetry);

/// Writes `files` files into `folder`, fifty to a folder inside it, which have `levels` rooms together.
void writeCollections(const QString& folder, int files, int levels);

} // namespace tercet::test
