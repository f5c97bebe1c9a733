#pragma once

#include <QColor>

namespace tercet {

/// One hue in three shades: where the light falls, the body, and the edge.
struct Tones {
    QColor light;
    QColor mid;
    QColor dark;

    friend bool operator==(const Tones&, const Tones&) = default;
};

/// The colours of cards, buttons and meters. They are the same in every world.
namespace tones {

/// From 0xRRGGBB.
[[nodiscard]] constexpr QColor rgb(unsigned value, int alpha = 255)
{
    return {qRed(value), qGreen(value), qBlue(value), alpha};
}

/// The way forward: one button a screen.
inline constexpr Tones green{rgb(0x8fe83f), rgb(0x35b52c), rgb(0x17701f)};
/// Rewards only.
inline constexpr Tones gold{rgb(0xfff29a), rgb(0xffc524), rgb(0xb8680a)};
inline constexpr Tones blue{rgb(0x6cc8ff), rgb(0x2b84ec), rgb(0x1a4aa8)};
inline constexpr Tones plum{rgb(0xb98aff), rgb(0x7f4ce0), rgb(0x47259a)};
inline constexpr Tones berry{rgb(0xff8fb4), rgb(0xec3f7f), rgb(0x9c1c56)};
inline constexpr Tones teal{rgb(0x5fdcd8), rgb(0x139fb4), rgb(0x0a5c7c)};
/// Not done yet, or not available now.
inline constexpr Tones slate{rgb(0xc4c2dc), rgb(0x9390b6), rgb(0x5a5684)};
/// Danger.
inline constexpr Tones coral{rgb(0xffa694), rgb(0xff6553), rgb(0xa82a2e)};
/// In a review: the better move, and a slip.
inline constexpr Tones mint{rgb(0xa5f7d9), rgb(0x3fe8aa), rgb(0x11805c)};
inline constexpr Tones amber{rgb(0xffc58a), rgb(0xf78d3d), rgb(0xa8431c)};
/// A card: its top, its foot and its lip.
inline constexpr Tones cream{rgb(0xfffcf2), rgb(0xfbecd0), rgb(0xd9b184)};
/// What pieces stand on, so that they look as they do on the board.
inline constexpr Tones indigo{rgb(0x6a5cd0), rgb(0x3a3a8c), rgb(0x211c56)};

/// Text on cream.
inline constexpr QColor ink = rgb(0x3b2550);
inline constexpr QColor softInk = rgb(0x6b5076);
/// Text on glass.
inline constexpr QColor white = rgb(0xffffff);
inline constexpr QColor pale = rgb(0xd5d0fa);
/// The edge of text that stands on scenery.
inline constexpr QColor night = rgb(0x2a1a5e);
inline constexpr QColor glass = rgb(0x17143c);

} // namespace tones

} // namespace tercet
