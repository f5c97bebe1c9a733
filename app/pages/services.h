#pragma once

namespace tercet {

class ModeUis;
class NoticeBar;
class Profile;
class Theme;

/// What every page and dialog of the window works with. All of it outlives them.
struct Services {
    Profile& profile;
    const Theme& theme;
    const ModeUis& modes;
    NoticeBar& notices;
};

} // namespace tercet
