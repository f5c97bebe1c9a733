#pragma once

#include "app/scene/painting.h"

#include <QPixmap>
#include <QString>

namespace tercet {

/// Heavy, outlined words that stand over the pieces and scale with them. Lengths are in cells.
struct WordArt {
    enum class Style : std::uint8_t {
        Points,
        /// Points that are taken away.
        Penalty,
        /// Gold, tilted and glowing.
        Praise,
        /// News of the game, such as a new stage.
        Call,
        Warning,
    };

    /// Lines after the first are smaller.
    QString text;
    Style style = Style::Points;
    /// The size of the font. It is made smaller if the text would be wider than `maxWidth`.
    qreal size = 1;
    qreal maxWidth = 1;

    [[nodiscard]] bool isNumber() const { return style == Style::Points || style == Style::Penalty; }
};

/// The last few are kept, so asking ahead of time spares a frame the drawing.
[[nodiscard]] QPixmap wordArtPixmap(const WordArt& wordArt, const Theme& theme, Scale scale);

} // namespace tercet
