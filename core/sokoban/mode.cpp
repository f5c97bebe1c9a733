#include "core/sokoban/mode.h"

#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/sokoban/level.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/xsb.h"

namespace tercet::sokoban {
namespace {

constexpr Measure pushMeasure{.kind = Measure::Kind::Cost,
                              .key = "pushes",
                              .unit = "push",
                              .units = "pushes",
                              .heading = phrase("Measure", "Pushes"),
                              .result = pluralPhrase("Measure", "%1, %n push(es)"),
                              .best = phrase("Measure", "fewest pushes"),
                              .optimise = phrase("Measure", "Fewer pushes"),
                              .optimised = phrase("Measure", "Optimised for pushes")};

class SokobanMode final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "sokoban"; }
    [[nodiscard]] int rulesVersion() const override { return 1; }
    [[nodiscard]] const Measure& measure() const override { return pushMeasure; }
    [[nodiscard]] std::vector<Variant> variants() const override { return {Variant::plain, reversePlay}; }
    [[nodiscard]] bool undoIsHelp() const override { return false; }
    [[nodiscard]] Phrase piecesName() const override { return phrase("Sokoban", "Boxes"); }

    [[nodiscard]] Move turnedMove(Move move, Symmetry symmetry) const override
    {
        const Step step = unpack(move);
        // On a board of one cell, a cell maps as an offset does.
        return step.kind == Step::Kind::Jump ? jumpMove(symmetry.map(step.offset, {1, 1}))
                                             : pack({step.kind, symmetry.map(step.direction)});
    }

    [[nodiscard]] Result<LevelPtr> check(const Draft& draft, int rulesVersion) const override
    {
        Allowance unlimited;
        return checkCounted(draft, rulesVersion, unlimited);
    }

    [[nodiscard]] Effort effortToRead(std::string_view text) const override { return effortToExpand(text); }

    [[nodiscard]] Result<LevelPtr> checkCounted(const Draft& draft, int rulesVersion,
                                                Allowance& effort) const override
    {
        const Result<Rows> rows = plainXsb(draft.rows);
        effort.take(effortToCheck(rows ? *rows : draft.rows));
        Result<Layout> layout = rows.and_then(readLayout);
        if (!layout)
            return fail(layout.error());
        Fields fields(draft.fields);
        const std::optional<int> par = fields.number("par", 1, limits::moves);
        if (const std::optional<Error> problem = fields.problem())
            return fail(*problem);
        return std::make_shared<Level>(*this, rulesVersion, draft, std::move(*layout), par);
    }

    [[nodiscard]] Rows plainRows(const Draft& draft) const override
    {
        return plainXsb(draft.rows).value_or(draft.rows);
    }

    [[nodiscard]] Result<MoveText> readMoves(std::string_view text, Variant variant) const override
    {
        return readLurd(text, variant);
    }

    [[nodiscard]] std::optional<Variant> recogniseMoves(std::string_view text) const override
    {
        return looksLikeLurd(text) ? std::optional(variantOfLurd(text)) : std::nullopt;
    }

    [[nodiscard]] std::string writeMoves(std::span<const Move> moves, Variant variant) const override
    {
        return writeLurd(moves, variant);
    }
};

} // namespace

const Mode& mode()
{
    static const SokobanMode instance;
    return instance;
}

} // namespace tercet::sokoban
