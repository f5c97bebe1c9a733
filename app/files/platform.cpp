#include "app/files/platform.h"

#include <cerrno>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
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

void letOthersComeToTheFront()
{
#ifdef _WIN32
    AllowSetForegroundWindow(ASFW_ANY);
#endif
}

} // namespace tercet
