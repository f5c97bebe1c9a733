#pragma once

#include "app/play/modeui.h"

namespace tercet {

/// The modes that the window offers, in the order of the menus.
class ModeUis {
public:
    void add(std::unique_ptr<ModeUi> ui) { m_uis.push_back(std::move(ui)); }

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
