#include "core/collapse/mode.h"

#include "core/base/text.h"
#include "core/collapse/level.h"

namespace tercet::collapse {
namespace {

class CollapseMode final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "collapse"; }
    [[nodiscard]] int rulesVersion() const override { return goalsRulesVersion; }
    [[nodiscard]] std::vector<Variant> variants() const override { return {Variant::plain, popStarRun}; }
    [[nodiscard]] bool usesSeed(Variant variant) const override { return variant == popStarRun; }

    [[nodiscard]] Result<LevelPtr> check(const Draft& draft, int rulesVersion) const override
    {
        return readSetup(draft, rulesVersion).map([&](Setup setup) -> LevelPtr {
            return std::make_shared<Level>(*this, rulesVersion, draft, std::move(setup));
        });
    }

    [[nodiscard]] Result<MoveText> readMoves(std::string_view text, Variant /*variant*/) const override
    {
        return readWords(text, "3,4",
                         [](std::string_view word) { return readCellMove(word, CellNotation::Cell); });
    }

    [[nodiscard]] std::string writeMoves(std::span<const Move> moves, Variant /*variant*/) const override
    {
        return join(cellMoveTexts(moves, CellNotation::Cell), " ");
    }
};

} // namespace

const Mode& mode()
{
    static const CollapseMode instance;
    return instance;
}

} // namespace tercet::collapse
