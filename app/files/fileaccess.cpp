#include "app/files/fileaccess.h"

#ifdef _WIN32
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <qt_windows.h>
#else
#include <filesystem>
#endif

namespace tercet {

Error writeError(std::error_code code)
{
    return makeError(ErrorCode::CannotWrite, QString::fromLocal8Bit(code.message().c_str()).toStdString());
}

#ifdef _WIN32

namespace {

/// Longer outwaits a slower scanner, and holds up the writes of other files for as long.
constexpr std::chrono::milliseconds renamePatience{1000};
/// The window waits this long for each file that it cannot read.
constexpr std::chrono::milliseconds openPatience{200};
constexpr std::chrono::milliseconds retryPause{10};

std::wstring windowsPath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

} // namespace

bool openFile(QFile& file, QIODevice::OpenMode mode)
{
    for (const QDeadlineTimer deadline(openPatience); !file.open(mode); QThread::msleep(retryPause.count())) {
        // QFile keeps only the system's words for an error, and not its number.
        if (deadline.hasExpired() || file.errorString() != qt_error_string(ERROR_SHARING_VIOLATION))
            return false;
    }
    return true;
}

Result<void> renameOver(const QString& from, const QString& to)
{
    const std::wstring source = windowsPath(from);
    const std::wstring target = windowsPath(to);
    for (const QDeadlineTimer deadline(renamePatience); !deadline.hasExpired();
         QThread::msleep(retryPause.count())) {
        if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0)
            return {};
        // The first is the answer for an open source, and the second for an open target.
        if (const DWORD cause = GetLastError();
            cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)
            return fail(ErrorCode::CannotWrite, qt_error_string(static_cast<int>(cause)).toStdString());
    }
    return fail(ErrorCode::Busy);
}

#else

bool openFile(QFile& file, QIODevice::OpenMode mode)
{
    return file.open(mode);
}

Result<void> renameOver(const QString& from, const QString& to)
{
    std::error_code code;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(), code);
    return code ? fail(writeError(code)) : Result<void>();
}

#endif

} // namespace tercet
