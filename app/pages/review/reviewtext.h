#pragma once

#include "app/play/gauge.h"
#include "app/play/page/message.h"
#include "app/scene/tones.h"
#include "core/game/review.h"

// What the card of the review page says.
namespace tercet {

class MovePuzzle;
class Practice;

struct CardContent {
    /// One of the moments that mattered.
    struct Row {
        int decision = 0;
        QString text;
        QString note;
        Tones tones;
    };

    QString heading;
    QString text;
    QString badge;
    Tones badgeTones = tones::mint;
    Tones tones = tones::plum;
    /// Below the text stand the rows, or else the gauges, or else the picture.
    std::vector<Row> rows;
    std::vector<Gauge> gauges;
    Art picture;
    /// The decision whose row is lit.
    int current = -1;
    Message::Choice primary;
    /// Without one, the buttons that step through the moments take its place if there are any.
    Message::Choice secondary;
};

[[nodiscard]] Tones tonesOf(const Decision& decision);

/// These leave the buttons to the caller. `index` is that of a decision, or their number for the end of the
/// game.
[[nodiscard]] CardContent contentOf(const Review& review, int index);
[[nodiscard]] CardContent contentOf(MovePuzzle& puzzle);
/// While it searches, or at its end.
[[nodiscard]] CardContent contentOf(const Practice& practice);

} // namespace tercet
