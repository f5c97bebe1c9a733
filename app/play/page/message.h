#pragma once

#include "app/scene/picture.h"
#include "app/widgets/award.h"

#include <QString>

#include <functional>

namespace tercet {

/// Something that the play page tells the player, and what they can do about it.
struct Message {
    enum class Tone : std::uint8_t { Note, Warning };

    /// A button. Without a text there is none.
    struct Choice {
        QString text;
        std::function<void()> action;
        Art art;

        /// Running the action may replace this choice, so a copy of it runs.
        void take() const
        {
            if (const std::function<void()> copy = action)
                copy();
        }
    };

    Tone tone = Tone::Note;
    QString heading;
    std::optional<Award> award;
    QString text;
    /// Enter takes this one.
    Choice primary;
    Choice secondary;
    /// A way out that the mode or the editor adds, such as more moves.
    Choice offer;
    /// Only the result card has room for it.
    Choice review;
};

} // namespace tercet
