#pragma once

#include "app/session/packlevel.h"

namespace tercet {

class History;
class Profile;
class Settings;

/// What the Continue button leads to: the last game if it is under way, and else the next unsolved level.
struct NextGame {
    PackLevel packLevel;
    LevelPtr level;
    Variant variant = Variant::plain;
    bool firstStart = false;
};

[[nodiscard]] std::optional<NextGame> findNextGame(Profile& profile);
/// Notes the game that the player has just opened, for `findNextGame`.
void rememberLastGame(Settings& playerData, const History& history, const PackLevel& packLevel);

} // namespace tercet
