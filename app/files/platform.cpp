#include "app/files/platform.h"

#include <QScopeGuard>

#include <cerrno>
#include <clocale>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace tercet {

void ignoreFileSizeSignal()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool syncToDisk(int descriptor)
{
#ifdef _WIN32
    return _commit(descriptor) == 0;
#else
    // EINVAL comes from a file system that has nothing to sync.
    return fsync(descriptor) == 0 || errno == EINVAL;
#endif
}

void withUtf8Locale(const std::function<void()>& work)
{
#ifndef _WIN32
    // If the system lacks it this is null, which changes nothing.
    static const locale_t utf8Locale =
        newlocale(LC_CTYPE_MASK, thisSystem == System::MacOs ? "UTF-8" : "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([before = uselocale(utf8Locale)] { uselocale(before); });
#endif
    work();
}

void letOthersComeToTheFront()
{
#ifdef _WIN32
    AllowSetForegroundWindow(ASFW_ANY);
#endif
}

} // namespace tercet
