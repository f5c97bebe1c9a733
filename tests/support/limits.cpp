#include "tests/support/limits.h"

#include <QProcess>
#include <QScopeGuard>

#include <stdexcept>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/mount.h>
#endif

namespace tercet::test {

#ifdef Q_OS_UNIX

void withFileSizeLimit(qint64 bytes, const std::function<void()>& work)
{
    ignoreFileSizeSignal();
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{static_cast<rlim_t>(bytes), before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
    work();
}

void withReadOnlyFolder(const QString& folder, const std::function<void()>& work)
{
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    QProcess::execute("chmod", {"-R", "a+rX,a-w", folder});
    const auto restore = qScopeGuard([&] {
        std::ignore = seteuid(user);
        QProcess::execute("chmod", {"-R", "u+w", folder});
    });
    if (user == 0 && seteuid(nobody) != 0)
        throw std::runtime_error("cannot become another user");
    work();
}

#else

void withFileSizeLimit(qint64 /*bytes*/, const std::function<void()>& /*work*/)
{
    throw std::logic_error("the test must begin with NEED_DISK_FAULTS()");
}

void withReadOnlyFolder(const QString& /*folder*/, const std::function<void()>& /*work*/)
{
    throw std::logic_error("the test must begin with NEED_DISK_FAULTS()");
}

#endif

bool withSmallDisk([[maybe_unused]] const QString& folder, [[maybe_unused]] const std::function<void()>& work)
{
#ifdef Q_OS_LINUX
    // In a namespace of its own, the disk goes with the process whatever happens.
    const QByteArray path = folder.toLocal8Bit();
    if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        mount("tmpfs", path, "tmpfs", 0, "size=2m") != 0)
        return false;
    const auto restore = qScopeGuard([&] { umount2(path, MNT_DETACH); });
    work();
    return true;
#else
    return false;
#endif
}

} // namespace tercet::test
