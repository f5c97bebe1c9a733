#include "app/session/session.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/storage/dailies.h"
#include "core/sokoban/variants.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"

#include <QMimeData>

namespace sessiontest {

using namespace tercet;
using namespace tercet::test;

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
    /// As if the solver had answered with these moves.
    void solve(std::string_view moves) const
    {
        must(attempt().adopt(solverMoves(
            attempt().history(), must(attempt().level().mode().readMoves(moves, Variant::plain)).moves)));
    }

    void play(std::string_view moves) const
    {
        attempt().play(must(attempt().level().mode().readMoves(moves, Variant::plain)).moves);
    }
};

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
        for (const MoveSource source : {MoveSource::Paste, MoveSource::Replay, MoveSource::ImportedSave}) {
            OpenSession open;
            open.play("d");
            open.session.adopt({source, open.record("rrRR"), 4});
            QCOMPARE(open.moves(), "rrRR");
            QVERIFY(!open.attempt().showsSolversGame());

            open.attempt().undo();
            QCOMPARE(open.moves(), "rrR");
            QCOMPARE(open.attempt().history().branch().help.text(), "replay");
            open.attempt().redo();
            open.attempt().goToOtherGame(-1);
            QCOMPARE(open.moves(), "d");
            QVERIFY(open.attempt().history().branch().help.empty());

            // The mark is saved with the game, and reaches the score.
            open.attempt().goToOtherGame(1);
            open.session.close();
            open.session.play({open.pack, 0});
            open.play("R");
            QCOMPARE(open.scores().at(0).help.text(), "replay");
        }
    }

    void theSolversGameIsOnlyOnShowAndThePlayersOwnReopens()
    {
        for (const int shown : {0, 2, 6}) {
            OpenSession open;
            open.play("dr");
            open.attempt().undo();
            open.play("d");
            open.solve("urrRRR");
            open.attempt().seek(1 + shown);
            QVERIFY(open.attempt().showsSolversGame());
            QCOMPARE(open.attempt().history().branch().help.text(), "replay");
            // Asking again, from within the solver's game, still leads back to the player's.
            if (shown == 2)
                open.solve("rRRR");
            open.session.play({open.pack, 0});
            QCOMPARE(open.moves(), "d");
            QCOMPARE(open.attempt().history().branches().size(), 1U);
            QVERIFY(open.scores().empty());
        }
    }

    void finishingTheSolversGameByHandEarnsNothingAndKeepsThePlayersOwn()
    {
        OpenSession open;
        const LevelPtr level = must(open.pack->level(0));
        const QDate today = QDate::currentDate();
        open.session.playDaily({level}, today);
        open.play("d");
        open.solve("urrRRR");
        open.attempt().seek(6);
        open.play("R");
        QCOMPARE(open.scores().at(0).help.text(), "replay");
        const LevelProgress progress = open.home.profile->progress().of(level->id());
        QVERIFY(!progress.own && !progress.starred && !progress.isSolved);
        QCOMPARE(streakOf(*open.home.profile, level->mode(), today), 0);

        open.session.close();
        open.session.playDaily({level}, today);
        QCOMPARE(open.moves(), "d");
        open.play("urrRRR");
        QCOMPARE(open.scores().size(), 1U);
        QCOMPARE(streakOf(*open.home.profile, level->mode(), today), 1);
    }

    void onlyABetterGameOfTheSolversIsKeptAsASolution()
    {
        OpenSession open;
        const auto solutions = [&] {
            return open.session.solutions().of(open.attempt().level(), Variant::plain);
        };
        open.play("durrRRR");
        open.attempt().restart();
        open.play("dudu");
        open.solve("rrRRR");
        QCOMPARE(solutions().size(), 1U);
        open.attempt().restart();
        open.solve("rrRRR");
        QCOMPARE(solutions().size(), 2U);
        QCOMPARE(solutions().back().counters, Counters(5, 3));
        QCOMPARE(open.home.profile->progress().of(open.attempt().level().id()).own.value().byMoves,
                 Counters(7, 3));
    }

    void noWayBackShedsAHint()
    {
        const auto help = [](const OpenSession& open) {
            return open.attempt().history().branch().help.text();
        };
        OpenSession open;
        open.play("r");
        open.attempt().addBookmark("Here");
        open.session.saveNamed({}, "Here");
        must(open.attempt().goToBookmark(0));
        open.attempt().addHelp(Help::Hint);
        must(open.attempt().goToBookmark(0));
        QCOMPARE(help(open), "hint");
        open.session.load(open.home.profile->saves().namedSaves().at(0));
        QCOMPARE(help(open), "hint");
        while (open.attempt().hasOtherGame(-1))
            open.attempt().goToOtherGame(-1);
        QCOMPARE(help(open), "hint");
        open.attempt().restart();
        QCOMPARE(help(open), "none");
    }

    void pastedMovesUndoneToTheStartCanBeRestarted()
    {
        OpenSession open;
        open.session.adopt({MoveSource::Paste, open.record("r"), 1});
        open.attempt().undo();
        QVERIFY(!open.attempt().canUndo());
        open.attempt().restart();
        QCOMPARE(open.attempt().history().branch().help.text(), "none");
    }

    void theSolversGameIsNotSavedAfterThePlayerHasLeftIt()
    {
        OpenSession open;
        open.play("d");
        open.solve("urrRRR");
        open.attempt().returnToOwnGame();
        open.play("r");
        open.attempt().restart();
        open.session.close();
        open.session.play({open.pack, 0});
        QCOMPARE(open.attempt().history().branches().size(), 2U);
        open.attempt().goToOtherGame(-1);
        QCOMPARE(open.moves(), "dr");
    }

    void everyGameInASaveOfRelease1CanBeReached()
    {
        // It stood in the first of three lines. The second came from a bookmark, and the last was left with
        // an exit beyond its end.
        const OpenSession open;
        IniValues values = encodeAttempt(open.attempt().history(), {});
        values.insert({{"cursor", "2"},
                       {"line1/moves", "rrR"},
                       {"line1/entry", "0"},
                       {"line1/exit", "3"},
                       {"line2/moves", "drr"},
                       {"line2/entry", "2"},
                       {"line2/exit", "2"},
                       {"line2/help", "hint"},
                       {"line3/moves", "du"},
                       {"line3/entry", "0"},
                       {"line3/exit", "7"}});
        Attempt attempt(must(decodeAttempt(values)), Attempt::Role::Playing);
        QStringList games;
        for (int line = 0; line < 3; ++line) {
            const History& history = attempt.history();
            games.append(QString("%1 of %2, %3")
                             .arg(toQt(history.record().moveText()))
                             .arg(history.branch().length())
                             .arg(toQt(history.branch().help.text())));
            attempt.goToOtherGame(1);
        }
        QCOMPARE(games.join("; "), "rr of 3, none; dr of 3, hint; du of 2, none");
    }

    void movesPastedIntoATestPlayAreNobodysWin()
    {
        for (const char* const pasted : {"rrRRR", "rrRR"}) {
            OpenSession open;
            Importer importer(*open.home.profile, open.notices, open.session);
            QStringList proofs;
            connect(&open.session, &Session::testPlayWon,
                    [&](const Record& /*win*/, const QString& name) { proofs.append(name); });
            open.session.testPlay(must(open.pack->level(0)));
            QMimeData data;
            data.setText(pasted);
            importer.open(data);
            open.play("R");
            QVERIFY(open.session.isTestPlay());
            QCOMPARE(open.attempt().game().status(), Status::Won);
            QCOMPARE(proofs, QStringList());
            QVERIFY(open.home.profile->scores().select({}).empty());
            open.session.keepHelpedProof();
            QCOMPARE(proofs, QStringList("With help"));
        }
    }

    void aGeneratedLevelKeepsItsProofOverAResume()
    {
        OpenSession open;
        open.session.play(SideGame{levelOf("#@ $ .#"), Variant::plain, StoredGame{.moves = "rRR"}});
        open.play("r");
        open.session.close();
        open.session.continueGame();
        QCOMPARE(open.moves(), "r");
        QCOMPARE(open.session.levelToEdit().games.at(0).moves, "rRR");
    }

    void aGameThatCannotBeWrittenOutlivesAChangeOfLevel()
    {
        NEED_DISK_FAULTS();
        OpenSession open;
        withFileSizeLimit(16, [&] {
            open.play("rrR");
            open.session.saveNamed({}, "Here");
            open.session.playNeighbor(1);
            open.home.profile->sync();
            QVERIFY(open.home.profile->storage().pendingStakes().contains(Stake::Game));
            open.session.playNeighbor(-1);
            QCOMPARE(open.moves(), "rrR");
            QCOMPARE(open.home.profile->saves().namedSaves().size(), 1U);
        });
        open.home.profile->sync();
        QVERIFY(open.home.profile->storage().pendingStakes().empty());
        Profile later(open.home.path(), {});
        QCOMPARE(later.saves().load(open.pack->idAt(0), Variant::plain).value().history.cursor(), 3);
        QCOMPARE(later.saves().namedSaves().at(0).name, "Here");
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
