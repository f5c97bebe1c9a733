#include "tests/bench/sokobansignature.h"

namespace sokobansignaturetest {

using namespace tercet;
using namespace tercet::test;

/// These lines change only when a search is meant to change, or its levels do. Then take the new ones from
/// `bench-sokoban-solver --signature`. After any other change, a difference here is a mistake.
class SokobanSignatureTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchesDoTheSameOnBundledLevels()
    {
        QCOMPARE(QString::fromStdString(sokobanSignatureOnBundledLevels()),
                 "solver, first thread: 19 of 20 decided, work 145434, digest 21ada0ba2a18\n"
                 "solver, second thread: 19 of 20 decided, work 107352, digest e66fa3a3128a\n"
                 "optimiser: 10 of 19 decided, work 476739, digest 4182c4fd4108\n"
                 "rater: 13 of 13 decided, work 8640, digest 77d6c6168697\n");
    }

    void theSearchesDoTheSameOnPublicLevels()
    {
        NEED_DATA();
        QCOMPARE(QString::fromStdString(sokobanSignatureOnPublicLevels()),
                 "solver, XSokoban: 8 of 8 decided, work 40094, digest 8d54c7a28ed0\n"
                 "solver, restarts: 0 of 1 decided, work 1400000, digest 25a55145f35c\n"
                 "solver, large level: 0 of 1 decided, work 2001, digest 3da89431be90\n"
                 "optimiser, XSokoban: 0 of 8 decided, work 240021, digest 9cc4ec21c8dd\n");
    }
};

TERCET_TEST(SokobanSignatureTest)

} // namespace sokobansignaturetest

#include "sokobansignaturetest.moc"
