#include "app/session/titles.h"

#include "app/files/languages.h"
#include "app/files/qttext.h"
#include "app/storage/library.h"
#include "core/catalog/modes.h"

#include <map>

namespace tercet {
namespace {

constexpr Phrase dailyPhrase = phrase("LevelTitle", "Daily %1");
constexpr Phrase boardPhrase = phrase("LevelTitle", "Board %1");

/// What Tercet calls the levels that it makes, and those that have no title.
std::vector<Phrase> madeUpTitles()
{
    std::vector<Phrase> titles{dailyPhrase,
                               boardPhrase,
                               phrase("LevelTitle", "Level %1"),
                               phrase("LevelTitle", "Untitled level"),
                               phrase("LevelTitle", "Easy %1"),
                               phrase("LevelTitle", "Medium %1"),
                               phrase("LevelTitle", "Hard %1")};
    for (const Mode* const mode : allModes()) {
        for (const Variant variant : mode->variants())
            titles.push_back(variant.traits().title);
    }
    return titles;
}

/// The titles of a game's level and pack.
std::pair<QString, QString> presentTitles(const ScoreEntry& game, Library& library)
{
    const OpenPackPtr pack = library.bundledTitled(game.packTitle);
    // The level may have moved to another bundled pack since.
    const PackLevel place = pack ? findBundled(library, *pack->info().mode, game.level) : PackLevel{};
    if (!place.pack)
        return {presentTitle(game.title), game.packTitle};
    const LevelTitle title = titleOf(place);
    return {title.shown(), title.pack};
}

} // namespace

QString dailyTitle(QDate day)
{
    return translated(dailyPhrase).arg(day.toString(Qt::ISODate));
}

QString boardTitle(qint64 number)
{
    return translated(boardPhrase).arg(number);
}

QString presentTitle(const QString& stored)
{
    // The first releases had another Chinese word for a daily.
    if (const QString former = QStringLiteral(u"\u6bcf\u65e5 "); stored.startsWith(former)) {
        if (const QDate day = QDate::fromString(stored.mid(former.size()), Qt::ISODate); day.isValid())
            return dailyTitle(day);
    }
    return retranslated(stored, madeUpTitles());
}

LevelTitle presentTitle(const Level& level, const LevelRef& where, Library& library)
{
    if (std::ranges::count(library.bundled(), where.pack, [](const auto& pack) { return pack->info().id; }) >
        0) {
        if (const PackLevel place = findBundled(library, level.mode(), level.id()); place.pack)
            return titleOf(place);
    }
    return {{}, where.pack.isEmpty() ? 0 : where.index + 1, titleOf({}, level).title};
}

void retitle(std::span<ScoreEntry> games, Library& library)
{
    std::map<std::tuple<LevelId, QString, QString>, std::pair<QString, QString>> known;
    for (ScoreEntry& game : games) {
        const auto [titles, isNew] = known.try_emplace({game.level, game.title, game.packTitle});
        if (isNew)
            titles->second = presentTitles(game, library);
        std::tie(game.title, game.packTitle) = titles->second;
    }
}

} // namespace tercet
