#include "app/storage/scorefile.h"

#include "app/files/qttext.h"
#include "core/catalog/modes.h"

#include <QFile>
#include <QFileInfo>

namespace tercet {
namespace {

AwardRules awardRulesOf(qint64 stored)
{
    if (stored == 1)
        return AwardRules::AnyWin;
    return stored == 2 ? AwardRules::ByCredit : AwardRules::NewJourneys;
}

using Origin = ScoreEntry::Origin;

/// A released migration never changes: a new schema is a new entry.
std::vector<Database::Migration> migrations()
{
    return {
        {
            "CREATE TABLE levels (id TEXT PRIMARY KEY, mode TEXT NOT NULL, canonical TEXT NOT NULL)",
            "CREATE TABLE games ("
            " id TEXT PRIMARY KEY, player TEXT NOT NULL, player_name TEXT NOT NULL, date TEXT NOT NULL,"
            " origin TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, rules_version INTEGER NOT "
            "NULL,"
            " level TEXT NOT NULL REFERENCES levels (id), title TEXT NOT NULL, pack_title TEXT NOT NULL,"
            " name TEXT NOT NULL, listed INTEGER NOT NULL DEFAULT 1, status TEXT NOT NULL, moves INTEGER NOT "
            "NULL,"
            " pushes INTEGER, score INTEGER, cursor INTEGER NOT NULL, milliseconds INTEGER NOT NULL,"
            " help TEXT NOT NULL, fingerprint TEXT NOT NULL, record TEXT NOT NULL,"
            " UNIQUE (player, fingerprint, origin))",
            "CREATE INDEX games_by_level ON games (player, level, status, variant, origin, moves, pushes, "
            "score)",
        },
        {
            "ALTER TABLE games ADD award_rules INTEGER NOT NULL DEFAULT 1",
            "ALTER TABLE games ADD stars INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE games ADD daily TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD boosters TEXT NOT NULL DEFAULT ''",
            // It holds all of ScoreDetail::Result, so that start-up reads no records.
            "DROP INDEX games_by_level",
            ("CREATE INDEX games_by_level ON games (player, level, status, variant, origin, moves, pushes,"
             " score, mode, help, award_rules, stars, daily, boosters, id)"),
        }};
}

/// Ends an INSERT INTO games. The two sums order help as `creditFor` does, the most credit first.
constexpr const char* keepMostCredit =
    " ON CONFLICT (player, fingerprint, origin) DO UPDATE SET player_name = excluded.player_name,"
    " date = excluded.date, milliseconds = excluded.milliseconds, help = excluded.help, record = "
    "excluded.record,"
    " listed = 1, stars = excluded.stars, daily = excluded.daily, boosters = excluded.boosters,"
    " award_rules = min(award_rules, excluded.award_rules) WHERE origin = 'played' AND"
    " max(2 * (excluded.help LIKE '%replay%'), excluded.help LIKE '%hint%') <"
    " max(2 * (help LIKE '%replay%'), help LIKE '%hint%')";

/// In the order in which `entryIn` reads them.
QString columnsFor(ScoreDetail detail, int schemaVersion)
{
    QString columns = "id, origin, mode, level, variant, status, moves, coalesce(pushes, score), help, ";
    columns += schemaVersion >= 2 ? "award_rules, stars, daily, boosters" : "1, 0, '', ''";
    if (detail >= ScoreDetail::Listing)
        columns +=
            ", player, player_name, date, title, pack_title, name, listed, cursor, milliseconds, fingerprint";
    return detail == ScoreDetail::Record ? columns + ", record" : columns;
}

Status statusNamed(const QString& name)
{
    for (const Status status : {Status::Playing, Status::Lost}) {
        if (name == QLatin1StringView(nameOf(status).data()))
            return status;
    }
    return Status::Won;
}

ScoreEntry entryIn(const QSqlQuery& row, ScoreDetail detail)
{
    int column = 0;
    const auto text = [&] { return row.value(column++).toString(); };
    const auto number = [&] { return row.value(column++).toLongLong(); };
    ScoreEntry entry{.id = text(),
                     .origin = text() == u"played" ? Origin::Played : Origin::Imported,
                     .mode = text(),
                     .level = {text().toStdString()},
                     .variant = anyVariantNamed(text().toStdString()),
                     .status = statusNamed(text()),
                     .counters = {static_cast<int>(number()), number()},
                     .help = HelpSet::fromText(text().toStdString()),
                     .awardRules = awardRulesOf(number()),
                     .stars = static_cast<int>(number()),
                     .daily = DailyDay::fromText(text()),
                     .boosters = text().split('\n', Qt::SkipEmptyParts)};
    // A profile from a later release may hold games of a mode that is unknown here.
    if (const Result<const Mode*> mode = modeNamed(entry.mode.toStdString()))
        entry.measure = &(*mode)->measure();
    if (detail == ScoreDetail::Result)
        return entry;

    entry.player = {text(), text()};
    entry.date = QDateTime::fromString(text(), Qt::ISODateWithMs);
    entry.title = text();
    entry.packTitle = text();
    entry.name = text();
    entry.isListed = number() != 0;
    entry.cursor = static_cast<int>(number());
    entry.clock = std::chrono::milliseconds(number());
    entry.fingerprint = text();
    if (detail == ScoreDetail::Record)
        entry.record = text();
    return entry;
}

/// The column "pushes" holds a mode's measure if that is a cost, and "score" if it is a gain. The other is
/// null.
QVariant measureColumn(Measure::Kind column, const ScoreEntry& entry)
{
    return entry.measure->kind == column ? QVariant(qlonglong{entry.counters.measured}) : QVariant();
}

} // namespace

ScoreFile::ScoreFile(const QString& path, std::chrono::milliseconds patience) : m_database(path, patience) {}

Result<void> ScoreFile::open()
{
    m_schemaVersion = static_cast<int>(migrations().size());
    return m_database.open(migrations());
}

Result<void> ScoreFile::openToRead()
{
    return m_database.openAsItIs(static_cast<int>(migrations().size())).map([this](int version) {
        m_schemaVersion = version;
    });
}

Result<std::vector<ScoreEntry>> ScoreFile::select(const ScoreQuery& query) const
{
    // Version 0 is a file in which no table has been made yet.
    if (m_schemaVersion == 0)
        return {};
    QString sql = "SELECT " + columnsFor(query.detail, m_schemaVersion) + " FROM games WHERE 1";
    QVariantList values;
    for (const auto& [column, value] :
         {std::pair{"player", query.player}, {"level", toQt(query.level.text)}, {"id", query.id}}) {
        if (!value.isEmpty()) {
            sql += QString(" AND %1 = ?").arg(column);
            values.append(value);
        }
    }
    if (query.detail != ScoreDetail::Result)
        sql += " ORDER BY rowid";
    return m_database.run(sql, values).and_then([&](QSqlQuery rows) {
        std::vector<ScoreEntry> entries;
        while (rows.next())
            entries.push_back(entryIn(rows, query.detail));
        return m_database.finish(rows).map([&] { return std::move(entries); });
    });
}

Result<int> ScoreFile::count() const
{
    return m_database.run("SELECT count(*) FROM games").map([](QSqlQuery row) {
        return row.next() ? row.value(0).toInt() : 0;
    });
}

Result<void> ScoreFile::add(std::span<const ScoreRow> rows)
{
    return m_database.transact([&] {
        Result<void> done;
        for (const ScoreRow& row : rows)
            done = done.and_then([&] { return insert(row); });
        return done;
    });
}

Result<void> ScoreFile::insert(const ScoreRow& row)
{
    const ScoreEntry& game = row.entry;
    const QString levelId = toQt(game.level.text);
    const QVariantList twins{game.player.id, game.fingerprint};
    if (game.origin == Origin::Imported) {
        // A game that was played and is then imported, from the player's own export, is no new solution.
        Result<QSqlQuery> played = m_database.run(
            "SELECT 1 FROM games WHERE player = ? AND fingerprint = ? AND origin = 'played' AND listed",
            twins);
        if (!played || played->next())
            return played.map([](const QSqlQuery& /*query*/) {});
    } else if (const Result<void> removed = m_database.execute(
                   "DELETE FROM games WHERE player = ? AND fingerprint = ? AND origin = 'imported'", twins);
               !removed) {
        return removed;
    }

    const QVariantMap values{{"id", game.id},
                             {"player", game.player.id},
                             {"player_name", game.player.name},
                             {"date", game.date.toString(Qt::ISODateWithMs)},
                             {"origin", game.origin == Origin::Played ? "played" : "imported"},
                             {"mode", game.mode},
                             {"variant", toQt(nameOf(game.variant))},
                             {"rules_version", row.level->rulesVersion()},
                             {"level", levelId},
                             {"title", game.title},
                             {"pack_title", game.packTitle},
                             {"name", game.name},
                             {"status", toQt(nameOf(game.status))},
                             {"moves", game.counters.moves},
                             {"pushes", measureColumn(Measure::Kind::Cost, game)},
                             {"score", measureColumn(Measure::Kind::Gain, game)},
                             {"cursor", game.cursor},
                             {"milliseconds", static_cast<qlonglong>(game.clock.count())},
                             {"help", toQt(game.help.text())},
                             {"fingerprint", game.fingerprint},
                             {"record", game.record},
                             {"award_rules", static_cast<int>(game.awardRules)},
                             {"stars", game.stars},
                             {"daily", game.daily.text()},
                             {"boosters", game.boosters.join('\n')}};
    const QString sql = "INSERT OR IGNORE INTO games (" + values.keys().join(", ") + ") VALUES (" +
                        QStringList(values.size(), "?").join(", ") + ')' + keepMostCredit;
    return m_database
        .execute("INSERT OR IGNORE INTO levels VALUES (?, ?, ?)",
                 {levelId, game.mode, toQt(row.level->canonicalText())})
        .and_then([&] { return m_database.execute(sql, values.values()); });
}

Result<int> ScoreFile::mergeFrom(const QString& otherFile)
{
    int merged = 0;
    const auto copyAll = [&] {
        return m_database.execute("INSERT OR IGNORE INTO levels SELECT * FROM other.levels")
            .and_then([&] {
                return m_database.run(
                    QString("INSERT OR IGNORE INTO games SELECT * FROM other.games AS theirs WHERE"
                            " origin = 'played' OR NOT EXISTS (SELECT 1 FROM main.games WHERE player = "
                            "theirs.player AND"
                            " fingerprint = theirs.fingerprint AND listed) ORDER BY rowid") +
                    keepMostCredit);
            })
            .map([&](const QSqlQuery& query) { merged = query.numRowsAffected(); })
            .and_then([&] {
                return m_database.execute(
                    "DELETE FROM main.games WHERE origin = 'imported' AND (player, fingerprint) IN"
                    " (SELECT player, fingerprint FROM other.games WHERE origin = 'played' AND listed)");
            });
    };
    // The columns of both must be the same.
    return ScoreFile(otherFile)
        .open()
        .and_then([&] { return m_database.execute("ATTACH ? AS other", {otherFile}); })
        .and_then([&] {
            const Result<void> copied = m_database.transact(copyAll);
            return m_database.execute("DETACH other").and_then([&] { return copied; });
        })
        .map([&] { return merged; });
}

Result<void> ScoreFile::rename(const QString& id, const QString& name)
{
    return m_database.execute("UPDATE games SET name = ? WHERE id = ?", {name, id});
}

Result<void> ScoreFile::unlist(const QString& id)
{
    return m_database.execute("DELETE FROM games WHERE id = ? AND origin = 'imported'", {id}).and_then([&] {
        return m_database.execute("UPDATE games SET listed = 0 WHERE id = ?", {id});
    });
}

Result<void> ScoreFile::withdraw(const QString& id, const QString& name)
{
    return m_database.execute("DELETE FROM games WHERE id = ? AND name = ? AND origin = 'imported'",
                              {id, name});
}

Result<void> ScoreFile::eraseGamesOf(const QString& player)
{
    const auto erase = [&] {
        return m_database.execute("DELETE FROM games WHERE player = ?", {player}).and_then([&] {
            return m_database.execute("DELETE FROM levels WHERE id NOT IN (SELECT level FROM games)");
        });
    };
    return m_database.execute("PRAGMA secure_delete = ON").and_then([&] {
        return m_database.transact(erase);
    });
}

Result<void> ScoreFile::copyTo(const QString& newFile) const
{
    // SQLite refuses a file that exists, and a try on a damaged database leaves a part of a copy.
    QFile::remove(newFile);
    return m_database.execute("VACUUM INTO ?", {QFileInfo(newFile).absoluteFilePath()})
        .map_error([&](Error error) {
            if (error.code == ErrorCode::CannotWrite)
                error.place = placeOfFile(newFile);
            return error;
        });
}

Result<void> ScoreFile::checkAllPages() const
{
    return m_database.run("PRAGMA quick_check").and_then([&](QSqlQuery verdict) -> Result<void> {
        if (verdict.next() && verdict.value(0).toString() == "ok")
            return {};
        return fail(makeError(ErrorCode::Damaged), placeOfFile(m_database.path()));
    });
}

bool isSoundScoreFile(const QString& path)
{
    // SQLite would take an empty file for a new database.
    ScoreFile file(path);
    return QFileInfo(path).size() > 0 && file.openToRead() && file.checkAllPages();
}

} // namespace tercet
