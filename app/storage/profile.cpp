#include "app/storage/profile.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QStandardPaths>
#include <algorithm>

namespace tercet {
namespace {

const Setting<QString> nameSetting{"name"};

/// The latest first. Their folders are named by their ids, so lost settings do not orphan the progress.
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
      m_settings(m_folder.filePath("settings.ini"), m_errors),
      m_scores(scoresPathIn(folder), &m_errors),
      m_library(bundledLevels, m_folder.filePath("packs"), m_errors)
{
    const QString last = m_settings.get(playerIdSetting);
    switchPlayer(QUuid::fromString(last).isNull() ? playerIdsIn(m_folder).value(0) : last);
    connect(&m_errors, &StorageErrors::retryDue, this, &Profile::writePending);
    connect(&m_scores, &Scores::changed, this, [this] {
        m_bests.reset();
        emit progressChanged();
    });
}

Profile::~Profile()
{
    writePending();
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
                {id, shownName(Settings(m_folder.filePath("players/" + id + "/player.ini"), m_errors)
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
    const QString own = m_folder.filePath("players/" + m_playerId);
    m_folder.mkpath(own);
    m_settings.set(playerIdSetting, m_playerId);
    m_playerData.reset();
    m_playerData = std::make_unique<Settings>(own + "/player.ini", m_errors);
    m_saves = std::make_unique<Saves>(own, m_errors);
    m_bests.reset();
}

const Bests& Profile::bests()
{
    if (!m_bests) {
        Result<Bests> found = m_scores.bests(player());
        m_bests = m_errors.check(found) ? std::move(*found) : Bests{};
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

int Profile::addScores(const std::vector<NewScore>& games)
{
    if (!games.empty())
        m_pendingScores.emplace_back(player(), games);
    return writePending();
}

int Profile::writePending()
{
    int added = 0;
    for (auto& batch : std::exchange(m_pendingScores, {})) {
        if (const Result<int> stored = m_scores.add(batch.first, batch.second); m_errors.check(stored))
            added += *stored;
        else
            m_pendingScores.push_back(std::move(batch));
    }
    m_saves->holdFinished(!m_pendingScores.empty());
    std::erase_if(m_pendingReplays, [this](const auto& file) {
        return m_errors.check(
            makeFolderFor(file.first).and_then([&] { return writeBytes(file.first, file.second); }));
    });
    return added;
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
    m_pendingReplays[path] = writeWay(record, claims(help));
    writePending();
}

} // namespace tercet
