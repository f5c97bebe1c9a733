#pragma once

#include "app/play/modeui.h"

namespace tercet {

/// The window's one list of modes, in the order of the menus.
class ModeUis {
public:
    ModeUis();

    [[nodiscard]] auto begin() const { return m_uis.begin(); }
    [[nodiscard]] auto end() const { return m_uis.end(); }

    [[nodiscard]] const ModeUi& of(const Mode& mode) const;
    /// The mode's name in the player's language, from its name in files.
    [[nodiscard]] QString nameOf(const QString& mode) const;
    [[nodiscard]] Picture pictureOf(const Level& level, const Game& game) const;
    /// A level before any move, on the same deal each time.
    [[nodiscard]] Picture pictureOf(const Level& level) const;

private:
    std::vector<std::unique_ptr<ModeUi>> m_uis;
};

} // namespace tercet
