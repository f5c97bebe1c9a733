#pragma once

#include "core/base/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>
#include <chrono>

#include <functional>

namespace tercet {

/// One SQLite connection, with errors as values and a schema that migrates. It must be used and destroyed
/// on the thread that opens it.
class Database {
public:
    /// The statements that lead from one schema version to the next. Migration n gives version n.
    using Migration = std::vector<const char*>;

    /// A statement waits for up to `patience` while another connection has the file locked.
    explicit Database(QString path, std::chrono::milliseconds patience = std::chrono::seconds(5));
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Brings the schema up to date, wholly or not at all. Refuses a newer schema without touching
    /// it, and fails with Damaged if the file is no sound database.
    [[nodiscard]] Result<void> open(const std::vector<Migration>& migrations);
    /// Opens it in the same way, but migrates nothing. Returns the version of its schema.
    [[nodiscard]] Result<int> openAsItIs(int newest);

    /// Runs one statement with a value for each `?`.
    [[nodiscard]] Result<QSqlQuery> run(const QString& sql, const QVariantList& values = {}) const;
    /// The same for a statement that returns no rows.
    [[nodiscard]] Result<void> execute(const QString& sql, const QVariantList& values = {}) const;
    /// Fails if the rows of a query ended because of an error.
    [[nodiscard]] Result<void> finish(const QSqlQuery& query) const;
    /// Runs `work` in a transaction, which is rolled back if it fails.
    [[nodiscard]] Result<void> transact(const std::function<Result<void>()>& work);

    [[nodiscard]] const QString& path() const { return m_path; }

private:
    [[nodiscard]] Result<int> schemaVersion(int newest) const;
    [[nodiscard]] bool endsWithinPage() const;
    [[nodiscard]] Result<void> migrate(const std::vector<Migration>& migrations);

    QString m_path;
    std::chrono::milliseconds m_patience;
    QString m_connectionName;
    QSqlDatabase m_connection;
};

} // namespace tercet
