#include "app/storage/scores.h"

#include "app/files/checkedwrite.h"
#include "app/files/qttext.h"
#include "app/storage/scorefile.h"
#include "app/storage/storagethread.h"

namespace tercet {
namespace {

/// Enough for most commits of another copy of the game, and too short to be noticed.
constexpr std::chrono::milliseconds readerPatience{20};

} // namespace

Scores::Scores(const QString& path, StorageThread& storage)
    : m_path(path),
      m_storage(&storage),
      m_writer(path, storage.errors())
{
}

std::vector<ScoreEntry> Scores::select(const ScoreQuery& query)
{
    while (!m_recent.empty() && m_recent.front().number <= m_lastBackedUp)
        m_recent.pop_front();

    Result<std::vector<ScoreEntry>> stored = readScores(m_path, query, readerPatience);
    // The repair tells the player, if it too finds something wrong.
    if (!stored || (!std::exchange(m_hasLookedForRepairs, true) && scoresNeedRepair(m_path)))
        queueRepair();
    std::vector<ScoreEntry> entries = stored ? std::move(*stored) : readBackedUpScores(m_path, query);
    for (const RecentChange& change : m_recent)
        change.inList(entries, query);
    if (query.player.isEmpty())
        std::erase_if(entries,
                      [this](const ScoreEntry& entry) { return m_hiddenPlayers.contains(entry.player.id); });
    if (query.detail != ScoreDetail::Result)
        std::ranges::stable_sort(entries, {}, &ScoreEntry::date);
    return entries;
}

std::vector<ScoreEntry> Scores::played()
{
    std::vector<ScoreEntry> entries = select({});
    std::erase_if(entries,
                  [](const ScoreEntry& entry) { return entry.origin != ScoreEntry::Origin::Played; });
    return entries;
}

std::vector<ScoreEntry> Scores::solutions(const ScoreQuery& query)
{
    std::vector<ScoreEntry> entries = select(query);
    std::erase_if(entries,
                  [](const ScoreEntry& entry) { return !entry.isListed || entry.status == Status::Lost; });
    return entries;
}

Result<Way> Scores::record(const QString& id)
{
    const std::vector<ScoreEntry> found = select({.id = id, .detail = ScoreDetail::Record});
    return readWay(found.empty() ? std::string() : found.front().record.toStdString())
        .map_error([&](const Error& error) { return error.at(placeOfFile(m_path)); });
}

void Scores::readLater(std::function<void(const Reader&)> use)
{
    const Reader read = [path = m_path, recent = m_recent](const ScoreQuery& query) {
        Result<std::vector<ScoreEntry>> stored = readScores(path, query, readerPatience);
        std::vector<ScoreEntry> entries = stored ? std::move(*stored) : readBackedUpScores(path, query);
        for (const RecentChange& change : recent)
            change.inList(entries, query);
        return entries;
    };
    // Under a name of its own, so that no failed write holds it back.
    m_storage->append({m_path + "-read", [read, use = std::move(use)] {
                           use(read);
                           return Result<void>();
                       }});
}

Result<void> Scores::eraseGamesOf(const QString& player)
{
    return m_writer.change([&](ScoreFile& file) { return file.eraseGamesOf(player); }).and_then([this] {
        return m_writer.writeBackup();
    });
}

void Scores::add(std::vector<ScoreRow> rows)
{
    const auto shared = std::make_shared<const std::vector<ScoreRow>>(std::move(rows));
    const auto addToList = [shared](std::vector<ScoreEntry>& list, const ScoreQuery& query) {
        std::vector<ScoreEntry> added;
        for (const ScoreRow& row : *shared) {
            if (query.matches(row.entry))
                added.push_back(row.entry);
        }
        addEntries(list, added);
    };
    queue({.inFile = [shared](ScoreFile& file) { return file.add(*shared); }, .inList = addToList},
          [this, shared] { return m_writer.leaveWaiting(*shared); });
}

void Scores::rename(const QString& id, const QString& name)
{
    const auto renameInList = [id, name](std::vector<ScoreEntry>& list, const ScoreQuery& /*query*/) {
        if (const auto found = std::ranges::find(list, id, &ScoreEntry::id); found != list.end())
            found->name = name;
    };
    queue({.inFile = [id, name](ScoreFile& file) { return file.rename(id, name); }, .inList = renameInList});
    emit changed();
}

void Scores::unlist(const QString& id)
{
    const auto unlistInList = [id](std::vector<ScoreEntry>& list, const ScoreQuery& /*query*/) {
        for (ScoreEntry& entry : list)
            entry.isListed = entry.isListed && entry.id != id;
        std::erase_if(list, [](const ScoreEntry& entry) {
            return !entry.isListed && entry.origin == ScoreEntry::Origin::Imported;
        });
    };
    queue({.inFile = [id](ScoreFile& file) { return file.unlist(id); }, .inList = unlistInList});
    emit changed();
}

void Scores::withdraw(const QString& id, const QString& name)
{
    const auto withdrawInList = [id, name](std::vector<ScoreEntry>& list, const ScoreQuery& /*query*/) {
        std::erase_if(list, [&](const ScoreEntry& entry) {
            return entry.id == id && entry.name == name && entry.origin == ScoreEntry::Origin::Imported;
        });
    };
    queue({.inFile = [id, name](ScoreFile& file) { return file.withdraw(id, name); },
           .inList = withdrawInList});
}

void Scores::queue(RecentChange change, const std::function<Result<void>()>& fallback)
{
    change.number = ++m_lastQueued;
    const auto write = [this, number = change.number, inFile = change.inFile, fallback]() -> Result<void> {
        const Result<void> done = m_writer.change(inFile);
        if (!done && (!fallback || !fallback()))
            return done;
        m_lastStored = number;
        done ? queueBackup() : queueRepair();
        return {};
    };
    m_recent.push_back(std::move(change));
    m_storage->append({.path = m_path, .run = write, .stake = Stake::Score});
}

void Scores::queueBackup()
{
    m_storage->replace(
        {backupPath(m_path),
         [this] { return m_writer.writeBackup().map([this] { m_lastBackedUp = m_lastStored.load(); }); }});
}

void Scores::queueRepair()
{
    if (m_isRepairQueued.exchange(true))
        return;
    const auto repair = [this] {
        const auto readAll = [](const ScoreFile& file) {
            return file.checkAllPages()
                .and_then([&] { return file.select({}); })
                .map([](const auto& /*entries*/) {});
        };
        return m_writer.change(readAll).map([this] {
            m_isRepairQueued = false;
            queueBackup();
            QMetaObject::invokeMethod(this, &Scores::changed, Qt::QueuedConnection);
        });
    };
    // Under a name of its own, so that it holds back no game while it fails.
    m_storage->replace({m_path + "-repair", repair});
}

Result<void> Scores::copyTo(const QString& newFile, const ScoreChange& finish)
{
    m_storage->wait();
    return copyScores(m_path, newFile, [&](ScoreFile& copy) {
        Result<void> done;
        for (const RecentChange& change : m_recent)
            done = done.and_then([&] { return change.inFile(copy); });
        return done.and_then([&] { return finish(copy); });
    });
}

Result<int> Scores::mergeFrom(const QString& otherFile)
{
    Result<int> merged;
    const auto merge = [&] {
        const Result<void> done = m_writer.change([&](ScoreFile& file) {
            return file.mergeFrom(otherFile).map([&](int games) { merged = games; });
        });
        if (done)
            queueBackup();
        else
            merged = fail(done.error());
        return Result<void>();
    };
    m_storage->append({otherFile, merge});
    m_storage->wait();
    emit changed();
    return merged;
}

} // namespace tercet
