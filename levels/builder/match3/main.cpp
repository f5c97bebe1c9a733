// make-match3-journey [CHAPTER | CHAPTER.PLACE]...: builds levels/match3.tercet and report.tsv from the
// designs in chapters/, or only those chapters and levels of them. See docs/journeys/match3.md.

#include "core/base/text.h"
#include "core/match3/mode.h"
#include "levels/builder/journeyfiles.h"
#include "levels/builder/match3/puzzles.h"
#include "levels/builder/match3/review.h"
#include "levels/builder/match3/tuning.h"

#include <algorithm>
#include <cstdio>
#include <set>
#include <stdexcept>

using namespace tercet;
using namespace tercet::journey;

namespace {

constexpr int chapterCount = 20;
constexpr int levelCount = chapterCount * chapterLength;
constexpr const char* packPath = "match3.tercet";
constexpr const char* reportPath = "builder/match3/report.tsv";

/// The numbers of the levels that the arguments name; all if there are none.
std::set<int> chosenLevels(const std::vector<std::string>& arguments)
{
    std::set<int> numbers;
    for (const std::string& argument : arguments.empty() ? std::vector<std::string>{""} : arguments) {
        bool isKnown = false;
        for (int index = 0; index < levelCount; ++index) {
            const std::string chapter = std::to_string((index / chapterLength) + 1);
            if (arguments.empty() || argument == chapter ||
                argument == chapter + '.' + std::to_string((index % chapterLength) + 1)) {
                numbers.insert(index + 1);
                isKnown = true;
            }
        }
        if (!isKnown)
            throw std::runtime_error('"' + argument +
                                     "\" is neither a chapter, as in 7, nor a level, as in 7.3");
    }
    return numbers;
}

Draft build(const Design& design, int number, const Pack& released)
{
    if (design.swaps)
        return composePuzzle(design);
    if (!design.isReleased)
        return tune(design, targetPercent(design.pace, number));
    const auto found = std::ranges::find(released.levels, design.draft.about, &Draft::about);
    if (found == released.levels.end())
        throw std::runtime_error("released.json has no level of this title");
    Draft draft = *found;
    draft.chapter = design.draft.chapter;
    return draft;
}

std::vector<std::string> readLines(const std::string& path)
{
    const std::string text = readText(path);
    std::vector<std::string> lines;
    LineReader reader(text);
    while (const std::optional<std::string_view> line = reader.next())
        lines.emplace_back(*line);
    return lines;
}

/// Returns whether every level could be built. One that could not stays as it was.
bool buildJourney(const std::set<int>& numbers)
{
    const Pack released = readPack("builder/match3/released.json");
    Pack pack{&match3::mode(), match3::mechanicsRulesVersion, released.about, readPack(packPath).levels};
    pack.levels.resize(levelCount);
    std::vector<std::string> report = readLines(reportPath);
    report.resize(levelCount + 1);
    report.front() = join({reportColumns.begin(), reportColumns.end()}, "\t");

    bool isComplete = true;
    for (const int number : numbers) {
        const Design design = readChapter(((number - 1) / chapterLength) + 1)[(number - 1) % chapterLength];
        try {
            Draft draft = build(design, number, released);
            report[number] = review(design, draft, number);
            pack.levels[number - 1] = std::move(draft);
            std::puts(report[number].c_str());
            std::fflush(stdout);
        } catch (const std::runtime_error& error) {
            std::fprintf(stderr, "level %d, %s: %s\n", number, design.draft.about.title.c_str(),
                         error.what());
            isComplete = false;
        }
    }
    writePack(packPath, pack);
    writeText(reportPath, join(report, "\n") + '\n');
    return isComplete;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return buildJourney(chosenLevels({argv + 1, argv + argc})) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
