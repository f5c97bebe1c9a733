// make-collapse-journey [LEVEL...]: writes levels/collapse.tercet and levels/more-blocks.tercet anew, or only
// those levels of the journey. See docs/journeys/collapse.md.

#include "core/collapse/game.h"
#include "core/collapse/mode.h"
#include "core/collapse/reference/playouts.h"
#include "levels/builder/collapse/design.h"
#include "levels/builder/journeyfiles.h"

#include <algorithm>
#include <cstdio>
#include <set>
#include <stdexcept>

using namespace tercet;
using namespace tercet::collapse;
using namespace tercet::journey;

namespace {

constexpr int chapterCount = 10;
/// A design gets so many fresh starts, of so many positions each. More meet stubborn briefs, and take longer.
constexpr int startsPerDesign = 4;
constexpr std::int64_t workPerStart = 1'800'000;
constexpr int reportedPlayouts = 1000;

collapse::Game startOf(const Draft& draft)
{
    return collapse::Game(
        std::dynamic_pointer_cast<const collapse::Level>(mode().check(draft, goalsRulesVersion).value()));
}

/// Whether no group of another colour is as large as the largest of this one.
bool hasLargestGroup(const collapse::Game& game, Color color)
{
    std::array<std::size_t, 2> largest{};
    for (const Move move : game.legalMoves()) {
        std::size_t& size = largest[game.tiles()[cellOf(move)] == color ? 1 : 0];
        size = std::max(size, game.clearedBy(cellOf(move)).size());
    }
    return largest[1] > largest[0];
}

Composition bestComposition(const Design& design)
{
    Random random(design.seed);
    Composition best{.miss = std::numeric_limits<int>::max()};
    for (int start = 0; start < startsPerDesign && best.miss > 0; ++start) {
        Composition next = compose(design.sketch, design.brief, random, workPerStart, {});
        if (design.bait && !hasLargestGroup(startOf(next.draft), *design.bait))
            next.miss += Composition::brokenPromise;
        if (next.miss < best.miss)
            best = std::move(next);
    }
    return best;
}

/// Prints a line about the level. Empty if its design cannot be met.
std::optional<Draft> makeLevel(int number, const Design& design, const Pack& released)
{
    Composition made =
        design.released ? Composition{released.levels.at(*design.released - 1)} : bestComposition(design);
    const bool isMet = made.miss < Composition::brokenPromise && (design.released || complete(made, {}));
    Draft& draft = made.draft;
    draft.chapter = design.words.chapter;
    if (!design.released) {
        draft.about = design.words.about;
        draft.guidance = design.words.guidance;
        draft.isHard = design.words.isHard;
    }
    std::printf("%d\t%s\twanted %d\twins %d\tmiss %d\t%s%s\n", number, draft.about.title.c_str(),
                design.brief.carelessWins,
                carelessWins(searchProblemOf(startOf(draft)), reportedPlayouts, {}), made.miss,
                writeJson(draft.fields).c_str(), isMet ? "" : "\tNOT MET");
    std::fflush(stdout);
    return isMet ? std::optional(draft) : std::nullopt;
}

std::vector<Design> readDesigns()
{
    std::vector<Design> designs;
    for (int number = 1; number <= chapterCount; ++number) {
        const Pack chapter = readPack("builder/collapse/chapters/" + std::to_string(number) + ".json");
        if (chapter.size() != chapterLength)
            throw std::runtime_error(chapter.about.title + " does not have ten levels");
        for (const Draft& draft : chapter.levels) {
            designs.push_back(readDesign(draft));
            designs.back().words.chapter = chapter.about.title;
        }
    }
    return designs;
}

/// The released levels that no design takes up.
Pack moreLevels(const Pack& released, const std::vector<Design>& designs)
{
    Pack pack{released.mode,
              released.rulesVersion,
              {.title = "More levels: blocks", .notes = "Generated levels that were once in Clean Sweep."}};
    for (int index = 0; index < released.size(); ++index) {
        if (std::ranges::count(designs, index + 1, &Design::released) == 0)
            pack.levels.push_back(released.levels[index]);
    }
    return pack;
}

/// A level whose design cannot be met stays as it was.
bool makeJourney(const std::set<std::string>& chosen)
{
    const Pack released = readPack("builder/collapse/released.json");
    const std::vector<Design> designs = readDesigns();
    Pack journey{
        released.mode,
        goalsRulesVersion,
        {.title = released.about.title,
         .notes =
             "A language model designed the pictures, patterns and goals. A search chose the colours that "
             "it left open, and the numbers of the goals."},
        readPack("collapse.tercet").levels};
    journey.levels.resize(designs.size());
    bool isWhole = true;
    for (int index = 0; index < journey.size(); ++index) {
        if (!chosen.empty() && !chosen.contains(std::to_string(index + 1)))
            continue;
        const std::optional<Draft> level = makeLevel(index + 1, designs[index], released);
        journey.levels[index] = level.value_or(journey.levels[index]);
        isWhole = isWhole && level;
    }
    writePack("collapse.tercet", journey);
    writePack("more-blocks.tercet", moreLevels(released, designs));
    return isWhole;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return makeJourney({argv + 1, argv + argc}) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
