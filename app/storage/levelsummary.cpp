#include "app/storage/levelsummary.h"

#include "app/files/qttext.h"
#include "app/storage/progress.h"
#include "core/game/packchecker.h"
#include "core/game/twins.h"

#include <algorithm>
#include <charconv>

namespace tercet {
namespace {

/// Of a title or an author. A file may have megabytes for one, which nobody searches.
constexpr std::size_t maxSummaryBytes = 1000;

QString summaryText(std::string_view text)
{
    return toQt(text.substr(0, maxSummaryBytes));
}

} // namespace

LevelKey keyOf(const LevelId& id)
{
    constexpr std::size_t hexDigits = 2 * sizeof(LevelKey);
    const std::string_view digits = std::string_view(id.text).substr(id.text.find('-') + 1, hexDigits);
    LevelKey key = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), key, 16);
    return key;
}

PackSummaryPtr summarise(const Pack& pack, const std::function<bool()>& isCancelled)
{
    const QString packAuthor = summaryText(pack.about.author);
    auto levels = std::make_shared<PackSummary>(pack.levels.size());
    PackChecker checker;
    for (int index = 0; index < pack.size(); ++index) {
        if (isCancelled && isCancelled())
            return nullptr;
        const About& about = pack.levels[index].about;
        LevelSummary& summary = (*levels)[index];
        summary.title = summaryText(about.title);
        summary.author = about.author.empty() ? packAuthor : summaryText(about.author);
        const LevelPtr level = checker.isSpent() ? nullptr : checker.level(pack, index).value_or(nullptr);
        if (!level)
            continue;
        summary.size = sizeOf(level->draft().rows);
        summary.pieces = level->pieceCount();
        for (const Twin& twin : twinsOf(*level))
            summary.keys.append(keyOf(twin.id));
    }
    return levels;
}

SolvedLevels::SolvedLevels(const Progress& progress)
{
    for (const auto& [game, level] : progress.levels()) {
        if (game.second == Variant::plain && level.isSolved)
            m_levels.insert(keyOf(game.first),
                            level.isSolvedByPlayer() ? SolvedBy::Player : SolvedBy::Others);
    }
}

SolvedBy SolvedLevels::of(const LevelSummary& level) const
{
    SolvedBy best = SolvedBy::Nobody;
    for (const LevelKey key : level.keys)
        best = std::max(best, m_levels.value(key, SolvedBy::Nobody));
    return best;
}

int SolvedLevels::countIn(const PackSummary& pack) const
{
    return static_cast<int>(std::ranges::count_if(
        pack, [this](const LevelSummary& level) { return of(level) != SolvedBy::Nobody; }));
}

} // namespace tercet
