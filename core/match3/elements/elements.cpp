#include "core/match3/elements/elements.h"

#include "core/match3/wavebuilder.h"

#include <algorithm>

// The list of elements, and what several of them share.
namespace tercet::match3 {

std::span<const Element* const> elements()
{
    static const std::array all{specialsElement(), chainsElement(),  iceElement(),       cratesElement(),
                                mossElement(),     itemsElement(),   stonesElement(),    bombsElement(),
                                locksElement(),    geodesElement(),  paintElement(),     wallsElement(),
                                gravityElement(),  portalsElement(), conveyorsElement(), dispensersElement(),
                                puzzleElement()};
    static const auto pointers = [] {
        std::array<const Element*, all.size()> addresses{};
        std::ranges::transform(all, addresses.begin(), [](const Element& element) { return &element; });
        return addresses;
    }();
    return pointers;
}

const Element* elementNamed(std::string_view name)
{
    const auto found = std::ranges::find(elements(), name, &Element::name);
    return found == elements().end() ? nullptr : *found;
}

const Element* elementOf(Piece::Kind piece)
{
    static const auto byKind = [] {
        std::array<const Element*, Piece::kindCount> table{};
        for (const Element* const element : elements()) {
            if (element->piece != Piece::Kind::None)
                table[static_cast<std::size_t>(element->piece)] = element;
        }
        return table;
    }();
    return byKind[static_cast<std::size_t>(piece)];
}

std::optional<Cell> findElement(const Element& element, const Board& board)
{
    for (const Cell cell : board.size()) {
        if (element.isAt(board, cell))
            return cell;
    }
    return std::nullopt;
}

void wearDown(WaveBuilder& wave, Cell cell, int beat)
{
    Tile tile = wave.board()[cell];
    if (--tile.piece.count == 0)
        tile.piece = {};
    wave.change(cell, tile, beat);
}

Result<void> checkSupply(const Setup& setup, Goal::Kind goal, Piece::Kind piece)
{
    const auto asked = std::ranges::find(setup.goals, goal, &Goal::kind);
    if (asked == setup.goals.end() || setup.layout.terrain().dispenses(piece))
        return {};
    if (const int count = setup.layout.count(piece); count < asked->amount)
        return fail(makeError(ErrorCode::TooFewForGoal, asked->amount, count),
                    {.key = "goals." + std::string(ruleOf(goal).name)});
    return {};
}

tl::unexpected<Error> failAt(const Error& error, Cell cell, std::string_view key)
{
    return fail(error, {.key = std::string(key), .row = cell.y + 1, .column = cell.x + 1});
}

} // namespace tercet::match3
