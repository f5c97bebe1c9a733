#include "tests/support/limits.h"

#include "app/files/platform.h"

#include <QProcess>
#include <QScopeGuard>

#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tercet::test {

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

bool withSmallDisk(const QString& folder, const std::function<void()>& work)
{
    // In a namespace of its own, the disk goes with the process whatever happens.
    const QByteArray path = folder.toLocal8Bit();
    if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        mount("tmpfs", path, "tmpfs", 0, "size=2m") != 0)
        return false;
    const auto restore = qScopeGuard([&] { umount2(path, MNT_DETACH); });
    work();
    return true;
}

} // namespace tercet::test
