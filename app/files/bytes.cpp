#include "app/files/bytes.h"

#include "app/files/checkedwrite.h"
#include "app/files/fileaccess.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace tercet {
namespace {

/// What is read at a time.
constexpr qint64 chunkBytes = 256 << 10;

} // namespace

Result<QByteArray> readBytes(const QString& path)
{
    const Error tooLarge = makeError(ErrorCode::FileTooLarge, limits::fileMegabytes);
    QFile file(path);
    QByteArray bytes;
    if (openFile(file, QIODevice::ReadOnly)) {
        if (file.size() > limits::fileBytes)
            return fail(tooLarge, placeOfFile(path));
        bytes.reserve(file.size());
        // A pipe or a device does not know its size, so the limit is also checked after each chunk.
        for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
            bytes += chunk;
            if (bytes.size() > limits::fileBytes)
                return fail(tooLarge, placeOfFile(path));
        }
    }
    if (file.error() != QFile::NoError)
        return fail(makeError(ErrorCode::CannotRead, file.errorString().toStdString()), placeOfFile(path));
    return bytes;
}

Result<void> writeBytes(const QString& path, std::string_view bytes)
{
    const auto write = [&](const QString& draft) -> Result<void> {
        QFile file(draft);
        if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly) &&
            file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.flush())
            return {};
        return fail(ErrorCode::CannotWrite, file.errorString().toStdString());
    };
    const auto verify = [&](const QString& draft) {
        QFile file(draft);
        bool isSame = openFile(file, QIODevice::ReadOnly) && file.size() == std::ssize(bytes);
        for (qint64 at = 0; isSame && at < std::ssize(bytes); at += chunkBytes)
            isSame = viewOf(file.read(chunkBytes)) == bytes.substr(at, chunkBytes);
        return isSame;
    };
    return checkedWrite(path, {write, verify});
}

Result<void> makeFolderFor(const QString& path)
{
    const QFileInfo file(path);
    if (QDir().mkpath(file.absolutePath()))
        return {};
    // Qt does not say why, and MinGW's standard library does not know Windows's network paths.
    std::error_code code;
    std::filesystem::create_directories(file.filesystemAbsolutePath(), code);
    if (code)
        return fail(writeError(code), placeOfFile(file.path()));
    return {};
}

Result<void> writeWithFolder(const QString& path, const QByteArray& bytes)
{
    return makeFolderFor(path).and_then([&] { return writeBytes(path, viewOf(bytes)); });
}

Error setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    const Error error = QFile::rename(path, aside)
                            ? makeError(ErrorCode::SetAside, QFileInfo(aside).fileName().toStdString())
                            : makeError(ErrorCode::Damaged);
    return error.at(placeOfFile(path));
}

} // namespace tercet
