#pragma once

#include "app/files/source.h"

#include <QStringList>

namespace tercet {

/// Files that the window is asked to open from outside: by the command line, or by a double click.
struct OpenRequest {
    QStringList files;
    /// From 1; 0 if none is given.
    int level = 0;
    ReadOptions read;
};

} // namespace tercet
