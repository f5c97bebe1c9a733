#include "core/sokoban/otherhalf.h"

#include "core/sokoban/boxhash.h"
#include "core/sokoban/paths.h"

#include <algorithm>

namespace tercet::sokoban {

OtherHalf::OtherHalf(const Record& played)
{
    Game game(std::static_pointer_cast<const Level>(played.level), played.variant);
    std::uint64_t hash = boxHashOf(game.position().boxes);
    for (const Move move : played.moves) {
        const Cell left = game.position().keeper;
        const Step step = unpack(m_moves.emplace_back(game.play(move).value()));
        if (step.kind != Step::Kind::Push)
            continue;
        const Cell keeper = game.position().keeper;
        const Cell box = played.variant == reversePlay ? left : keeper + step.direction;
        hash += boxKeyOf(box) - boxKeyOf(box - step.direction);
        m_lastStop = static_cast<int>(m_moves.size());
        m_stops.push_back({hash, m_lastStop, keeper});
    }
    std::ranges::stable_sort(m_stops, {}, &Stop::boxHash);
    m_position = game.position();
}

std::optional<OtherHalf::Meeting> OtherHalf::meetingWith(const Game& game) const
{
    if (game.status() != Status::Playing || game.counters().measured == 0)
        return std::nullopt;
    const Position& position = game.position();
    const auto alike = std::ranges::equal_range(m_stops, boxHashOf(position.boxes), {}, &Stop::boxHash);
    if (alike.empty())
        return std::nullopt;

    Grid<bool> isInReach(game.layout().size());
    flood(isInReach, position.keeper, [&](Cell cell) { return game.layout().isFree(position, cell); });
    // The earliest has the shortest way back.
    const auto met = std::ranges::find_if(alike, [&](const Stop& stop) { return isInReach[stop.keeper]; });
    Moves onward = met == alike.end() ? Moves{} : wayBackFrom(*met, game);
    if (onward.empty())
        return std::nullopt;
    return Meeting{std::move(onward), alike.back().cursor == m_lastStop && isInReach[alike.back().keeper]};
}

/// Empty unless the ordinary rules play it to a win, so two positions with one hash do no harm.
Moves OtherHalf::wayBackFrom(const Stop& stop, Game game) const
{
    Moves moves = walkPath(game.layout(), game.position(), stop.keeper).value_or(Moves{});
    for (int index = stop.cursor - 1; index >= 0; --index) {
        const Step step = unpack(m_moves[index]);
        if (step.kind == Step::Kind::Jump)
            break;
        moves.push_back(pack({step.kind, opposite(step.direction)}));
    }
    for (std::size_t count = 1; count <= moves.size() && game.play(moves[count - 1]); ++count) {
        if (game.status() == Status::Won) {
            moves.resize(count);
            return game.counters().moves <= limits::moves ? moves : Moves{};
        }
    }
    return {};
}

} // namespace tercet::sokoban
