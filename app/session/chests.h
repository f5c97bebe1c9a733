#pragma once

#include "app/session/journey.h"

namespace tercet {

/// The chest of a chapter of a journey. It is also the chest that the former journey had in the chapter of
/// that number, so one that was opened there stays open, and pays once.
enum class Chest : std::uint8_t {
    Closed,
    Open,
    /// It is open by stars that have paid for another chest in their former chapter, and has only its
    /// keepsake.
    OpenWithoutBoosters
};

[[nodiscard]] Chest chestOf(Profile& profile, const Chapter& chapter);
/// Whether the player opened it in the former journey.
[[nodiscard]] bool wasChestOpened(Profile& profile, const Chapter& chapter);
/// The chests of all journeys that have given the current player boosters.
[[nodiscard]] int paidChests(Profile& profile);

} // namespace tercet
