#include "core/match3/mode.h"

#include "core/base/text.h"
#include "core/match3/action.h"
#include "core/match3/elements/element.h"
#include "core/match3/level.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

class Match3Mode final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "match3"; }
    [[nodiscard]] int rulesVersion() const override { return mechanicsRulesVersion; }
    [[nodiscard]] std::vector<Variant> variants() const override
    {
        return {Variant::plain, endlessPlay, blitzPlay};
    }
    [[nodiscard]] bool usesSeed(Variant /*variant*/) const override { return true; }
    [[nodiscard]] bool isBooster(Move move) const override { return unpack(move).isBooster(); }

    [[nodiscard]] Result<LevelPtr> check(const Draft& draft, int rulesVersion) const override
    {
        Allowance unlimited;
        return checkCounted(draft, rulesVersion, unlimited);
    }

    [[nodiscard]] Result<LevelPtr> checkCounted(const Draft& draft, int rulesVersion,
                                                Allowance& effort) const override
    {
        Effort dealing = 0;
        Result<Setup> setup = readSetup(draft, rulesVersion, dealing);
        // Each cell has three layers, and one more for each element of the later rules.
        const auto isLater = [](const Element* element) { return element->rulesVersion > 1; };
        const Effort layers = 3 + (setup ? std::ranges::count_if(setup->elements, isLater) : 0);
        effort.take((layers * effortToCheck(draft.rows)) + dealing);
        if (!setup)
            return fail(setup.error());
        return std::make_shared<Level>(*this, rulesVersion, draft, std::move(*setup));
    }

    [[nodiscard]] Result<MoveText> readMoves(std::string_view text, Variant /*variant*/) const override
    {
        return readWords(text, "3,4r", readAction);
    }

    [[nodiscard]] std::string writeMoves(std::span<const Move> moves, Variant /*variant*/) const override
    {
        std::vector<std::string> words(moves.size());
        std::ranges::transform(moves, words.begin(), writeAction);
        return join(words, " ");
    }
};

} // namespace

const Mode& mode()
{
    static const Match3Mode instance;
    return instance;
}

} // namespace tercet::match3
