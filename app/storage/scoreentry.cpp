#include "app/storage/scoreentry.h"

#include "app/files/qttext.h"
#include "core/base/sha256.h"
#include "core/catalog/way.h"
#include "core/game/boosteruse.h"
#include "core/game/mode.h"

#include <QUuid>

#include <map>

namespace tercet {
namespace {

constexpr QLatin1StringView latePrefix("late ");

int starsEarned(const Level& level, const ScoreEntry& game)
{
    if (game.status != Status::Won || game.variant != Variant::plain || game.credit() == Credit::None)
        return 0;
    return game.credit() == Credit::Hinted ? 1 : level.stars(game.counters).value_or(1);
}

} // namespace

std::string Player::publicId() const
{
    constexpr std::size_t digits = 8;
    return sha256(id.toStdString()).substr(0, digits);
}

QString DailyDay::text() const
{
    return (isLate ? QString(latePrefix) : QString()) + day.toString(Qt::ISODate);
}

DailyDay DailyDay::fromText(const QString& text)
{
    const bool isLate = text.startsWith(latePrefix);
    return {.day = QDate::fromString(text.mid(isLate ? latePrefix.size() : 0), Qt::ISODate),
            .isLate = isLate};
}

bool ScoreQuery::matches(const ScoreEntry& entry) const
{
    return (player.isEmpty() || entry.player.id == player) && (level.text.empty() || entry.level == level) &&
           (id.isEmpty() || entry.id == id);
}

Result<ScoreRow> makeScoreRow(const Player& player, const NewScore& game)
{
    const Replayed replayed = replay(game.record);
    if (replayed.error)
        return fail(*replayed.error);
    const Record& record = replayed.record;
    const Level& level = *record.level;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Claims claims{(game.origin == ScoreEntry::Origin::Played ? player.name : game.author).toStdString(),
                        now.toString(Qt::ISODate).toStdString(), game.help,
                        game.origin == ScoreEntry::Origin::Played ? player.publicId() : std::string()};
    ScoreEntry entry{.id = game.id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : game.id,
                     .origin = game.origin,
                     .mode = toQt(level.mode().name()),
                     .level = level.id(),
                     .variant = record.variant,
                     .status = replayed.game->status(),
                     .counters = replayed.game->counters(),
                     .measure = &level.mode().measure(),
                     .help = game.help,
                     .daily = game.daily,
                     .player = player,
                     .date = now,
                     .title = game.title,
                     .packTitle = game.packTitle,
                     .name = game.name,
                     .cursor = game.cursor.value_or(static_cast<int>(record.moves.size())),
                     .clock = game.clock,
                     .fingerprint = toQt(record.fingerprint()),
                     .record = toQt(writeWay(record, claims))};
    entry.stars = starsEarned(level, entry);
    for (const BoosterUse& use : boosterUsesIn(record))
        entry.boosters.append(toQt(use.key));
    return ScoreRow{std::move(entry), record.level};
}

int addEntries(std::vector<ScoreEntry>& list, const std::vector<ScoreEntry>& added)
{
    if (added.empty())
        return 0;
    using Origin = ScoreEntry::Origin;
    using Key = std::tuple<QString, QString, Origin>;
    std::map<Key, std::size_t> places;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (!list[i].fingerprint.isEmpty())
            places[{list[i].player.id, list[i].fingerprint, list[i].origin}] = i;
    }
    const auto twinOf = [&](const ScoreEntry& game, Origin origin) {
        const auto found = places.find({game.player.id, game.fingerprint, origin});
        return found == places.end() ? nullptr : &list[found->second];
    };

    int count = 0;
    for (const ScoreEntry& game : added) {
        ScoreEntry* const played = twinOf(game, Origin::Played);
        ScoreEntry* const imported = twinOf(game, Origin::Imported);
        if (game.origin == Origin::Played && played != nullptr) {
            if (game.credit() > played->credit()) {
                ScoreEntry better = game;
                better.id = played->id;
                better.name = played->name;
                better.awardRules = std::min(played->awardRules, game.awardRules);
                *played = std::move(better);
            }
        } else if (game.origin == Origin::Played ||
                   (imported == nullptr && (played == nullptr || !played->isListed))) {
            ++count;
            if (imported != nullptr)
                imported->isListed = false;
            places[{game.player.id, game.fingerprint, game.origin}] = list.size();
            list.push_back(game);
        }
    }
    std::erase_if(
        list, [](const ScoreEntry& entry) { return entry.origin == Origin::Imported && !entry.isListed; });
    return count;
}

} // namespace tercet
