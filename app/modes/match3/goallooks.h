#pragma once

#include "app/scene/picture.h"
#include "core/match3/events.h"

// How each kind of goal looks, is called, and is counted while a move is shown. A new kind is one entry of
// the table in the .cpp file.
namespace tercet::match3 {

struct GoalLook {
    Art art;
    /// Untranslated: "chains", and "%n chain(s)".
    const char* name = "";
    const char* counted = "";
    /// How much nearer a change of a wave brings the goal: 1, 0 or -1. `layout` is the level's board. Null if
    /// no change does.
    int (*gainOf)(const Goal& goal, const CellChange& change, const Board& layout) = nullptr;
};

[[nodiscard]] GoalLook lookOf(const Goal& goal);
[[nodiscard]] Art goalArt(const Goal& goal);

} // namespace tercet::match3
