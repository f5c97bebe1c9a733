#include "app/storage/profile.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QStandardPaths>

namespace tercet {
namespace {

const Setting<QString> playerIdSetting{"player/id"};
const Setting<QString> playerNameSetting{"player/name"};

/// The player's folder is named by the id too, so that lost settings do not orphan the progress.
QString findPlayer(const QDir& profile, Settings& settings)
{
    const QDir players(profile.filePath("players"));
    QUuid id = QUuid::fromString(settings.get(playerIdSetting));
    if (id.isNull())
        id = QUuid::fromString(players.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time).value(0));
    const QString text = (id.isNull() ? QUuid::createUuid() : id).toString(QUuid::WithoutBraces);
    settings.set(playerIdSetting, text);
    players.mkpath(text);
    return text;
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
      m_settings(m_folder.filePath("settings.ini"), m_troubles),
      m_playerId(findPlayer(m_folder, m_settings)),
      m_playerData(m_folder.filePath("players/" + m_playerId + "/player.ini"), m_troubles),
      m_saves(m_folder.filePath("players/" + m_playerId), m_troubles),
      m_scores(scoresPathIn(folder)),
      m_library(bundledLevels, m_folder.filePath("packs"), m_troubles)
{
    connect(&m_scores, &Scores::changed, this, [this] {
        m_bests.reset();
        emit progressChanged();
    });
}

Player Profile::player() const
{
    const QString name = m_settings.get(playerNameSetting);
    return {m_playerId, name.isEmpty() ? tr("Player") : name};
}

void Profile::renamePlayer(const QString& name)
{
    m_settings.set(playerNameSetting, name.trimmed());
}

std::optional<Best> Profile::best(const LevelId& level, Variant variant)
{
    if (!m_bests) {
        Result<Bests> bests = m_scores.bests(player());
        m_bests = bests ? std::move(*bests) : Bests{};
        if (!bests)
            reportScoreTrouble(bests.error());
    }
    const auto found = m_bests->find({level, scoredAs(variant)});
    return found == m_bests->end() ? std::nullopt : std::optional(found->second);
}

int Profile::addScores(const std::vector<NewScore>& games)
{
    m_unstored.insert(m_unstored.end(), games.begin(), games.end());
    if (m_unstored.empty())
        return 0;
    Result<int> added = m_scores.add(player(), m_unstored);
    if (!added)
        reportScoreTrouble(added.error());
    if (!added && added.error().code == ErrorCode::Damaged)
        added = m_scores.add(player(), m_unstored);
    if (added)
        m_unstored.clear();
    return added.value_or(0);
}

void Profile::reportScoreTrouble(const Error& error)
{
    m_troubles.report(error.code == ErrorCode::Damaged ? m_scores.setAside() : error);
}

Claims Profile::claims(HelpSet help) const
{
    return {player().name.toStdString(), QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            help};
}

void Profile::keepReplay(const QString& title, const Record& record, HelpSet help)
{
    const QString path = replayFolder() + '/' + fileNameFor(title) +
                         QDateTime::currentDateTime().toString("-yyyyMMdd-") +
                         toQt(record.fingerprint()).left(8) + ".way";
    m_troubles.check(
        makeFolderFor(path).and_then([&] { return writeBytes(path, writeWay(record, claims(help))); }));
}

} // namespace tercet
