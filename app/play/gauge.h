#pragma once

#include "app/scene/picture.h"

#include <QString>

#include <optional>
#include <vector>

namespace tercet {

/// One figure on the scoreboard beside the board.
struct Gauge {
    enum class Kind : std::uint8_t {
        /// The label and the value on one line, with a bar below if it has `progress`.
        Row,
        /// The large figure at the top, such as the moves left. Without one, the first gauge stands there.
        Headline,
        /// A picture and how many are left. An empty value means that it is done. The label names what is
        /// wanted, as "red hearts", and `note` may replace the words "to go".
        Goal,
        /// A large figure above a bar, with a star on each of `starMarks`.
        Meter,
        /// `stars` stars and, as the value, what they allow. A `progress` above 1 shows them as lost.
        StarLimit
    };

    QString label;
    QString value;
    /// A few small words, such as "best 1,904".
    QString note;
    /// From 0 to 1.
    std::optional<qreal> progress;
    Kind kind = Kind::Row;
    Art art;
    /// Shares of the bar, in rising order.
    std::vector<qreal> starMarks;
    int stars = 0;
    /// Of a headline: it is about to run out.
    bool isUrgent = false;

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

} // namespace tercet
