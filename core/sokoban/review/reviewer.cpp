#include "core/sokoban/review/reviewer.h"

#include "core/sokoban/analysis/walkfinder.h"
#include "core/sokoban/game.h"
#include "core/sokoban/review/pushanalysis.h"
#include "core/sokoban/review/reasons.h"

namespace tercet::sokoban {
namespace {

/// For reverse play, on which the solver has no opinion.
class NoAnalysis final : public Analysis {
public:
    [[nodiscard]] Outlook study(const Turn& turn, const Budget& /*budget*/) override
    {
        return {.isWinnable = turn.game.status() == Status::Won ? std::optional(true) : std::nullopt,
                .isSettled = true};
    }
    [[nodiscard]] Reason explain(const Turn& /*turn*/, const Moves& /*better*/,
                                 std::optional<bool> /*isWinnable*/) override
    {
        return {};
    }
};

/// Where the box of the first push starts, and where the last push leaves its box.
Shift tripOf(const Game& game, std::span<const Move> moves)
{
    Cell keeper = game.position().keeper;
    std::optional<Cell> from;
    for (const Move move : moves) {
        keeper = keeper + unpack(move).direction;
        if (!from && unpack(move).kind == Step::Kind::Push)
            from = keeper;
    }
    return {from.value_or(keeper), keeper + unpack(moves.back()).direction};
}

class SokobanReviewer final : public Reviewer {
public:
    [[nodiscard]] bool canReview(Variant variant) const override { return variant == Variant::plain; }

    [[nodiscard]] Stakes stakesOf(const tercet::Game& /*game*/) const override
    {
        return {Stakes::Kind::Cost, phrase("Review", "Push %1"), phrase("Review", "a detour"),
                pluralPhrase("Review", "%n push(es) more")};
    }

    [[nodiscard]] bool isDecision(Move move) const override { return unpack(move).kind == Step::Kind::Push; }

    [[nodiscard]] std::unique_ptr<Analysis> analyse(const Record& record) const override
    {
        if (!canReview(record.variant))
            return std::make_unique<NoAnalysis>();
        return std::make_unique<PushAnalysis>(record.level);
    }

    [[nodiscard]] std::vector<Moves> choicesIn(const tercet::Game& any) const override
    {
        const auto& game = dynamic_cast<const Game&>(any);
        const BoardGraph graph(game.layout().floor);
        SearchState state(graph);
        state.load(graph.squaresOf(game.position().boxes));
        WalkFinder walks(graph);
        walks.search(state, graph.squareAt(game.position().keeper));
        std::vector<Moves> choices;
        for (const SquareId box : state.boxes()) {
            for (Side side = 0; side < 4; ++side) {
                if (!walks.reaches(graph.next(box, side)) ||
                    !hasRoom(state, SearchDirection::Forward, {box, side}))
                    continue;
                choices.push_back(walks.walkTo(graph.next(box, side)));
                choices.back().push_back(pushMove(allDirections[oppositeSide(side)]));
            }
        }
        return choices;
    }

    [[nodiscard]] Sketch sketchOf(const tercet::Game& game, std::span<const Move> moves) const override
    {
        const Shift trip = tripOf(dynamic_cast<const Game&>(game), moves);
        return {{trip.from}, trip.to};
    }

    [[nodiscard]] Reason meritOf(const tercet::Game& any, std::span<const Move> moves) const override
    {
        const auto& game = dynamic_cast<const Game&>(any);
        return meritOfTrip(game.layout(), game.position(),
                           dynamic_cast<const Game&>(*gameAfter(game, moves)).position(),
                           tripOf(game, moves));
    }

    [[nodiscard]] std::vector<Cell> unusedCells(const Record& win) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*win.level).layout();
        Grid<bool> used = layout.start.boxes;
        Cell keeper = layout.start.keeper;
        used[keeper] = true;
        for (const Move move : win.moves) {
            const Step step = unpack(move);
            keeper = keeper + step.direction;
            used[keeper] = true;
            used[step.kind == Step::Kind::Push ? keeper + step.direction : keeper] = true;
        }
        std::vector<Cell> unused;
        for (const Cell cell : layout.size()) {
            if (layout.floor[cell] && !used[cell])
                unused.push_back(cell);
        }
        return unused;
    }
};

} // namespace

const Reviewer& reviewer()
{
    static const SokobanReviewer instance;
    return instance;
}

} // namespace tercet::sokoban
