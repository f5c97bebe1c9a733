#include "app/handover/handover.h"

#include "app/files/platform.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>
#include <QThread>

#include <memory>

namespace tercet {
namespace {

/// How long the first copy may take to start or to answer. After that, a second window is better than none.
constexpr std::chrono::seconds patience{10};
constexpr std::chrono::milliseconds retryPause{50};

/// The same for every spelling of the folder. Copies of different versions do not meet.
QString channelFor(const QString& profileFolder)
{
    const QString key = QDir(profileFolder).absolutePath().toCaseFolded() + '\n' + QDir::homePath();
    return "tercet-" TERCET_VERSION "-" +
           QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

/// The first copy on a profile. Only the lock tells which that is: on Windows several can listen to one name.
class Listener final : public QLocalServer {
public:
    Listener(std::unique_ptr<QLockFile> lock, const QString& channel, QObject& owner, RequestHandler handle)
        : QLocalServer(&owner),
          m_lock(std::move(lock)),
          m_handle(std::move(handle))
    {
        connect(this, &QLocalServer::newConnection, this, [this] {
            while (QLocalSocket* const socket = nextPendingConnection()) {
                connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
                connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(*socket); });
            }
        });
        setSocketOptions(UserAccessOption);
        listen(channel);
    }

private:
    void receive(QLocalSocket& socket) const
    {
        OpenRequest request;
        QDataStream stream(&socket);
        stream.startTransaction();
        QByteArray legend;
        stream >> request.files >> request.level >> request.read.encoding >> legend;
        if (!stream.commitTransaction())
            return;
        request.read.legend = legend.toStdString();
        stream << true;
        m_handle(request);
    }

    std::unique_ptr<QLockFile> m_lock;
    RequestHandler m_handle;
};

/// Whether the listener has said that it has the request.
bool send(const QString& channel, const OpenRequest& request, QDeadlineTimer deadline)
{
    QLocalSocket socket;
    socket.connectToServer(channel);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())))
        return false;
    QStringList paths;
    for (const QString& file : request.files)
        paths.append(QFileInfo(file).absoluteFilePath());
    letOthersComeToTheFront();
    QDataStream stream(&socket);
    stream << paths << request.level << request.read.encoding
           << QByteArray::fromStdString(request.read.legend);
    return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

} // namespace

bool handOver(const QString& profileFolder, const OpenRequest& request, QObject& owner,
              const RequestHandler& handle)
{
    const QString channel = channelFor(profileFolder);
    auto lock = std::make_unique<QLockFile>(QDir::temp().filePath(channel + ".lock"));
    // The lock of a copy that has crashed is broken at once, and that of a living one never.
    lock->setStaleLockTime(0);
    // The other copy may not be listening yet, or may be on its way out.
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();
         QThread::msleep(retryPause.count())) {
        if (lock->tryLock()) {
            new Listener(std::move(lock), channel, owner, handle);
            return false;
        }
        if (lock->error() != QLockFile::LockFailedError)
            return false;
        if (send(channel, request, deadline))
            return true;
    }
    return false;
}

} // namespace tercet
