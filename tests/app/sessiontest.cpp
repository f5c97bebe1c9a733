#include "app/session/session.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "core/sokoban/variants.h"
#include "tests/support/home.h"

#include <QMimeData>

namespace sessiontest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* twoHalls = "#########\n#@  $  .#\n#       #\n#########\n\n#####\n#@$.#\n#####\n";

/// A session on the first level of a pack, with no window. `events` has what it has signalled.
struct OpenSession {
    Home home;
    Notices notices;
    QStringList events;
    Session session{*home.profile, notices};
    OpenPackPtr pack = home.add("halls.sok", twoHalls);

    OpenSession()
    {
        QObject::connect(&session, &Session::aboutToClose, [this] { events.append("aboutToClose"); });
        QObject::connect(&session, &Session::attemptChanged, [this] { events.append("attemptChanged"); });
        QObject::connect(&session, &Session::opened, [this] { events.append("opened"); });
        QObject::connect(&notices, &Notices::complained,
                         [this](const QString& text) { events.append(text); });
        session.play({pack, 0});
    }

    [[nodiscard]] Attempt& attempt() const { return *session.attempt(); }
    [[nodiscard]] Record record(std::string_view moves) const
    {
        return played(must(pack->level(0)), moves).record;
    }
    [[nodiscard]] QString moves() const { return toQt(attempt().history().record().moveText()); }
    [[nodiscard]] std::vector<ScoreEntry> scores() const { return home.profile->scores().played(); }
    void play(std::string_view moves) const
    {
        attempt().play(must(attempt().level().mode().readMoves(moves, Variant::plain)).moves);
    }
};

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void itSaysWhatHappensAndResumesWhatWasLeft()
    {
        OpenSession open;
        open.play("rr");
        open.session.playNeighbor(1);
        QCOMPARE(open.session.title().shown(), "Level 2");
        QCOMPARE(open.events.join(' '), "attemptChanged opened aboutToClose attemptChanged opened");
        open.session.playNeighbor(-1);
        QCOMPARE(open.moves(), "rr");

        open.events.clear();
        open.session.play({open.pack, 0});
        QCOMPARE(open.events.join(' '), "opened");
    }

    void aLevelThatIsNotThereLeavesTheGameOpen()
    {
        OpenSession open;
        open.play("r");
        open.events.clear();
        QVERIFY(!open.session.play({open.pack, 7}));
        QCOMPARE(open.events.size(), 1);
        VERIFY_HAS(open.events.front(), "level 8");
        QCOMPARE(open.moves(), "r");
    }

    void aWinIsScoredOnceAndLeadsOn()
    {
        OpenSession open;
        open.play("rrRRR");
        open.attempt().undo();
        open.attempt().redo();
        QCOMPARE(open.scores().size(), 1U);
        QCOMPARE(open.scores().at(0).counters, Counters(5, 3));
        QVERIFY(open.scores().at(0).help.empty());
        QCOMPARE(open.session.nextGame().value().packLevel.index, 1);
    }

    void aTestPlayIsReportedAndNotScored()
    {
        OpenSession open;
        QString proof;
        connect(&open.session, &Session::testPlayWon,
                [&](const Record& win) { proof = toQt(win.moveText()); });
        open.session.testPlay(must(open.pack->level(1)));
        open.play("R");
        QCOMPARE(proof, "R");
        QVERIFY(open.scores().empty());
    }

    void foreignMovesOfEverySourceBranchAndCountAsHelp()
    {
        for (const MoveSource source :
             {MoveSource::Solver, MoveSource::Paste, MoveSource::Replay, MoveSource::ImportedSave}) {
            OpenSession open;
            open.play("d");
            open.session.adopt({source, open.record("rrRR"), 4});
            QCOMPARE(open.moves(), "rrRR");
            QCOMPARE(open.attempt().showsSolversGame(), source == MoveSource::Solver);

            open.attempt().undo();
            QCOMPARE(open.moves(), "d");
            QVERIFY(open.attempt().history().branch().help.empty());

            // The mark is saved with the game, and reaches the score.
            open.attempt().redo();
            open.session.close();
            open.session.play({open.pack, 0});
            open.play("R");
            QCOMPARE(open.scores().at(0).help.text(), "replay");
        }
    }

    void adoptedMovesKeepTheHelpThatWasUsedOrClaimed()
    {
        OpenSession open;
        open.attempt().addHelp(Help::Hint);
        open.session.adopt({MoveSource::Paste, open.record("rr"), 2});
        QCOMPARE(open.attempt().history().branch().help.text(), "hint, replay");

        open.session.watch({open.record("rrRRR"), {.help = HelpSet::fromText("undo")}});
        open.attempt().seek(3);
        open.session.takeOver();
        QCOMPARE(open.attempt().role(), Attempt::Role::Playing);
        QCOMPARE(open.attempt().history().branch().help.text(), "undo, replay");
        QCOMPARE(open.home.profile->saves().namedSaves().at(0).name, "My game of Level 1");
    }

    void illegalForeignMovesChangeNothing()
    {
        OpenSession open;
        open.play("r");
        Record intoWall = open.record("");
        intoWall.moves = must(intoWall.level->mode().readMoves("u", Variant::plain)).moves;
        open.session.adopt({MoveSource::Paste, intoWall, 1});
        VERIFY_HAS(open.events.join(' '), "wall");
        QCOMPARE(open.moves(), "r");
        QVERIFY(open.attempt().history().branch().help.empty());
    }

    void aPasteGoesOnFromThePresentPositionOrChangesTheVariant()
    {
        OpenSession open;
        Importer importer(*open.home.profile, open.notices, open.session);
        open.play("d");
        QMimeData data;
        data.setText("ur");
        importer.open(data);
        QCOMPARE(open.moves(), "dur");
        data.setText("[rrrrr]L");
        importer.open(data);
        QCOMPARE(open.attempt().history().variant(), sokoban::reversePlay);
    }

    void aNamedSaveComesBackWithoutAMark()
    {
        OpenSession open;
        open.play("rrR");
        open.session.saveNamed({}, "Halfway");
        open.session.playNeighbor(1);
        open.session.load(open.home.profile->saves().namedSaves().at(0));
        QCOMPARE(open.moves(), "rrR");
        QVERIFY(open.attempt().history().branch().help.empty());
    }
};

TERCET_TEST(SessionTest)

} // namespace sessiontest

#include "sessiontest.moc"
