#include "app/files/results.h"

#include "app/files/qttext.h"
#include "app/files/source.h"
#include "core/base/text.h"
#include "core/catalog/handin.h"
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

QStringList resultPatterns()
{
    return {"*.way", '*' + toQt(handInEnding)};
}

bool isHandIn(const QString& path)
{
    return path.endsWith(toQt(handInEnding), Qt::CaseInsensitive);
}

std::optional<int> starsOf(const Level& level, const PlayerResult& result)
{
    return result.status == Status::Won && result.variant == Variant::plain ? level.stars(result.counters)
                                                                            : std::nullopt;
}

PlayerResult resultOf(const Way& way, const QString& path)
{
    const Replayed given = replay(way.record);
    const Replayed game = replay(given.wins() ? asScored(way.record) : way.record);
    const Level& level = *game.record.level;
    PlayerResult result{.player = way.claims.player,
                        .title = level.draft().about.title,
                        .level = level.id(),
                        .variant = game.record.variant,
                        .status = listedStatus(game.game->status(), game.record.variant),
                        .counters = game.game->counters(),
                        .measure = &level.mode().measure(),
                        .help = way.claims.help,
                        .path = path,
                        .playerId = way.claims.playerId,
                        .best = {game.record, way.claims}};
    result.stars = starsOf(level, result);
    if (std::ranges::any_of(game.record.moves, [&](Move move) { return level.mode().isBooster(move); }))
        result.help.add(Help::Booster);
    return result;
}

/// Keeps each player's best game of each level.
class ResultCollector {
public:
    void addFile(const QString& path)
    {
        const Result<std::string> text = readText(path);
        if (!isHandIn(path)) {
            add(text.and_then(readWay), path);
            return;
        }
        const Result<HandIn> handIn = text.and_then(readHandIn);
        if (!handIn) {
            m_refused.push_back(handIn.error().at(placeOfFile(path)));
            return;
        }
        for (std::size_t index = 0; index < handIn->games.size(); ++index) {
            Result<Way> way = readWay(handIn->games[index]);
            if (way) {
                way->claims.player = handIn->player;
                way->claims.playerId = handIn->playerId;
            } else {
                // The lines that it counts are the game's own, and not the file's.
                way.error().place = {.key = "games." + std::to_string(index + 1),
                                     .move = way.error().place.move};
            }
            add(way, path);
        }
    }

    [[nodiscard]] Results results() const
    {
        Results results{.refused = m_refused};
        // The keys are in the order of the names, and then of the ids.
        std::map<std::string, std::vector<std::string>> idsByName;
        for (const auto& [key, result] : m_best) {
            std::vector<std::string>& ids = idsByName[result.player];
            if (ids.empty() || ids.back() != result.playerId)
                ids.push_back(result.playerId);
            results.outcomes.push_back(result);
            results.outcomes.back().pupil =
                result.player + (ids.size() > 1 ? " (" + std::to_string(ids.size()) + ')' : "");
        }
        return results;
    }

private:
    static constexpr std::size_t maxFailures = 3;

    void add(const Result<Way>& way, const QString& path)
    {
        if (!way) {
            m_refused.push_back(way.error().at(placeOfFile(path)));
            return;
        }
        PlayerResult result = resultOf(*way, path);
        PlayerResult& kept =
            m_best.try_emplace({result.player, result.playerId, result.level, result.variant}, result)
                .first->second;
        ++kept.games;
        kept.helpInAll.add(result.help);
        if (result.status != listedStatus(Status::Won, result.variant))
            kept.failures.push_back(result.best.record);
        if (kept.failures.size() > maxFailures)
            kept.failures.erase(kept.failures.begin());
        if (outranks(result, kept, result.best.record.level->ranking())) {
            result.games = kept.games;
            result.helpInAll = kept.helpInAll;
            result.failures = std::move(kept.failures);
            kept = std::move(result);
        }
    }

    std::map<std::tuple<std::string, std::string, LevelId, Variant>, PlayerResult> m_best;
    Warnings m_refused;
};

void sortByPupilAndTitle(std::vector<PlayerResult>& outcomes)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(outcomes, [&](const PlayerResult& a, const PlayerResult& b) {
        return a.pupil != b.pupil ? collator(toQt(a.pupil), toQt(b.pupil))
                                  : collator(toQt(a.title), toQt(b.title));
    });
}

} // namespace

bool holdsResults(const QString& path)
{
    const QDir folder(path);
    if (!QFileInfo(path).isDir())
        return isHandIn(path);
    return 2 * folder.entryList(resultPatterns(), QDir::Files).size() > folder.entryList(QDir::Files).size();
}

Result<Results> readResults(const QString& path, const std::function<bool()>& isCancelled)
{
    ResultCollector collector;
    for (const QFileInfo& file : QFileInfo(path).isFile() && isHandIn(path)
                                     ? QFileInfoList{QFileInfo(path)}
                                     : QDir(path).entryInfoList(resultPatterns(), QDir::Files, QDir::Name)) {
        if (!isCancelled || !isCancelled())
            collector.addFile(file.filePath());
    }
    Results results = collector.results();
    if (results.outcomes.empty())
        return results.refused.empty() ? fail(makeError(ErrorCode::NoReplays), placeOfFile(path))
                                       : fail(results.refused.front());
    sortByPupilAndTitle(results.outcomes);
    return results;
}

void useKnownLevels(Results& results, const LevelFinder& findLevel)
{
    for (PlayerResult& result : results.outcomes) {
        if (const LevelPtr known = findLevel(*result.best.record.level)) {
            result.title = known->draft().about.title;
            result.stars = starsOf(*known, result);
        }
    }
    sortByPupilAndTitle(results.outcomes);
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
    // A table in which no two players share a name has no need of this one.
    if (std::ranges::any_of(outcomes, [](const PlayerResult& row) { return row.pupil != row.player; }))
        columns.emplace_back("pupil");
    std::string text = "\xEF\xBB\xBF" + join(columns, ",") + "\r\n";
    for (const PlayerResult& row : outcomes) {
        std::map<std::string_view, std::string> cells{
            {"player", textCell(row.player)},
            {"pupil", textCell(row.pupil)},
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
