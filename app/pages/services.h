#pragma once

namespace tercet {

class Awards;
class Commands;
class ModeUis;
class Notices;
class Profile;
class Scenery;
class SoundPlayer;
class Theme;

/// What every page and dialog of the window works with. All of it outlives them.
struct Services {
    Profile& profile;
    const Theme& theme;
    const ModeUis& modes;
    Notices& notices;
    Commands& commands;
    Scenery& scenery;
    SoundPlayer& sounds;
    Awards& awards;
};

} // namespace tercet
