#pragma once

#include "app/play/gauge.h"
#include "core/game/game.h"

#include <span>

namespace tercet {

/// Draws a game. It keeps a copy of the game, plays each move on that to learn its events, and
/// plays those back; it decides no rule.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// Draws from the state alone, and ends any animation.
    virtual void show(const Game& game) = 0;
    /// Legal moves that follow what it has drawn. They are animated after whatever is under way.
    virtual void animate(std::span<const Move> moves) = 0;
    /// Where it draws a cell of the level, which it may show turned.
    [[nodiscard]] virtual Cell toStage(Cell cell) const { return cell; }
    /// The figures of what it shows, while those lag behind the game's.
    [[nodiscard]] virtual std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& /*best*/) const
    {
        return std::nullopt;
    }
};

} // namespace tercet
