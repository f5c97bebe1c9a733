#pragma once

#include "app/play/modeui.h"
#include "core/game/tileboard.h"

// What the two games of coloured tiles share in the window.
namespace tercet {

/// The cell that the mouse or the keyboard last pointed at.
class TileCursor {
public:
    explicit TileCursor(Cell start) : m_cell(start) {}

    [[nodiscard]] Cell cell() const { return m_cell; }
    [[nodiscard]] bool byKeyboard() const { return m_device == Device::Keyboard; }
    [[nodiscard]] bool isShown() const { return m_device != Device::None; }

    /// Returns whether anything changed.
    bool point(std::optional<QPointF> place, Size board);
    /// Shows the cursor as the keyboard's, and returns whether it was shown at all before.
    bool wake();
    void moveTo(Cell cell) { m_cell = cell; }

private:
    enum class Device : std::uint8_t { None, Mouse, Keyboard };

    Cell m_cell;
    Device m_device = Device::None;
};

[[nodiscard]] QPointF middleOf(const std::vector<Cell>& cells);
/// For the first step of a hint: a rectangle that holds the cells, and enough else not to give them away.
[[nodiscard]] std::vector<Cell> areaAround(const std::vector<Cell>& cells, Size board);
/// Fewer to a tile as more tiles pop at once.
[[nodiscard]] int particlesPerTile(std::size_t tiles);

/// Of a win: the score that the next star needs, if there is one to earn.
[[nodiscard]] QString nextStarText(const std::optional<StarScores>& stars, Score score);
/// "best 1,904", or empty.
[[nodiscard]] QString bestScoreText(const std::optional<Best>& best);

/// With its shape, as in "red heart".
[[nodiscard]] QString colorName(Color color);

} // namespace tercet
