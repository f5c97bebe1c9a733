#include "tests/fuzz/exercise.h"

#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/catalog/document.h"
#include "core/catalog/way.h"
#include "core/game/mode.h"

#include <algorithm>
#include <cstdlib>

namespace tercet::fuzz {
namespace {

void exerciseGames(const LevelPtr& level, const Draft& draft)
{
    for (const StoredGame& stored : draft.games) {
        const Replayed replayed = importGame(level, stored).replayed;
        require(!replayed.game->details().empty());
        const Result<Way> way = readWay(writeWay(replayed.record, {}));
        require(way && way->record.fingerprint() == replayed.record.fingerprint());
        require(!replayed.wins() || replay(asScored(replayed.record)).wins());
    }
}

} // namespace

std::string textOf(const std::uint8_t* data, std::size_t size)
{
    std::string text(data, data + size);
    std::erase(text, '\0');
    return normalized(text);
}

void require(bool holds)
{
    if (!holds)
        std::abort();
}

int exercise(const Result<Pack>& pack)
{
    if (!pack) {
        require(!describe(pack.error()).empty());
        return 0;
    }
    std::vector<LevelId> ids(pack->size());
    for (int index = 0; index < pack->size(); ++index) {
        if (const Result<LevelPtr> level = checkLevel(*pack, index)) {
            ids[index] = (*level)->id();
            exerciseGames(*level, pack->levels[index]);
        }
    }
    for (const std::string& ending : packEndings(*pack->mode)) {
        Warnings warnings;
        const Result<Document> again = readDocument(writePack(*pack, ending, warnings).value());
        if (std::ranges::count(warnings, ErrorCode::FormatGarbles, &Error::code) > 0)
            continue;
        require(again && again->pack.size() == pack->size());
        for (int index = 0; index < pack->size(); ++index) {
            const Result<LevelPtr> level = checkLevel(again->pack, index);
            require(ids[index].text.empty() || (level && (*level)->id() == ids[index]));
        }
    }
    return 0;
}

} // namespace tercet::fuzz
