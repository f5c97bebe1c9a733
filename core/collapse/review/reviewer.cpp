#include "core/collapse/review/reviewer.h"

#include "core/collapse/review/clickanalysis.h"
#include "core/collapse/review/reasons.h"

namespace tercet::collapse {
namespace {

class CollapseReviewer final : public Reviewer {
public:
    [[nodiscard]] Stakes stakesOf(const tercet::Game& any) const override
    {
        const auto& game = dynamic_cast<const Game&>(any);
        if (!game.isRun() && game.setup().ranksByClicks())
            return {Stakes::Kind::Cost, phrase("Review", "Click %1"), phrase("Review", "a detour"),
                    pluralPhrase("Review", "%n click(s) more")};
        return {Stakes::Kind::Points, phrase("Review", "Click %1"), phrase("Review", "a slip"),
                pluralPhrase("Review", "%n point(s) less")};
    }

    [[nodiscard]] std::unique_ptr<Analysis> analyse(const Record& /*record*/) const override
    {
        return std::make_unique<ClickAnalysis>();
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
        return {dynamic_cast<const Game&>(game).clearedBy(cellOf(moves.back()))};
    }

    [[nodiscard]] Reason meritOf(const tercet::Game& game, std::span<const Move> moves) const override
    {
        return meritOfClick(dynamic_cast<const Game&>(game), cellOf(moves.back()));
    }
};

} // namespace

const Reviewer& reviewer()
{
    static const CollapseReviewer instance;
    return instance;
}

} // namespace tercet::collapse
