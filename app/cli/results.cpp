#include "app/files/results.h"

#include "app/cli/output.h"
#include "app/files/bytes.h"
#include "core/base/text.h"
#include "core/game/mode.h"

#include <map>

namespace tercet::cli {

Exit results(const Arguments& arguments)
{
    std::map<LevelId, LevelPtr> known;
    if (!arguments.pack.isEmpty()) {
        const Result<Source> source = load(arguments, arguments.pack);
        if (!source)
            return refuse(source.error());
        for (int index = 0; index < source->document.pack.size(); ++index) {
            if (const Result<LevelPtr> level = checkLevel(source->document.pack, index))
                known.emplace((*level)->id(), *level);
        }
    }
    Result<Results> found = readResults(arguments.folder);
    if (!found)
        return refuse(found.error());
    useKnownLevels(*found, [&](const Level& level) { return known[level.id()]; });
    for (const Error& warning : found->refused)
        warn(warning);
    for (const PlayerResult& row : found->outcomes) {
        Json::Object object{{"player", row.player},         {"title", row.title},
                            {"id", row.level.text},         {"variant", nameOf(row.variant)},
                            {"status", nameOf(row.status)}, {"stars", row.stars ? Json(*row.stars) : Json()}};
        addCounters(object, row.counters, *row.measure);
        object.insert(object.end(), {{"help", row.help.names()},
                                     {"games", row.games},
                                     {"file", row.path.toStdString()},
                                     {"playerId", row.playerId},
                                     {"pupil", row.pupil}});
        print(arguments, object,
              join({printable(row.pupil), printable(row.title), std::string(nameOf(row.status)),
                    countersText(row.counters, *row.measure), "help: " + row.help.text()},
                   "\t"));
    }
    const Result<void> written =
        arguments.out.isEmpty() ? Result<void>() : writeBytes(arguments.out, writeCsv(found->outcomes));
    return written ? Exit::Done : refuse(written.error());
}

} // namespace tercet::cli
