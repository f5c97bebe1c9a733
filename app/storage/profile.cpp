#include "app/storage/profile.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QStandardPaths>

#include <algorithm>

namespace tercet {
namespace {

const Setting<QString> nameSetting{"name"};

/// The most recently changed first. A player's folder is named by their id, so their progress is found
/// even if the settings are lost.
QStringList playerIdsIn(const QDir& profile)
{
    QStringList ids =
        QDir(profile.filePath("players")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    ids.removeIf([](const QString& id) { return QUuid::fromString(id).isNull(); });
    return ids;
}

QString shownName(const QString& name)
{
    return name.isEmpty() ? Profile::tr("Player") : name;
}

} // namespace

QString defaultProfileFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tercet";
}

QString scoresPathIn(const QString& profileFolder)
{
    return QDir(profileFolder).absoluteFilePath("scores.sqlite");
}

Profile::Profile(const QString& folder, const QString& bundledLevels)
    : m_folder(QDir(folder).absolutePath()),
      m_settings(m_folder.filePath("settings.ini"), m_storage),
      m_scores(scoresPathIn(folder), m_storage),
      m_library(bundledLevels, m_folder.filePath("packs"), m_storage)
{
    const QString last = m_settings.get(playerIdSetting);
    switchPlayer(QUuid::fromString(last).isNull() ? playerIdsIn(m_folder).value(0) : last);
    connect(&m_scores, &Scores::changed, this, [this] {
        m_bests.reset();
        emit progressChanged();
    });
}

Profile::~Profile()
{
    sync();
}

void Profile::sync()
{
    m_settings.flush();
    m_playerData->flush();
    m_storage.retry();
    m_storage.wait();
}

Player Profile::player() const
{
    return {m_playerId, shownName(m_playerData->get(nameSetting))};
}

std::vector<Player> Profile::players()
{
    std::vector<Player> all{player()};
    for (const QString& id : playerIdsIn(m_folder)) {
        if (id != m_playerId)
            all.push_back(
                {id, shownName(Settings(m_folder.filePath("players/" + id + "/player.ini"), m_storage)
                                   .get(nameSetting))});
    }
    std::ranges::sort(all, [](const Player& a, const Player& b) {
        return std::tie(a.name, a.id) < std::tie(b.name, b.id);
    });
    return all;
}

void Profile::renamePlayer(const QString& name)
{
    m_playerData->set(nameSetting, name.trimmed());
}

void Profile::switchPlayer(const QString& id)
{
    m_playerId = (id.isEmpty() ? QUuid::createUuid() : QUuid::fromString(id)).toString(QUuid::WithoutBraces);
    const QString playerFolder = m_folder.filePath("players/" + m_playerId);
    m_folder.mkpath(playerFolder);
    m_settings.set(playerIdSetting, m_playerId);
    m_playerData.reset();
    m_playerData = std::make_unique<Settings>(playerFolder + "/player.ini", m_storage);
    m_saves = std::make_unique<Saves>(playerFolder, m_scores.path(), m_storage);
    m_bests.reset();
}

const Bests& Profile::bests()
{
    if (!m_bests) {
        Result<Bests> found = m_scores.bests(player());
        m_bests = errors().check(found) ? std::move(*found) : Bests{};
    }
    return *m_bests;
}

std::optional<Best> Profile::best(const LevelId& level, Variant variant)
{
    const auto found = bests().find({level, scoredAs(variant)});
    return found == bests().end() ? std::nullopt : std::optional(found->second);
}

bool Profile::hasWins()
{
    return !bests().empty();
}

std::shared_ptr<const int> Profile::queueBatch(const std::vector<NewScore>& games)
{
    std::vector<NewScore> legal;
    for (const NewScore& game : games) {
        // A record that does not replay could never be stored, and would hold back all later scores.
        const Replayed replayed = replay(game.record);
        if (replayed.error) {
            errors().report(*replayed.error);
            continue;
        }
        legal.push_back(game);
        if (m_bests && replayed.wins())
            addWin(*m_bests, {game.record.level->id(), game.record.variant}, replayed.game->counters(),
                   game.record.level->mode().measure(), game.origin);
    }
    const auto added = std::make_shared<int>(0);
    if (!legal.empty()) {
        m_storage.append({m_scores.path(), [this, who = player(), legal = std::move(legal), added] {
                              return m_scores.add(who, legal).map([&](int count) { *added = count; });
                          }});
        emit progressChanged();
    }
    return added;
}

void Profile::queueScores(const std::vector<NewScore>& games)
{
    queueBatch(games);
}

int Profile::addScores(const std::vector<NewScore>& games)
{
    const std::shared_ptr<const int> added = queueBatch(games);
    return m_storage.call([&] { return *added; });
}

Claims Profile::claims(HelpSet help) const
{
    return {player().name.toStdString(), QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            help};
}

void Profile::storeReplay(const QString& title, const Record& record, HelpSet help)
{
    const QString path = replayFolder() + '/' + fileNameFor(title) +
                         QDateTime::currentDateTime().toString("-yyyyMMdd-") +
                         toQt(record.fingerprint()).left(8) + ".way";
    m_storage.replace({path, [path, text = writeWay(record, claims(help))] {
                           return makeFolderFor(path).and_then([&] { return writeBytes(path, text); });
                       }});
}

} // namespace tercet
