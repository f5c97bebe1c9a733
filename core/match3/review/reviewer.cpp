#include "core/match3/review/reviewer.h"

#include "core/match3/review/reasons.h"
#include "core/match3/review/swapanalysis.h"

namespace tercet::match3 {
namespace {

class Match3Reviewer final : public Reviewer {
public:
    [[nodiscard]] Stakes stakesOf(const tercet::Game& game) const override
    {
        if (dynamic_cast<const Game&>(game).variant() != Variant::plain)
            return {Stakes::Kind::Points, phrase("Review", "Move %1"), phrase("Review", "a slip"),
                    pluralPhrase("Review", "%n point(s) less")};
        return {Stakes::Kind::Chance, phrase("Review", "Move %1"), phrase("Review", "a slip"),
                pluralPhrase("Review", "%n% less chance")};
    }

    [[nodiscard]] bool isDecision(Move move) const override
    {
        return unpack(move).kind != Action::Kind::Wait && unpack(move).kind != Action::Kind::Finish;
    }

    [[nodiscard]] std::unique_ptr<Analysis> analyse(const Record& record) const override
    {
        return std::make_unique<SwapAnalysis>(record);
    }

    [[nodiscard]] std::vector<Moves> choicesIn(const tercet::Game& game) const override
    {
        std::vector<Moves> choices;
        for (const Move move : dynamic_cast<const Game&>(game).legalMoves())
            choices.push_back({move});
        return choices;
    }

    [[nodiscard]] Sketch sketchOf(const tercet::Game& game, std::span<const Move> moves) const override
    {
        const Action action = unpack(moves.back());
        if (action.kind == Action::Kind::Swap || action.kind == Action::Kind::FreeSwap)
            return {{action.cell}, action.cell + action.direction};
        const Size size = dynamic_cast<const Game&>(game).tiles().size();
        return {{action.kind == Action::Kind::Hammer ? action.cell : Cell{size.width / 2, size.height / 2}}};
    }

    [[nodiscard]] Reason meritOf(const tercet::Game& game, std::span<const Move> moves) const override
    {
        return meritOfSwap(dynamic_cast<const Game&>(game), moves.back());
    }
};

} // namespace

const Reviewer& reviewer()
{
    static const Match3Reviewer instance;
    return instance;
}

} // namespace tercet::match3
