#pragma once

#include "app/scene/picture.h"

#include <QImage>

#include <functional>

namespace tercet {

/// A picture that a function paints, in every theme alike. It is used like any other Art for as long as this
/// object lives, and only on the window's thread.
class PaintedArt {
public:
    /// Paints a square with a side of so many pixels.
    using Painter = std::function<QImage(int pixels)>;

    explicit PaintedArt(Painter painter);
    ~PaintedArt();
    Q_DISABLE_COPY_MOVE(PaintedArt)

    [[nodiscard]] Art art() const { return m_art; }

    /// Null unless the picture is a painted one.
    [[nodiscard]] static const Painter* painterOf(Art art);

private:
    Art m_art;
};

} // namespace tercet
