#pragma once

#include "app/pages/services.h"

class QString;
class QWidget;

namespace tercet {

class Importer;

/// Shows over `window` what the importer has to show or to ask: progress, summaries, legends and pictures.
void attendTo(Importer& importer, QWidget& window, const Services& services);

/// Writes the best solutions of the whole library into a new folder in `folder`, and shows its progress.
void exportBestSolutions(QWidget& window, const Services& services, const QString& folder);

} // namespace tercet
