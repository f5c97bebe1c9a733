#pragma once

#include "app/files/source.h"

#include <functional>

class QDialog;
class QWidget;

namespace tercet {

struct Services;

/// For a file or a paste that has failed with NeedsLegend: shows its symbols, each with a choice of what it
/// is, beside the boards that this gives. `name` stands for it in the dialog. `use` gets `options` with the
/// chosen legend, or with the rules of a grid if the player opens it as that. Returns at once, with null if
/// `bytes` hold no symbols to ask about.
QDialog* askForLegend(QWidget* parent, const Services& services, const QByteArray& bytes, const QString& name,
                      const ReadOptions& options, const std::function<void(const ReadOptions&)>& use);

} // namespace tercet
