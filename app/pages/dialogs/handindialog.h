#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tercet {

enum class HandInScope : std::uint8_t { Pack, Everything };

/// Asks under which name the games are handed in and, if there is a `packTitle`, whether only that pack's
/// are.
void askWhatToHandIn(QWidget* parent, const QString& name, const QString& packTitle,
                     const std::function<void(const QString& name, HandInScope scope)>& use);

} // namespace tercet
