#include "app/cli/output.h"
#include "app/storage/profile.h"
#include "app/storage/removal.h"
#include "core/base/text.h"

namespace tercet::cli {

Exit scores(const Arguments& arguments)
{
    constexpr std::chrono::seconds patience{5};
    const QString folder = arguments.profile.isEmpty() ? defaultProfileFolder() : arguments.profile;
    Result<std::vector<ScoreEntry>> entries = readScores(scoresPathIn(folder), {}, patience);
    if (!entries)
        return refuse(entries.error());

    StorageThread storage;
    const QMap<QString, Removal> removed = removedPlayersIn(folder, storage);
    std::erase_if(*entries, [&](const ScoreEntry& entry) {
        return entry.origin != ScoreEntry::Origin::Played || removed.contains(entry.player.id);
    });
    std::ranges::stable_sort(*entries, {}, &ScoreEntry::date);

    for (const ScoreEntry& entry : *entries) {
        const std::string mode = entry.mode.toStdString();
        const std::string title = entry.title.toStdString();
        const std::string player = entry.player.name.toStdString();
        Json::Object object{{"mode", mode},
                            {"title", title},
                            {"pack", entry.packTitle.toStdString()},
                            {"id", entry.level.text},
                            {"variant", nameOf(entry.variant)},
                            {"status", nameOf(listedStatus(entry.status, entry.variant))}};
        addCounters(object, entry.counters, *entry.measure);
        object.insert(object.end(), {{"seconds", std::chrono::duration<double>(entry.clock).count()},
                                     {"help", entry.help.names()},
                                     {"player", player},
                                     {"date", entry.date.toString(Qt::ISODate).toStdString()}});
        print(arguments, object,
              join({entry.date.toLocalTime().toString("yyyy-MM-dd HH:mm").toStdString(), printable(player),
                    printable(mode), printable(title),
                    std::string(nameOf(listedStatus(entry.status, entry.variant))),
                    countersText(entry.counters, *entry.measure), "help: " + entry.help.text()},
                   "\t"));
    }
    return Exit::Done;
}

} // namespace tercet::cli
