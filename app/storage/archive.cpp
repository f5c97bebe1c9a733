#include "app/storage/archive.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/database.h"
#include "app/storage/profile.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace tercet {
namespace {

/// An archive is a score database with one more table. No other name is written, or taken from one.
bool isArchived(const QString& name)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        R"(settings\.ini|players/[0-9a-f-]{36}/(player|(progress|slots)/[\w-]+)\.ini|packs/[\w-]+\.(pack|ini)|)"
        R"(editor/[\w-]+\.ini|replays/[^./\\:][^/\\:]*\.way|themes/[^./\\:][^/\\:]*/[\w-]+\.(json|svg|png))"));
    return pattern.match(name).hasMatch();
}

QStringList archivedNamesIn(const QDir& folder)
{
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString name = folder.relativeFilePath(files.next()); isArchived(name))
            names.append(name);
    }
    names.sort();
    return names;
}

Result<void> storeFiles(Database& archive, const QDir& folder, const QStringList& names)
{
    Result<void> stored = archive.execute("CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB)");
    for (const QString& name : names) {
        stored = stored.and_then([&] { return readBytes(folder.filePath(name)); })
                     .and_then([&](const QByteArray& bytes) {
                         return archive.execute("INSERT INTO files VALUES (?, ?)", {name, bytes});
                     });
    }
    return stored;
}

Result<void> writeNew(const QString& path, const QByteArray& bytes)
{
    return makeFolderFor(path).and_then([&] { return writeBytes(path, viewOf(bytes)); });
}

Result<void> unpack(const QString& path, const QDir& into)
{
    Database archive(path);
    if (const Result<void> opened = openScores(archive); !opened)
        return opened;
    Result<QSqlQuery> rows = archive.run("SELECT name, bytes FROM files");
    if (!rows)
        return fail(rows.error());
    while (rows->next()) {
        const QString name = rows->value(0).toString();
        if (const Result<void> written = isArchived(name)
                                             ? writeNew(into.filePath(name), rows->value(1).toByteArray())
                                             : Result<void>();
            !written)
            return written;
    }
    return archive.finish(*rows);
}

/// Merges the files of an unpacked archive. Each step returns whether it added anything.
class Merger {
public:
    Merger(Profile& profile, const QDir& from) : m_profile(&profile), m_from(from) {}

    Result<bool> merge(const QString& name)
    {
        if (name.startsWith("packs/"))
            return name.endsWith(".pack") ? mergePack(name) : false;
        if (!name.endsWith(".ini"))
            return copy(name, name);
        Warnings damage;
        const Result<IniValues> values = readIni(m_from.filePath(name), damage);
        if (!values || !damage.empty()) {
            m_profile->errors().report(Error{values ? ErrorCode::Damaged : values.error().code,
                                             values ? std::vector<std::string>{} : values.error().arguments,
                                             placeOfFile(name)});
            return false;
        }
        if (name == "settings.ini")
            return mergeSettings(*values);
        if (name.endsWith("/player.ini"))
            return mergePlayer(name, *values);
        return name.startsWith("players/") ? mergeGame(name, *values) : copy(name, name);
    }

    [[nodiscard]] const QString& exportedPlayer() const { return m_exportedPlayer; }

private:
    [[nodiscard]] QString here(const QString& name) const { return m_profile->folder().filePath(name); }

    [[nodiscard]] Result<bool> copy(const QString& name, const QString& newName) const
    {
        if (QFile::exists(here(newName)) || !m_from.exists(name))
            return false;
        return readBytes(m_from.filePath(name))
            .and_then([&](const QByteArray& bytes) { return writeNew(here(newName), bytes); })
            .map([] { return true; });
    }

    [[nodiscard]] Result<bool> mergePack(const QString& name) const
    {
        const QByteArray theirs = readBytes(m_from.filePath(name)).value_or(QByteArray());
        const QString stem = name.chopped(5);
        const bool differs = readBytes(here(name)).value_or(theirs) != theirs;
        const QString newStem =
            differs
                ? stem + '-' + QCryptographicHash::hash(theirs, QCryptographicHash::Sha256).toHex().left(8)
                : stem;
        return copy(stem + ".ini", newStem + ".ini").and_then([&](bool) {
            return copy(name, newStem + ".pack");
        });
    }

    bool mergeSettings(const IniValues& values)
    {
        m_exportedPlayer = values[playerIdSetting.key];
        bool added = false;
        for (const QString& key : values.keys()) {
            // The window's place and the last folder belong to the other computer.
            if (key.startsWith("window/") || key.startsWith("last/") ||
                !m_profile->settings().get(Setting<QString>{key}).isNull())
                continue;
            m_profile->settings().set(Setting<QString>{key}, values[key]);
            added = true;
        }
        return added;
    }

    /// Of two counts, the greater stands.
    [[nodiscard]] Result<bool> mergePlayer(const QString& name, const IniValues& theirs) const
    {
        return m_profile->errors().read(here(name)).and_then([&](const IniValues& own) -> Result<bool> {
            IniValues merged = own;
            for (const QString& key : theirs.keys()) {
                if (!own.contains(key) ||
                    (key != "name" && !key.startsWith("last/") && theirs[key].toInt() > own[key].toInt()))
                    merged[key] = theirs[key];
            }
            return merged == own ? false : writeIni(here(name), merged).map([] { return true; });
        });
    }

    [[nodiscard]] Result<bool> mergeGame(const QString& name, const IniValues& theirs) const
    {
        return m_profile->errors().read(here(name)).and_then([&](const IniValues& own) -> Result<bool> {
            if (own.isEmpty())
                return writeIni(here(name), theirs).map([] { return true; });
            return own == theirs
                       ? false
                       : Saves(here(name.section('/', 0, 1)), m_profile->errors())
                             .storeConflicting(theirs, theirs["stamp"], Profile::tr("From another computer"));
        });
    }

    Profile* m_profile;
    QDir m_from;
    QString m_exportedPlayer;
};

bool hasPlayed(Profile& profile)
{
    const QDir own(profile.folder().filePath("players/" + profile.player().id));
    return profile.hasWins() || own.exists("progress") || own.exists("slots");
}

} // namespace

Result<TransferCounts> exportProfile(Profile& profile, const QString& path)
{
    profile.settings().flush();
    profile.playerData().flush();
    const QTemporaryDir scratch(QFileInfo(path).absoluteDir().filePath(".tercet-XXXXXX"));
    if (!scratch.isValid())
        return fail(makeError(ErrorCode::CannotWrite, scratch.errorString().toStdString()),
                    placeOfFile(path));

    const QStringList names = archivedNamesIn(profile.folder());
    TransferCounts done{.files = static_cast<int>(names.size())};
    Database archive(scratch.filePath("archive"));
    const Result<void> written = profile.scores().copyInto(archive).and_then([&](int games) {
        done.games = games;
        return archive.transact([&] { return storeFiles(archive, profile.folder(), names); });
    });
    archive.close();
    return written.and_then([&] { return moveFile(archive.path(), path); }).map([&] { return done; });
}

Result<TransferCounts> importProfile(Profile& profile, const QString& path)
{
    // An archive of an older version is migrated, which must not touch the player's own file.
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("archive");
    if (QFile file(path); !file.copy(copy))
        return fail(makeError(ErrorCode::CannotRead, file.errorString().toStdString()), placeOfFile(path));
    QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner);
    const QDir files(scratch.filePath("files"));
    if (Result<void> unpacked = unpack(copy, files); !unpacked) {
        const ErrorCode code = unpacked.error().code;
        const bool unfit = code == ErrorCode::Damaged || code == ErrorCode::Database;
        return fail(
            Error{unfit ? ErrorCode::NotAProfile : code, unpacked.error().arguments, placeOfFile(path)});
    }

    profile.playerData().flush();
    const QString present = profile.player().id;
    const bool isNew = !hasPlayed(profile);
    Merger merger(profile, files);
    Result<TransferCounts> done =
        profile.scores().mergeFrom(copy).map([](int games) { return TransferCounts{games}; });
    for (const QString& name : archivedNamesIn(files)) {
        const Result<bool> added = done ? merger.merge(name) : false;
        if (!added)
            done = fail(added.error());
        else if (*added)
            ++done->files;
    }

    profile.library().reload();
    const bool movesIn = isNew && !QUuid::fromString(merger.exportedPlayer()).isNull();
    profile.switchPlayer(movesIn ? merger.exportedPlayer() : present);
    // This removes only an empty folder.
    if (profile.player().id != present)
        profile.folder().rmdir("players/" + present);
    return done;
}

} // namespace tercet
