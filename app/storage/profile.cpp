#include "app/storage/profile.h"

#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "app/storage/playerbackups.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <algorithm>

namespace tercet {
namespace {

/// `wanted`, unless that player is removed. Then it is the one who played last, or empty if nobody is left.
QString presentPlayerId(const QDir& profile, StorageThread& storage, const QString& wanted)
{
    const QMap<QString, Removal> removed = removedPlayersIn(profile, storage);
    QStringList ids = playerIdsIn(profile);
    if (!wanted.isEmpty())
        ids.prepend(wanted);
    ids.removeIf([&](const QString& id) { return removed.contains(id); });
    return ids.value(0);
}

QString shownName(const QString& name)
{
    return name.isEmpty() ? Profile::tr("Player") : name;
}

} // namespace

QString defaultProfileFolder()
{
    // The ZIP for Windows may be carried from one computer to another.
    if (const QDir portable(QCoreApplication::applicationDirPath() + "/profile");
        thisSystem == System::Windows && portable.exists())
        return portable.path();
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
    switchPlayer(QUuid::fromString(last).isNull() ? presentPlayerId(m_folder, m_storage, {}) : last);
    connect(&m_scores, &Scores::changed, this, [this] {
        m_progress.reset();
        emit progressChanged();
    });
}

Profile::~Profile()
{
    sync();
}

void Profile::sync()
{
    flush();
    m_storage.wait();
}

void Profile::flush()
{
    m_settings.flush();
    m_playerData->flush();
    m_storage.retry();
}

Player Profile::player() const
{
    return {m_playerId, shownName(m_playerData->get(playerNameSetting))};
}

std::vector<Player> Profile::players()
{
    std::vector<Player> all{player()};
    for (const QString& id : playerIdsIn(m_folder)) {
        if (id == m_playerId)
            continue;
        if (const Settings data(playerDataPathIn(m_folder, id), m_storage); removalIn(data) == Removal::None)
            all.push_back({id, shownName(data.get(playerNameSetting))});
    }
    std::ranges::sort(all, [](const Player& a, const Player& b) {
        return std::tie(a.name, a.id) < std::tie(b.name, b.id);
    });
    return all;
}

void Profile::renamePlayer(const QString& name)
{
    m_playerData->set(playerNameSetting, name.trimmed());
}

void Profile::switchPlayer(const QString& id)
{
    m_playerData.reset();
    const QString present =
        id.isEmpty()
            ? id
            : presentPlayerId(m_folder, m_storage, QUuid::fromString(id).toString(QUuid::WithoutBraces));
    m_playerId = present.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : present;
    const QString playerFolder = playerFolderIn(m_folder, m_playerId);
    m_folder.mkpath(playerFolder);
    m_settings.set(playerIdSetting, m_playerId);
    m_playerData = std::make_unique<Settings>(playerDataPathIn(m_folder, m_playerId), m_storage);
    m_saves = std::make_unique<Saves>(playerFolder, m_scores.path(), m_storage);
    m_progress.reset();
    applyRemovals(*this);
    emit playerSwitched();
}

const Progress& Profile::progress()
{
    if (!m_progress)
        m_progress = progressOf(player());
    return *m_progress;
}

Progress Profile::progressOf(const Player& player)
{
    Progress progress;
    for (const ScoreEntry& game : m_scores.select({.player = player.id, .detail = ScoreDetail::Result}))
        progress.add(game);
    return progress;
}

std::vector<ScoreRow> Profile::rowsFor(const std::vector<NewScore>& games)
{
    const Player who = player();
    std::vector<ScoreRow> rows;
    for (const NewScore& game : games) {
        if (Result<ScoreRow> row = makeScoreRow(who, game); errors().check(row))
            rows.push_back(std::move(*row));
    }
    return rows;
}

void Profile::queueRows(std::vector<ScoreRow> rows)
{
    if (rows.empty())
        return;
    for (const ScoreRow& row : rows) {
        if (m_progress)
            m_progress->add(row.entry);
    }
    m_scores.add(std::move(rows));
    emit progressChanged();
}

void Profile::queueScores(const std::vector<NewScore>& games)
{
    queueRows(rowsFor(games));
}

int Profile::addScores(const std::vector<NewScore>& games)
{
    std::vector<ScoreRow> rows = rowsFor(games);
    std::vector<ScoreEntry> added;
    std::ranges::transform(rows, std::back_inserter(added), &ScoreRow::entry);
    std::vector<ScoreEntry> all = added.empty() ? added : m_scores.select({.player = m_playerId});
    const int count = addEntries(all, added);
    queueRows(std::move(rows));
    return count;
}

Claims Profile::claims(HelpSet help) const
{
    return {player().name.toStdString(), QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            help, player().publicId()};
}

void Profile::storeReplay(const QString& title, const Record& record, HelpSet help)
{
    const QString path = replayFolder() + '/' + fileNameFor(title) +
                         QDateTime::currentDateTime().toString("-yyyyMMdd-") +
                         toQt(record.fingerprint()).left(8) + ".way";
    const QByteArray text = QByteArray::fromStdString(writeWay(record, claims(help)));
    m_storage.replace({path, [path, text] { return writeWithFolder(path, text); }, text});
}

} // namespace tercet
