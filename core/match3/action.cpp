#include "core/match3/action.h"

#include "core/base/text.h"

namespace tercet::match3 {
namespace {

constexpr unsigned kindShift = 24;
constexpr std::uint32_t payloadMask = (1U << kindShift) - 1;

CellNotation notationOf(Action::Kind kind)
{
    return kind == Action::Kind::Hammer ? CellNotation::Cell : CellNotation::CellAndDirection;
}

Move withKind(Action::Kind kind, std::uint32_t payload = 0)
{
    return Move{(static_cast<std::uint32_t>(kind) << kindShift) | payload};
}

} // namespace

Move pack(Action action)
{
    if (action.kind <= Action::Kind::FreeSwap)
        return withKind(action.kind, static_cast<std::uint32_t>(cellMove(action.cell, action.direction)));
    return withKind(action.kind, static_cast<std::uint32_t>(action.time.count()) & payloadMask);
}

Action unpack(Move move)
{
    const auto bits = static_cast<std::uint32_t>(move);
    const auto kind = static_cast<Action::Kind>(bits >> kindShift);
    if (kind <= Action::Kind::FreeSwap)
        return {kind, cellOf(move), directionOf(move)};
    return {.kind = kind, .time = std::chrono::milliseconds(bits & payloadMask)};
}

std::string_view wordOf(Action::Kind kind)
{
    return std::array{"", "hammer", "free", "shuffle", "more", "ms", "finish"}[static_cast<int>(kind)];
}

std::optional<Move> readAction(std::string_view word)
{
    if (word.ends_with(wordOf(Action::Kind::Wait))) {
        const std::int64_t time = toInteger(word.substr(0, word.size() - 2)).value_or(0);
        return time > 0 && time <= std::int64_t{payloadMask}
                   ? std::optional(withKind(Action::Kind::Wait, static_cast<std::uint32_t>(time)))
                   : std::nullopt;
    }
    for (const Action::Kind kind : {Action::Kind::Shuffle, Action::Kind::MoreMoves, Action::Kind::Finish}) {
        if (word == wordOf(kind))
            return withKind(kind);
    }
    for (const Action::Kind kind : {Action::Kind::Hammer, Action::Kind::FreeSwap}) {
        if (const std::size_t length = wordOf(kind).size();
            word.starts_with(wordOf(kind)) && word.substr(length).starts_with('@')) {
            const std::optional<Move> move = readCellMove(word.substr(length + 1), notationOf(kind));
            return move ? std::optional(withKind(kind, static_cast<std::uint32_t>(*move))) : std::nullopt;
        }
    }
    return readCellMove(word, notationOf(Action::Kind::Swap));
}

std::string writeAction(Move move)
{
    const Action action = unpack(move);
    if (action.kind == Action::Kind::Wait)
        return std::to_string(action.time.count()).append(wordOf(Action::Kind::Wait));
    std::string text(wordOf(action.kind));
    if (action.kind <= Action::Kind::FreeSwap)
        text.append(text.empty() ? "" : "@").append(cellMoveText(move, notationOf(action.kind)));
    return text;
}

} // namespace tercet::match3
