#include "app/storage/scores.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/database.h"
#include "app/storage/storageerrors.h"
#include "core/game/mode.h"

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

template <typename T>
QVariant nullable(const std::optional<T>& value)
{
    return value ? QVariant(static_cast<qlonglong>(*value)) : QVariant();
}

Counters countersIn(const QSqlQuery& row)
{
    Counters counters{row.value(0).toInt()};
    if (!row.isNull(1))
        counters.pushes = row.value(1).toInt();
    if (!row.isNull(2))
        counters.score = row.value(2).toLongLong();
    return counters;
}

Variant variantIn(const QString& name)
{
    return variantNamed(name.toStdString()).value_or(Variant::Plain);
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
                     .variant = variantIn(next()),
                     .title = next(),
                     .packTitle = next(),
                     .name = next(),
                     .counters = countersIn(row),
                     .cursor = next().toInt(),
                     .clock = std::chrono::milliseconds(next().toLongLong()),
                     .help = HelpSet::fromText(next().toStdString())};
    const std::string status = next().toStdString();
    for (const Status known : {Status::Playing, Status::Lost}) {
        if (status == nameOf(known))
            entry.status = known;
    }
    return entry;
}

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

/// A journal that was left behind would be played into the next file of that name.
Error setDatabaseAside(Database& database)
{
    database.close();
    if (const QString journal = database.path() + "-journal"; QFile::exists(journal))
        std::ignore = setAside(journal);
    return setAside(database.path());
}

bool isSound(Database& database)
{
    Result<QSqlQuery> verdict =
        openScores(database).and_then([&] { return database.run("PRAGMA main.quick_check"); });
    return verdict ? verdict->next() && verdict->value(0).toString() == "ok"
                   : verdict.error().code != ErrorCode::Damaged;
}

} // namespace

Result<void> openScores(Database& database)
{
    return database.open(migrations());
}

Scores::Scores(const QString& path, StorageErrors* errors)
    : m_database(std::make_unique<Database>(path)),
      m_copy(std::make_unique<Database>(path + ".bak")),
      m_errors(errors)
{
}

Scores::~Scores() = default;

bool Scores::exists() const
{
    return QFile::exists(m_database->path()) || (m_errors != nullptr && QFile::exists(m_copy->path()));
}

Result<void> Scores::open()
{
    // SQLite would take an empty file for a new database.
    const QString& path = m_database->path();
    if (m_errors != nullptr && !m_database->isOpen() && QFileInfo(path).size() == 0 &&
        QFile::exists(m_copy->path())) {
        const QString restored = path + ".restored";
        QFile::remove(restored);
        if (!isSound(*m_copy))
            m_errors->report(setDatabaseAside(*m_copy));
        else if (QFile::copy(m_copy->path(), restored) &&
                 QFileInfo(restored).size() == QFileInfo(m_copy->path()).size() && moveFile(restored, path))
            m_errors->report(makeError(ErrorCode::Restored).at(placeOfFile(path)));
        else
            return fail(makeError(ErrorCode::NotWhole), placeOfFile(path));
    }
    return openScores(*m_database);
}

template <typename Work>
auto Scores::guarded(Work work) -> decltype(work())
{
    auto result = open().and_then(work);
    if (result || result.error().code != ErrorCode::Damaged || m_errors == nullptr || isSound(*m_database))
        return result;
    m_errors->report(setDatabaseAside(*m_database));
    return open().and_then(work);
}

void Scores::updateCopy(const std::vector<const char*>& statements, const QVariantList& values)
{
    const auto update = [&] {
        return openScores(*m_copy)
            .and_then([&] { return executeAll(*m_copy, statements, values); })
            .and_then([&] { return copyGames(*m_copy, m_database->path()); });
    };
    if (m_errors == nullptr)
        return;
    Result<int> updated = update();
    if (!updated && updated.error().code == ErrorCode::Damaged && !isSound(*m_copy)) {
        m_errors->report(setDatabaseAside(*m_copy));
        updated = update();
    }
    m_errors->check(updated);
}

Result<int> Scores::copyInto(Database& other)
{
    return openScores(other).and_then(
        [&] { return guarded([&] { return copyGames(other, m_database->path()); }); });
}

Result<int> Scores::mergeFrom(const QString& path)
{
    return guarded([&] { return copyGames(*m_database, path); }).map([this](int added) {
        updateCopy();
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
    if (const Result<void> stored = guarded([&] { return m_database->transact(insertAll); }); !stored)
        return fail(stored.error());
    if (added > 0) {
        updateCopy();
        emit changed();
    }
    return added;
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
                        nullable(counters.pushes),
                        nullable(counters.score),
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
    return guarded([&] {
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
                                variantIn(rows.value(5).toString()));
            Best& best = found.try_emplace(key, Best{win, win, true}).first->second;
            best.add(win);
            best.imported = best.imported && rows.value(4).toBool();
        }
        return m_database->finish(rows).map([&] { return std::move(found); });
    };
    if (!exists())
        return {};
    return guarded([&] {
        return m_database
            ->run("SELECT moves, pushes, score, level, origin = 'imported', variant FROM games WHERE "
                  "player = ? AND status = 'won'",
                  {player.id})
            .and_then(readAll);
    });
}

Result<Way> Scores::record(const QString& id)
{
    Result<QSqlQuery> row =
        guarded([&] { return m_database->run("SELECT record FROM games WHERE id = ?", {id}); });
    if (!row)
        return fail(row.error());
    return readWay(row->next() ? row->value(0).toString().toStdString() : std::string())
        .map_error([&](const Error& error) { return error.at(placeOfFile(m_database->path())); });
}

Result<void> Scores::change(const std::vector<const char*>& statements, const QVariantList& values)
{
    return guarded([&] { return executeAll(*m_database, statements, values); }).map([&] {
        updateCopy(statements, values);
        emit changed();
    });
}

Result<void> Scores::rename(const QString& id, const QString& name)
{
    return change({"UPDATE games SET name = ? WHERE id = ?"}, {name, id});
}

Result<void> Scores::unlist(const QString& id)
{
    return change({"DELETE FROM games WHERE id = ? AND origin = 'imported'",
                   "UPDATE games SET listed = 0 WHERE id = ?"},
                  {id});
}

} // namespace tercet
