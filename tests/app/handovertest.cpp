#include "app/handover/handover.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

#include <memory>

namespace handovertest {

using namespace tercet;

namespace {

/// A copy of the program, as far as handing over goes.
struct Copy {
    QObject owner;
    std::vector<OpenRequest> received;

    bool start(const QString& profile, const OpenRequest& request = {})
    {
        return handOver(profile, request, owner,
                        [this](const OpenRequest& later) { received.push_back(later); });
    }
};

/// Starts a copy on a thread of its own, while this thread's copy goes on running.
bool isHandedOver(const QString& profile, const OpenRequest& request)
{
    bool result = false;
    const std::unique_ptr<QThread> thread(QThread::create([&] { result = Copy().start(profile, request); }));
    thread->start();
    while (!thread->wait(1))
        QCoreApplication::processEvents();
    return result;
}

} // namespace

class HandoverTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterCopyGivesItsFilesToTheFirst()
    {
        const QTemporaryDir profile;
        Copy first;
        QVERIFY(!first.start(profile.path()));
        QVERIFY(isHandedOver(profile.path() + "/.", {{"关卡.sok", "two.way"}, 3, {"GBK"}}));
        QVERIFY(isHandedOver(profile.path(), {}));

        QCOMPARE(first.received.size(), 2U);
        QCOMPARE(first.received[0].files,
                 QStringList({QDir::current().filePath("关卡.sok"), QDir::current().filePath("two.way")}));
        QCOMPARE(first.received[0].level, 3);
        QCOMPARE(first.received[0].read.encoding, "GBK");
        QVERIFY(first.received[1].files.isEmpty());
    }

    void aCopyOnAnotherProfileOpensItsOwnWindow()
    {
        const QTemporaryDir profiles;
        Copy first;
        QVERIFY(!first.start(profiles.filePath("a")));
        QVERIFY(!isHandedOver(profiles.filePath("b"), {{"one.sok"}}));
        QVERIFY(first.received.empty());
    }

    void theNextCopyTakesOverFromOneThatHasEnded()
    {
        const QTemporaryDir profile;
        QVERIFY(!Copy().start(profile.path()));
        Copy next;
        QVERIFY(!next.start(profile.path()));
        QVERIFY(isHandedOver(profile.path(), {{"one.sok"}}));
        QCOMPARE(next.received.size(), 1U);
    }
};

TERCET_TEST(HandoverTest)

} // namespace handovertest

#include "handovertest.moc"
