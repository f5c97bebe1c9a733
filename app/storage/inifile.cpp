#include "app/storage/inifile.h"

#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/files/fileaccess.h"
#include "app/files/qttext.h"
#include "app/storage/storageerrors.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace tercet {
namespace {

constexpr int formatVersion = 1;
constexpr const char* formatKey = "format";
constexpr const char* checksumKey = "checksum";

/// The first 128 bits of a SHA-256 over all keys and values. The lengths keep entries from running together.
QString checksumOf(const IniValues& values)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QByteArray value = entry.value().toUtf8();
        hash.addData(entry.key().toUtf8() + '=' + QByteArray::number(value.size()) + ':');
        hash.addData(value);
    }
    return QString::fromLatin1(hash.result().toHex().left(32));
}

Result<IniValues> readChecked(const QString& path)
{
    // QSettings finds no keys in a file that it cannot open. On Windows, nobody can take one away that is
    // open.
    QFile file(path);
    if (!openFile(file, QIODevice::ReadOnly))
        return fail(makeError(ErrorCode::CannotRead, file.errorString().toStdString()), placeOfFile(path));
    const QSettings settings(path, QSettings::IniFormat);
    IniValues values;
    for (const QString& key : settings.allKeys())
        values.insert(key, settings.value(key).toString());
    if (const int version = values.value(formatKey).toInt(); version > formatVersion)
        return fail(makeError(ErrorCode::NewerFormat, version, formatVersion), placeOfFile(path));
    if (const QString checksum = values.take(checksumKey); checksum != checksumOf(values))
        return fail(makeError(ErrorCode::Damaged), placeOfFile(path));
    values.remove(formatKey);
    return values;
}

/// Called before a file is replaced or removed. It sets a damaged file aside, and fails for one that must
/// stay as it is.
Result<void> protectExisting(const QString& path)
{
    if (!QFile::exists(path))
        return {};
    const Result<IniValues> present = readChecked(path);
    if (!present &&
        (present.error().code != ErrorCode::Damaged || setAside(path).code != ErrorCode::SetAside))
        return fail(present.error());
    return {};
}

/// Writes under another name first, so that QSettings has no cached answer for the draft's own.
Result<void> writeIniDraft(const QString& draft, const IniValues& values)
{
    const QString cachedName = draft + ".ini";
    {
        QSettings settings(cachedName, QSettings::IniFormat);
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            settings.setValue(entry.key(), entry.value());
        settings.setValue(checksumKey, checksumOf(values));
    }
    if (renameOver(cachedName, draft))
        return {};
    QFile::remove(cachedName);
    return fail(ErrorCode::NotWhole);
}

} // namespace

Result<IniValues> readIni(const QString& path, Warnings& warnings)
{
    const std::size_t earlier = warnings.size();
    for (const QString& generation : {path, backupPath(path)}) {
        if (!QFile::exists(generation))
            continue;
        Result<IniValues> values = readChecked(generation);
        if (values && warnings.size() > earlier)
            warnings.push_back(makeError(ErrorCode::Restored).at(placeOfFile(path)));
        if (values || values.error().code != ErrorCode::Damaged)
            return values;
        warnings.push_back(setAside(generation));
    }
    return IniValues{};
}

Result<IniValues> readIni(const QString& path, StorageErrors& errors)
{
    Warnings warnings;
    Result<IniValues> values = readIni(path, warnings);
    errors.report(warnings);
    errors.check(values);
    return values;
}

Result<IniValues> readIniAsItIs(const QString& path)
{
    return readChecked(path);
}

Result<void> writeIni(const QString& path, IniValues values)
{
    values.insert(formatKey, QString::number(formatVersion));
    const FileContents contents{[&](const QString& draft) { return writeIniDraft(draft, values); },
                                [](const QString& draft) { return readChecked(draft).has_value(); }};
    return protectExisting(path).and_then([&] { return makeFolderFor(path); }).and_then([&] {
        return checkedWrite(path, contents, Backup::Previous);
    });
}

Result<void> removeIni(const QString& path)
{
    return protectExisting(path).and_then([&]() -> Result<void> {
        for (const QString& generation : {backupPath(path), path}) {
            if (QFile file(generation); file.exists() && !file.remove())
                return fail(makeError(ErrorCode::CannotWrite, file.errorString().toStdString()),
                            placeOfFile(generation));
        }
        return {};
    });
}

QStringList iniNamesIn(const QString& folder)
{
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ini", "*.ini.bak"}, QDir::Files))
        names.append(file.baseName());
    names.removeDuplicates();
    return names;
}

} // namespace tercet
