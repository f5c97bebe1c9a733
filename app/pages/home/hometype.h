#pragma once

#include <QtGlobal>

namespace tercet {

/// The sizes of the texts on the home page's cards, in design units: the small one is extra bold, and the
/// large one black. There are only two because each further size or weight loads a font before the window's
/// first paint.
inline constexpr qreal homeSmallType = 16;
inline constexpr qreal homeLargeType = 22;

} // namespace tercet
