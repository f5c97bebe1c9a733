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
                 "solver, first thread: 20 of 20 decided, work 77977, digest 0cc8f634b3fa\n"
                 "solver, second thread: 19 of 20 decided, work 140985, digest f8fb760d1daf\n"
                 "optimiser: 10 of 19 decided, work 477740, digest 62b1a9d01a68\n"
                 "rater: 13 of 13 decided, work 4068, digest 9c0d79c9b5ad\n");
    }

    void theSearchesDoTheSameOnPublicLevels()
    {
        NEED_DATA();
        QCOMPARE(QString::fromStdString(sokobanSignatureOnPublicLevels()),
                 "solver, XSokoban: 8 of 8 decided, work 34558, digest 545ccdf0f1c3\n"
                 "solver, restarts: 0 of 1 decided, work 1400000, digest 0da4819157b4\n"
                 "solver, large level: 0 of 1 decided, work 2001, digest 3da89431be90\n"
                 "optimiser, XSokoban: 0 of 8 decided, work 240016, digest 26a6aaedade4\n");
    }
};

TERCET_TEST(SokobanSignatureTest)

} // namespace sokobansignaturetest

#include "sokobansignaturetest.moc"
