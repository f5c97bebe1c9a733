#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "app/storage/archive.h"
#include "app/storage/archivednames.h"
#include "app/storage/profile.h"
#include "app/storage/removal.h"
#include "app/storage/scorefile.h"

#include <QTemporaryDir>

#include <algorithm>

namespace tercet {
namespace {

/// A theme or a replay from another system may have a name that this one does not allow.
QString localName(const QString& archivedName)
{
    QStringList parts = archivedName.split('/');
    if (thisSystem == System::Windows)
        std::ranges::transform(parts, parts.begin(), windowsNameFor);
    return parts.join('/');
}

Result<void> unpack(const QString& path, const QDir& into)
{
    ScoreFile file(path);
    if (const Result<void> opened = file.open(); !opened)
        return opened;
    const Database& archive = file.database();
    Result<QSqlQuery> rows = archive.run("SELECT name, bytes FROM files");
    if (!rows)
        return fail(rows.error());
    while (rows->next()) {
        const QString name = rows->value(0).toString();
        if (const Result<void> written = isArchived(name) ? writeWithFolder(into.filePath(localName(name)),
                                                                            rows->value(1).toByteArray())
                                                          : Result<void>();
            !written)
            return written;
    }
    return archive.finish(*rows);
}

/// Merges the files of an unpacked archive into a profile. Each method returns whether it added anything.
class ProfileMerger {
public:
    ProfileMerger(Profile& profile, const QDir& from) : m_profile(&profile), m_from(from) {}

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
        return name.startsWith("players/") ? mergeGame(name, *values) : copy(name, freeStem(name) + ".ini");
    }

    [[nodiscard]] const QString& exportedPlayer() const { return m_exportedPlayer; }

private:
    [[nodiscard]] QString localPath(const QString& name) const { return m_profile->folder().filePath(name); }

    [[nodiscard]] Result<bool> copy(const QString& name, const QString& newName) const
    {
        if (QFile::exists(localPath(newName)) || !m_from.exists(name))
            return false;
        return readBytes(m_from.filePath(name))
            .and_then([&](const QByteArray& bytes) { return writeWithFolder(localPath(newName), bytes); })
            .map([] { return true; });
    }

    /// The name without its ending; and with a hash added, if a file of that name is here and differs.
    [[nodiscard]] QString freeStem(const QString& name) const
    {
        const QByteArray theirs = readBytes(m_from.filePath(name)).value_or(QByteArray());
        const QString stem = name.section('.', 0, 0);
        return readBytes(localPath(name)).value_or(theirs) == theirs
                   ? stem
                   : stem + '-' + packDigest(theirs).left(8);
    }

    /// A pack that is here under any name is left out. One that differs from that of its name gets another.
    [[nodiscard]] Result<bool> mergePack(const QString& name) const
    {
        if (m_profile->library().recognise(readBytes(m_from.filePath(name)).value_or(QByteArray())))
            return false;
        const QString newStem = freeStem(name);
        return copy(name.section('.', 0, 0) + ".ini", newStem + ".ini").and_then([&](bool /*copied*/) {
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

    /// Keys that are missing here are added. Of two counts, such as those of a booster, the greater is kept.
    /// A player is removed only if both profiles have removed them.
    [[nodiscard]] Result<bool> mergePlayer(const QString& name, const IniValues& theirs) const
    {
        return readIni(localPath(name), m_profile->errors())
            .and_then([&](const IniValues& own) -> Result<bool> {
                IniValues merged = own;
                for (const QString& key : theirs.keys()) {
                    if (!own.contains(key) ||
                        (key != "name" && !key.startsWith("last/") && theirs[key].toInt() > own[key].toInt()))
                        merged[key] = theirs[key];
                }
                if (!own.isEmpty() && removalIn(own) != removalIn(theirs))
                    setRemoval(merged, std::min(removalIn(own), removalIn(theirs)));
                return merged == own ? false : writeIni(localPath(name), merged).map([] { return true; });
            });
    }

    [[nodiscard]] Result<bool> mergeGame(const QString& name, const IniValues& theirs) const
    {
        return readIni(localPath(name), m_profile->errors())
            .and_then([&](const IniValues& own) -> Result<bool> {
                if (own.isEmpty())
                    return writeIni(localPath(name), theirs).map([] { return true; });
                if (own == theirs)
                    return false;
                return storeConflictingSave(localPath(name.section('/', 0, 1)), theirs, theirs["stamp"],
                                            Profile::tr("From another computer"), m_profile->errors());
            });
    }

    Profile* m_profile;
    QDir m_from;
    QString m_exportedPlayer;
};

bool hasPlayed(Profile& profile)
{
    const QDir own(profile.folder().filePath("players/" + profile.player().id));
    return profile.progress().hasWins() || own.exists("progress") || own.exists("slots");
}

} // namespace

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
        const bool isNoArchive = code == ErrorCode::Damaged || code == ErrorCode::Database;
        return fail(Error{isNoArchive ? ErrorCode::NotAProfile : code, unpacked.error().arguments,
                          placeOfFile(path)});
    }

    // A damaged pack would differ from its good copy in the archive, and both would be kept.
    profile.library().reload();
    profile.library().repairAll();
    profile.sync();
    const QString currentPlayer = profile.player().id;
    const bool isNew = !hasPlayed(profile);
    ProfileMerger merger(profile, files);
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
    const bool adoptsExportedPlayer = isNew && !QUuid::fromString(merger.exportedPlayer()).isNull();
    profile.switchPlayer(adoptsExportedPlayer ? merger.exportedPlayer() : currentPlayer);
    // The player who had yet to play is no longer listed. A folder that holds anything stays.
    if (profile.player().id != currentPlayer)
        profile.folder().rmdir("players/" + currentPlayer);
    profile.sync();
    return done;
}

} // namespace tercet
