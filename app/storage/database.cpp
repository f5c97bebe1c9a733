#include "app/storage/database.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

#include <algorithm>
#include <array>

namespace tercet {
namespace {

Error errorOf(const QSqlError& error, const QString& path)
{
    // SQLite's CORRUPT and NOTADB; its READONLY, IOERR, FULL and CANTOPEN; and its BUSY.
    constexpr std::array damageCodes{11, 26};
    constexpr std::array diskCodes{8, 10, 13, 14};
    constexpr int busyCode = 5;
    // An extended result code has its primary code in the low byte.
    const int code = error.nativeErrorCode().toInt() % 256;
    if (code == busyCode)
        return makeError(ErrorCode::Busy).at(placeOfFile(path));
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    ErrorCode kind = std::ranges::count(damageCodes, code) > 0 ? ErrorCode::Damaged : ErrorCode::Database;
    if (std::ranges::count(diskCodes, code) > 0)
        kind = ErrorCode::CannotWrite;
    return makeError(kind, cause.toStdString()).at(placeOfFile(path));
}

} // namespace

Database::Database(QString path, std::chrono::milliseconds patience)
    : m_path(std::move(path)),
      m_patience(patience),
      m_connectionName(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(m_connectionName);
}

Result<void> Database::open(const std::vector<Migration>& migrations)
{
    const int newest = static_cast<int>(migrations.size());
    return makeFolderFor(m_path).and_then([&] { return openAsItIs(newest); }).and_then([&](int version) {
        return version == newest ? Result<void>() : transact([&] { return migrate(migrations); });
    });
}

Result<int> Database::openAsItIs(int newest)
{
    if (!QSqlDatabase::contains(m_connectionName)) {
        m_connection = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
        m_connection.setDatabaseName(m_path);
        m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(m_patience.count()));
    }
    if (!m_connection.open()) {
        return fail(makeError(m_connection.isValid() ? ErrorCode::CannotWrite : ErrorCode::Database,
                              m_connection.lastError().text().toStdString()),
                    placeOfFile(m_path));
    }
    return schemaVersion(newest).and_then([&](int version) -> Result<int> {
        // SQLite would read the missing end of a cut-off page as zeros.
        if (endsWithinPage())
            return fail(makeError(ErrorCode::Damaged), placeOfFile(m_path));
        return version;
    });
}

bool Database::endsWithinPage() const
{
    Result<QSqlQuery> size = run("PRAGMA page_size");
    return size && size->next() && QFileInfo(m_path).size() % size->value(0).toInt() != 0;
}

Result<int> Database::schemaVersion(int newest) const
{
    Result<QSqlQuery> query =
        run("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    if (!query)
        return fail(query.error());
    const int version = query->next() ? query->value(0).toInt() : 0;
    if (version > newest)
        return fail(makeError(ErrorCode::NewerFormat, version, newest), placeOfFile(m_path));
    return std::max(version, 0);
}

Result<void> Database::migrate(const std::vector<Migration>& migrations)
{
    // Read again under the lock: another copy of the game may have been quicker.
    const int newest = static_cast<int>(migrations.size());
    const Result<int> version = schemaVersion(newest);
    if (!version)
        return fail(version.error());
    for (int step = *version; step < newest; ++step) {
        for (const char* const statement : migrations[step]) {
            if (const Result<void> ran = execute(statement); !ran)
                return ran;
        }
    }
    return execute("PRAGMA user_version = " + QString::number(newest));
}

Result<QSqlQuery> Database::run(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return fail(errorOf(query.lastError(), m_path));
    for (const QVariant& value : values) {
        // Qt would bind a null QString as NULL.
        const bool emptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        query.addBindValue(emptyText ? QVariant(QString("")) : value);
    }
    if (!query.exec())
        return fail(errorOf(query.lastError(), m_path));
    return query;
}

Result<void> Database::execute(const QString& sql, const QVariantList& values) const
{
    return run(sql, values).map([](const QSqlQuery& /*query*/) {});
}

Result<void> Database::finish(const QSqlQuery& query) const
{
    return query.lastError().isValid() ? fail(errorOf(query.lastError(), m_path)) : Result<void>();
}

Result<void> Database::transact(const std::function<Result<void>()>& work)
{
    Result<void> result =
        execute("BEGIN IMMEDIATE").and_then(work).and_then([&] { return execute("COMMIT"); });
    if (!result)
        m_connection.rollback();
    return result;
}

} // namespace tercet
