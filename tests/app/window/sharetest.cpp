#include "app/editor/fieldaccessors.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/session/session.h"
#include "tests/support/window.h"

namespace sharetest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Opens the Share dialog for a copy of these Sokoban levels, which are JSON with ' for ".
void share(Window& window, QString levels)
{
    levels = "{'tercet': 1, 'mode': 'sokoban', 'levels': [" + levels + "]}";
    window.open(levels.replace('\'', '"').toStdString());
    window.main().editor().edit(*window.main().session().packLevel().pack, 0);
    window.main().editor().share();
    QTRY_VERIFY_WITH_TIMEOUT(!window.texts().contains("Still checking"), 120'000);
}

/// The pars in the file that the open dialog writes; 0 for none.
QList<qint64> sharedPars(const Window& window)
{
    window.press("Choose a file");
    window.chooseFile(window.path("shared.tercet"));
    QList<qint64> pars;
    for (const Draft& draft : packOf(viewOf(readFile(window.path("shared.tercet")))).levels)
        pars.append(numberIn(find(draft.fields, "par")).value_or(0));
    return pars;
}

constexpr const char* threePars = "{'tiles': ['#@$  .#'], 'par': 1}, {'tiles': ['#@$ .#'], 'par': 2},"
                                  "{'tiles': ['#@$.#'], 'par': 9, 'solutions': [{'moves': 'R'}]},"
                                  "{'tiles': ['#.$@#']}";

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredGameThatDoesNotWinHidesNoLostLevel()
    {
        Window window;
        share(window, "{'tiles': ['#@$.#']},"
                      "{'tiles': ['#@ .$#'], 'saves': [{'moves': 'r'}]},"
                      "{'tiles': ['#@$$..#'], 'solutions': [{'moves': 'RR'}]},"
                      "{'tiles': ['#@$$.#'], 'solutions': [{'moves': 'R'}]}");
        VERIFY_HAS(window.texts(), "3 levels cannot be won: no. 2, 3, 4.");
        QVERIFY(!window.texts().contains("without a known win"));
    }

    void aSoundPackIsSaidToBeSo()
    {
        Window window;
        share(window, "{'tiles': ['#@$ .#'], 'par': 2}");
        VERIFY_HAS(window.texts(), "Every level can be won.");
        QVERIFY(!window.texts().contains("Correct the"));
    }

    void aParFromAnotherBoardIsCorrected()
    {
        Window window;
        share(window, threePars);
        VERIFY_HAS(window.texts(), "the best known win: no. 1, 3.");
        QCOMPARE(sharedPars(window), (QList<qint64>{3, 2, 1, 0}));
    }

    void theAuthorMayKeepTheirPar()
    {
        Window window;
        share(window, threePars);
        window.press("Correct the");
        QCOMPARE(sharedPars(window), (QList<qint64>{1, 2, 9, 0}));
    }
};

TERCET_TEST(ShareTest)

} // namespace sharetest

#include "sharetest.moc"
