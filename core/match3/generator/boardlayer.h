#pragma once

#include "core/game/pack.h"

namespace tercet::match3 {

/// What lies on a board, and with it a goal.
enum class BoardLayer : std::uint8_t { Ice, ThickIce, Crates, StrongCrates, Chains, Moss, Items };

/// A board with its layers and their goals, and no other key. `amount` is about the cells of ice that
/// would be as much work as all the layers together.
[[nodiscard]] Draft drawBoard(const std::vector<BoardLayer>& layers, int amount, Random& random);

} // namespace tercet::match3
