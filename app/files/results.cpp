#include "app/files/results.h"

#include "app/files/qttext.h"
#include "app/files/source.h"
#include "core/base/text.h"
#include "core/catalog/way.h"
#include "core/game/mode.h"

#include <QCollator>
#include <QDir>

#include <algorithm>
#include <map>

namespace tercet {
namespace {

/// A win ranks above any other game.
bool outranks(const PlayerResult& a, const PlayerResult& b, Metric metric)
{
    const Status goal = listedStatus(Status::Won, a.variant);
    if ((a.status == goal) != (b.status == goal))
        return a.status == goal;
    return ranksAbove(a.counters, b.counters, *a.measure, metric);
}

std::string textCell(const std::string& text)
{
    const std::string line = printable(text);
    std::string cell = hasAny(trimmed(line).substr(0, 1), "=+-@") ? "\"'" : "\"";
    for (const char character : line)
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

} // namespace

bool isFolderOfReplays(const QString& path)
{
    const QDir folder(path);
    return QFileInfo(path).isDir() &&
           2 * folder.entryList({"*.way"}, QDir::Files).size() > folder.entryList(QDir::Files).size();
}

Result<Results> readResults(const QString& folder, const LevelFinder& findLevel)
{
    Results results;
    std::map<std::tuple<std::string, LevelId, Variant>, PlayerResult> best;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.way"}, QDir::Files, QDir::Name)) {
        const Result<Way> way =
            readText(file.filePath()).and_then([](const std::string& text) { return readWay(text); });
        if (!way) {
            results.refused.push_back(way.error().at(placeOfFile(file.filePath())));
            continue;
        }
        const Replayed given = replay(way->record);
        const Replayed game = replay(given.wins() ? asScored(way->record) : way->record);
        const LevelPtr known = findLevel ? findLevel(*game.record.level) : nullptr;
        const Level& level = known ? *known : *game.record.level;
        const Counters counters = game.game->counters();
        const bool hasStars = game.wins() && game.record.variant == Variant::plain;
        PlayerResult outcome{way->claims.player,
                             level.draft().about.title,
                             level.id(),
                             game.record.variant,
                             listedStatus(game.game->status(), game.record.variant),
                             counters,
                             &level.mode().measure(),
                             hasStars ? level.stars(counters) : std::nullopt,
                             way->claims.help,
                             0,
                             file.filePath()};
        if (std::ranges::any_of(game.record.moves, [&](Move move) { return level.mode().isBooster(move); }))
            outcome.help.add(Help::Booster);

        PlayerResult& kept =
            best.try_emplace({outcome.player, outcome.level, outcome.variant}, outcome).first->second;
        outcome.games = ++kept.games;
        if (outranks(outcome, kept, level.ranking()))
            kept = outcome;
    }
    if (best.empty())
        return results.refused.empty() ? fail(makeError(ErrorCode::NoReplays), placeOfFile(folder))
                                       : fail(results.refused.front());

    for (const auto& entry : best)
        results.outcomes.push_back(entry.second);
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(results.outcomes, [&](const PlayerResult& a, const PlayerResult& b) {
        return a.player != b.player ? collator(toQt(a.player), toQt(b.player))
                                    : collator(toQt(a.title), toQt(b.title));
    });
    return results;
}

std::string writeCsv(const std::vector<PlayerResult>& outcomes)
{
    // Programs may rely on the places of these columns, so those of any further measure come last.
    std::vector<std::string> columns{"player", "title",  "id",    "variant", "status", "stars",
                                     "moves",  "pushes", "score", "help",    "games",  "file"};
    for (const PlayerResult& row : outcomes) {
        if (std::ranges::count(columns, row.measure->key) == 0)
            columns.emplace_back(row.measure->key);
    }
    std::string text = "\xEF\xBB\xBF" + join(columns, ",") + "\r\n";
    for (const PlayerResult& row : outcomes) {
        std::map<std::string_view, std::string> cells{
            {"player", textCell(row.player)},
            {"title", textCell(row.title)},
            {"id", row.level.text},
            {"variant", std::string(nameOf(row.variant))},
            {"status", std::string(nameOf(row.status))},
            {"stars", row.stars ? std::to_string(*row.stars) : ""},
            {"moves", std::to_string(row.counters.moves)},
            {row.measure->key, std::to_string(row.counters.measured)},
            {"help", textCell(row.help.text())},
            {"games", std::to_string(row.games)},
            {"file", textCell(QFileInfo(row.path).fileName().toStdString())}};
        for (const std::string& column : columns)
            text += cells[column] + (&column == &columns.back() ? "\r\n" : ",");
    }
    return text;
}

} // namespace tercet
