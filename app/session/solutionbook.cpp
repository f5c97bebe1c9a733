#include "app/session/solutionbook.h"

#include "app/session/solutions.h"
#include "core/game/twins.h"

#include <algorithm>
#include <set>

namespace tercet {

SolutionBook::SolutionBook(std::vector<ScoreEntry> entries, Choice choice) : m_choice(choice)
{
    for (ScoreEntry& entry : entries) {
        const bool isSolution = entry.status == Status::Won && entry.variant == Variant::plain;
        if (entry.isListed && (isSolution || (choice == Choice::All && entry.status != Status::Lost)))
            m_byLevel[entry.level].push_back(std::move(entry));
    }
}

std::vector<const ScoreEntry*> SolutionBook::entriesFor(const Level& level) const
{
    std::vector<const ScoreEntry*> entries;
    for (const Twin& twin : twinsOf(level)) {
        if (const auto found = m_byLevel.find(twin.id); found != m_byLevel.end())
            std::ranges::transform(found->second, std::back_inserter(entries),
                                   [](const ScoreEntry& entry) { return &entry; });
    }
    if (m_choice == Choice::All || entries.empty())
        return entries;
    const auto bestBy = [&](Metric metric) {
        return *std::ranges::min_element(entries, [&](const ScoreEntry* a, const ScoreEntry* b) {
            return ranksAbove(a->counters, b->counters, *a->measure, metric);
        });
    };
    return {bestBy(Metric::Measure), bestBy(Metric::Moves)};
}

int SolutionBook::addTo(Pack& pack, Warnings& problems) const
{
    int levels = 0;
    for (int index = 0; index < pack.size(); ++index) {
        Draft& draft = pack.levels[index];
        if (m_choice == Choice::Best)
            draft.games.clear();
        const LevelPtr level = checkLevel(pack, index).value_or(nullptr);
        const std::vector<const ScoreEntry*> entries =
            level ? entriesFor(*level) : std::vector<const ScoreEntry*>();
        if (entries.empty())
            continue;
        ++levels;
        std::set<std::string> present;
        for (const StoredGame& stored : draft.games) {
            const Replayed replayed = importGame(level, stored).replayed;
            present.insert((replayed.wins() ? asScored(replayed.record) : replayed.record).fingerprint());
        }
        for (const ScoreEntry* const entry : entries) {
            const Result<Way> way = readWay(entry->record.toStdString());
            if (!way) {
                problems.push_back(way.error());
                continue;
            }
            const std::optional<Record> record = turnedOnto(way->record, level);
            if (!record || !present.insert(record->fingerprint()).second)
                continue;
            draft.games.push_back(storedGame(*record, entry->name));
            // What is not the player's own says whose it is.
            if (entry->origin == ScoreEntry::Origin::Imported && !way->claims.player.empty())
                draft.games.back().notes = "Solver: " + way->claims.player;
        }
    }
    return levels;
}

} // namespace tercet
