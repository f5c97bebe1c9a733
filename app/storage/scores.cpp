#include "app/storage/scores.h"

#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/files/qttext.h"
#include "app/storage/database.h"
#include "app/storage/storagethread.h"
#include "core/catalog/modes.h"

#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace tercet {
namespace {

using Origin = ScoreEntry::Origin;

/// A released migration never changes: a new schema is a new entry.
std::vector<Database::Migration> migrations()
{
    return {{
        "CREATE TABLE levels (id TEXT PRIMARY KEY, mode TEXT NOT NULL, canonical TEXT NOT NULL)",
        "CREATE TABLE games ("
        " id TEXT PRIMARY KEY, player TEXT NOT NULL, player_name TEXT NOT NULL, date TEXT NOT NULL,"
        " origin TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, rules_version INTEGER NOT NULL,"
        " level TEXT NOT NULL REFERENCES levels (id), title TEXT NOT NULL, pack_title TEXT NOT NULL,"
        " name TEXT NOT NULL, listed INTEGER NOT NULL DEFAULT 1, status TEXT NOT NULL, moves INTEGER NOT "
        "NULL,"
        " pushes INTEGER, score INTEGER, cursor INTEGER NOT NULL, milliseconds INTEGER NOT NULL,"
        " help TEXT NOT NULL, fingerprint TEXT NOT NULL, record TEXT NOT NULL,"
        " UNIQUE (player, fingerprint, origin))",
        // It holds all that the bests need, so that they are read without the records.
        "CREATE INDEX games_by_level ON games (player, level, status, variant, origin, moves, pushes, score)",
    }};
}

/// The column "pushes" holds a mode's measure if that is a cost, and "score" if it is a gain. The other is
/// null.
QVariant measureColumn(Measure::Kind column, const Mode& mode, const Counters& counters)
{
    return mode.measure().kind == column ? QVariant(qlonglong{counters.measured}) : QVariant();
}

/// Of a row that starts with moves, pushes and score.
Counters countersIn(const QSqlQuery& row)
{
    return {row.value(0).toInt(), row.value(row.isNull(1) ? 2 : 1).toLongLong()};
}

/// A profile from a later release may hold games of a mode that is unknown here.
const Measure& measureOfMode(const QString& name)
{
    const Result<const Mode*> mode = modeNamed(name.toStdString());
    return mode ? (*mode)->measure() : points;
}

ScoreEntry entryIn(const QSqlQuery& row)
{
    int column = 3;
    const auto next = [&] { return row.value(column++).toString(); };
    ScoreEntry entry{.id = next(),
                     .player = {next(), next()},
                     .date = QDateTime::fromString(next(), Qt::ISODateWithMs),
                     .origin = next() == "played" ? Origin::Played : Origin::Imported,
                     .mode = next(),
                     .level = {next().toStdString()},
                     .variant = anyVariantNamed(next().toStdString()),
                     .title = next(),
                     .packTitle = next(),
                     .name = next(),
                     .counters = countersIn(row),
                     .cursor = next().toInt(),
                     .clock = std::chrono::milliseconds(next().toLongLong()),
                     .help = HelpSet::fromText(next().toStdString())};
    entry.measure = &measureOfMode(entry.mode);
    const std::string status = next().toStdString();
    for (const Status known : {Status::Playing, Status::Lost}) {
        if (status == nameOf(known))
            entry.status = known;
    }
    return entry;
}

/// Adds the games of the database at `from` that `into` lacks. Returns how many.
Result<int> copyGames(Database& into, const QString& from)
{
    int added = 0;
    const auto copyAll = [&] {
        return into.execute("INSERT OR IGNORE INTO levels SELECT * FROM other.levels")
            .and_then([&] {
                return into.run(
                    "INSERT OR IGNORE INTO games SELECT * FROM other.games WHERE id IN "
                    "(SELECT id FROM other.games EXCEPT SELECT id FROM main.games) ORDER BY rowid");
            })
            .map([&](const QSqlQuery& query) { added = query.numRowsAffected(); });
    };
    return into.execute("ATTACH ? AS other", {from})
        .and_then([&] {
            const Result<void> copied = into.transact(copyAll);
            return into.execute("DETACH other").and_then([&] { return copied; });
        })
        .map([&] { return added; });
}

Result<void> executeAll(const Database& database, const std::vector<const char*>& statements,
                        const QVariantList& values)
{
    Result<void> done;
    for (const char* const statement : statements)
        done = done.and_then([&] { return database.execute(statement, values); });
    return done;
}

/// Its journal is set aside too, or SQLite would apply that to the next file of the same name.
Error setDatabaseAside(const QString& path)
{
    if (const QString journal = path + "-journal"; QFile::exists(journal))
        std::ignore = setAside(journal);
    return setAside(path);
}

Result<void> checkAllPages(const QString& path)
{
    Database database(path);
    return openScores(database)
        .and_then([&] { return database.run("PRAGMA quick_check"); })
        .and_then([](QSqlQuery verdict) {
            return verdict.next() && verdict.value(0).toString() == "ok" ? Result<void>()
                                                                         : fail(ErrorCode::Damaged);
        });
}

/// A file that is only locked, unreadable or from a newer version is not damaged.
bool areScoresDamaged(const QString& path)
{
    const Result<void> checked = checkAllPages(path);
    return !checked && checked.error().code == ErrorCode::Damaged;
}

} // namespace

Result<void> openScores(Database& database)
{
    return database.open(migrations());
}

bool isSoundScoreFile(const QString& path)
{
    // SQLite would take an empty file for a new database.
    return QFileInfo(path).size() > 0 && checkAllPages(path);
}

Scores::Scores(const QString& path) : m_database(std::make_unique<Database>(path)) {}

Scores::Scores(const QString& path, StorageThread& storage) : Scores(path)
{
    m_storage = &storage;
}

Scores::~Scores()
{
    // A connection must be closed on the thread that opened it.
    if (m_storage != nullptr) {
        m_storage->wait();
        m_storage->call([this] { m_database.reset(); });
    }
}

const QString& Scores::path() const
{
    return m_database->path();
}

bool Scores::exists() const
{
    if (m_storage == nullptr)
        return QFile::exists(path());
    return m_storage->call([this] { return QFile::exists(path()) || QFile::exists(backupPath(path())); });
}

Result<void> Scores::open()
{
    // SQLite would take an empty file for a new database.
    const bool isLost = m_storage != nullptr && !m_database->isOpen() && QFileInfo(path()).size() == 0 &&
                        QFile::exists(backupPath(path()));
    return (isLost ? restoreBackup() : Result<void>()).and_then([this] { return openScores(*m_database); });
}

Result<void> Scores::restoreBackup()
{
    const QString backup = backupPath(path());
    if (areScoresDamaged(backup)) {
        m_storage->errors().report(setDatabaseAside(backup));
        return {};
    }
    const auto copy = [&](const QString& draft) {
        return QFile::copy(backup, draft) ? Result<void>() : fail(ErrorCode::NotWhole);
    };
    const auto verify = [&](const QString& draft) {
        return QFileInfo(draft).size() == QFileInfo(backup).size() && !areScoresDamaged(draft);
    };
    return checkedWrite(path(), {copy, verify}).map([this] {
        m_storage->errors().report(makeError(ErrorCode::Restored).at(placeOfFile(path())));
    });
}

template <typename Function>
auto Scores::withDatabase(Function work) -> decltype(work())
{
    if (m_storage == nullptr)
        return open().and_then(work);
    return m_storage->call([&] {
        auto result = open().and_then(work);
        if (result || result.error().code != ErrorCode::Damaged || !areScoresDamaged(path()))
            return result;
        m_database->close();
        m_storage->errors().report(setDatabaseAside(path()));
        return open().and_then(work);
    });
}

template <typename Function>
auto Scores::modify(Function work) -> decltype(work())
{
    auto result = withDatabase([&]() -> decltype(work()) {
        // Damage that only the next backup came upon would take this change with it, so look first.
        if (!std::exchange(m_checkedWhole, true) && areScoresDamaged(path()))
            return fail(makeError(ErrorCode::Damaged), placeOfFile(path()));
        return work();
    });
    if (result && m_storage != nullptr)
        m_storage->replace({backupPath(path()), [this] { return writeBackup(); }});
    return result;
}

Result<void> Scores::writeBackup()
{
    const QString backup = backupPath(path());
    const auto copy = [this](const QString& draft) { return copyTo(draft).map([](int /*games*/) {}); };
    // A journal that a crash has left belongs to the backup that has just been replaced.
    return checkedWrite(backup, {copy, isSoundScoreFile}).map([&] { QFile::remove(backup + "-journal"); });
}

Result<int> Scores::copyTo(const QString& newFile)
{
    return withDatabase([&] {
        // A first try on a damaged database leaves a part of a copy.
        QFile::remove(newFile);
        return m_database->execute("VACUUM INTO ?", {QFileInfo(newFile).absoluteFilePath()})
            .map_error([&](Error error) {
                if (error.code == ErrorCode::CannotWrite)
                    error.place = placeOfFile(newFile);
                return error;
            })
            .and_then([&] { return m_database->run("SELECT count(*) FROM games"); })
            .map([](QSqlQuery row) { return row.next() ? row.value(0).toInt() : 0; });
    });
}

Result<int> Scores::mergeFrom(const QString& otherFile)
{
    return modify([&] { return copyGames(*m_database, otherFile); }).map([this](int added) {
        emit changed();
        return added;
    });
}

Result<int> Scores::add(const Player& player, const std::vector<NewScore>& games)
{
    int added = 0;
    const auto insertAll = [&]() -> Result<void> {
        added = 0;
        for (const NewScore& game : games) {
            const Result<bool> inserted = insert(player, game);
            if (!inserted)
                return fail(inserted.error());
            added += *inserted ? 1 : 0;
        }
        return {};
    };
    return modify([&] { return m_database->transact(insertAll); }).map([&] { return added; });
}

Result<bool> Scores::insert(const Player& player, const NewScore& game)
{
    const Replayed replayed = replay(game.record);
    if (replayed.error)
        return fail(*replayed.error);
    const Record& record = replayed.record;
    const Level& level = *record.level;
    const QString fingerprint = toQt(record.fingerprint());
    const QString origin = game.origin == Origin::Played ? "played" : "imported";

    // A game that was played and is then imported, from the player's own export, is no new solution.
    Result<QSqlQuery> known = m_database->run("SELECT 1 FROM games WHERE player = ? AND fingerprint = ? AND "
                                              "(origin = ? OR (origin = 'played' AND listed))",
                                              {player.id, fingerprint, origin});
    if (!known || known->next())
        return known.map([](const QSqlQuery&) { return false; });

    const Counters counters = replayed.game->counters();
    const QString levelId = toQt(level.id().text);
    const QString mode = toQt(level.mode().name());
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Claims claims{game.origin == Origin::Played ? player.name.toStdString() : std::string(),
                        now.toString(Qt::ISODate).toStdString(), game.help};
    const auto then = [&](const char* sql, const QVariantList& values) {
        return [this, sql, values](const QSqlQuery&) { return m_database->run(sql, values); };
    };
    return m_database
        ->run("INSERT OR IGNORE INTO levels VALUES (?, ?, ?)", {levelId, mode, toQt(level.canonicalText())})
        .and_then(then("DELETE FROM games WHERE player = ? AND fingerprint = ? AND origin = 'imported'",
                       {player.id, fingerprint}))
        .and_then(then("INSERT INTO games (id, player, player_name, date, origin, mode, variant, "
                       "rules_version, level, title,"
                       " pack_title, name, status, moves, pushes, score, cursor, milliseconds, help, "
                       "fingerprint, record)"
                       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {QUuid::createUuid().toString(QUuid::WithoutBraces),
                        player.id,
                        player.name,
                        now.toString(Qt::ISODateWithMs),
                        origin,
                        mode,
                        toQt(nameOf(record.variant)),
                        level.rulesVersion(),
                        levelId,
                        game.title,
                        game.packTitle,
                        game.name,
                        toQt(nameOf(replayed.game->status())),
                        counters.moves,
                        measureColumn(Measure::Kind::Cost, level.mode(), counters),
                        measureColumn(Measure::Kind::Gain, level.mode(), counters),
                        game.cursor.value_or(static_cast<int>(record.moves.size())),
                        static_cast<qlonglong>(game.clock.count()),
                        toQt(game.help.text()),
                        fingerprint,
                        toQt(writeWay(record, claims))}))
        .map([](const QSqlQuery&) { return true; });
}

Result<std::vector<ScoreEntry>> Scores::select(const QString& condition, const QVariantList& values)
{
    const auto readAll = [&](QSqlQuery rows) {
        std::vector<ScoreEntry> entries;
        while (rows.next())
            entries.push_back(entryIn(rows));
        return m_database->finish(rows).map([&] { return std::move(entries); });
    };
    if (!exists())
        return {};
    return withDatabase([&] {
        return m_database
            ->run("SELECT moves, pushes, score, id, player, player_name, date, origin, mode, level, variant, "
                  "title,"
                  " pack_title, name, cursor, milliseconds, help, status FROM games WHERE " +
                      condition + " ORDER BY date, rowid",
                  values)
            .and_then(readAll);
    });
}

Result<std::vector<ScoreEntry>> Scores::played()
{
    return select("origin = 'played'", {});
}

Result<std::vector<ScoreEntry>> Scores::solutions(const Player& player, const LevelId& level)
{
    return select("player = ? AND level = ? AND listed AND status != 'lost'", {player.id, toQt(level.text)});
}

Result<Bests> Scores::bests(const Player& player)
{
    const auto readAll = [&](QSqlQuery rows) {
        Bests found;
        while (rows.next()) {
            const Counters win = countersIn(rows);
            const std::pair key(LevelId{rows.value(3).toString().toStdString()},
                                anyVariantNamed(rows.value(5).toString().toStdString()));
            addWin(found, key, win, measureOfMode(rows.value(6).toString()),
                   rows.value(4).toBool() ? Origin::Imported : Origin::Played);
        }
        return m_database->finish(rows).map([&] { return std::move(found); });
    };
    if (!exists())
        return {};
    return withDatabase([&] {
        return m_database
            ->run("SELECT moves, pushes, score, level, origin = 'imported', variant,"
                  " (SELECT mode FROM levels WHERE levels.id = games.level) FROM games WHERE "
                  "player = ? AND status = 'won'",
                  {player.id})
            .and_then(readAll);
    });
}

Result<Way> Scores::record(const QString& id)
{
    const Result<QString> text = withDatabase([&] {
        return m_database->run("SELECT record FROM games WHERE id = ?", {id}).map([](QSqlQuery row) {
            return row.next() ? row.value(0).toString() : QString();
        });
    });
    if (!text)
        return fail(text.error());
    return readWay(text->toStdString()).map_error([&](const Error& error) {
        return error.at(placeOfFile(path()));
    });
}

Result<void> Scores::update(const std::vector<const char*>& statements, const QVariantList& values)
{
    return modify([&] { return executeAll(*m_database, statements, values); }).map([&] { emit changed(); });
}

Result<void> Scores::rename(const QString& id, const QString& name)
{
    return update({"UPDATE games SET name = ? WHERE id = ?"}, {name, id});
}

Result<void> Scores::unlist(const QString& id)
{
    return update({"DELETE FROM games WHERE id = ? AND origin = 'imported'",
                   "UPDATE games SET listed = 0 WHERE id = ?"},
                  {id});
}

} // namespace tercet
