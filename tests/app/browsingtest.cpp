#include "app/session/browsing.h"
#include "app/storage/libraryindex.h"
#include "tests/support/desk.h"
#include "tests/support/libraries.h"

namespace browsingtest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* room = "#######\n#     #\n# $   #\n#   . #\n#@  ###\n#####\n";
constexpr const char* closet = "#####\n#@$.#\n#####\n";

void completeIndex(Library& library)
{
    library.index().complete();
    if (!QTest::qWaitFor([&] { return !library.index().isBusy(); }, 120'000))
        throw std::runtime_error("the index is never complete");
}

/// Three packs. The room has an imported solution, the player has won the closet, and both have a twin.
struct SmallLibrary : Desk {
    SmallLibrary()
    {
        write("lib/set 10.sok", QByteArray("; Room\n") + room +
                                    "Author: Ann\n\nSolution\nuuRRurD\n\n; Big hall\n" + numberedRoom(0));
        write("lib/set 9.sok", "; Closet\n" + QByteArray(closet) + "\n; Turned room\n" +
                                   turnedBoard(room, {1}) + "\n; Broken\n#####\n#@@.#\n#####\n");
        write("lib/inner/more.sok", "; Mirrored closet\n" + turnedBoard(closet, {0, true}) +
                                        "\n; Grand hall\n" + numberedRoom(1) + "Author: ANNA\n");
        import("lib");
        play("set 9", 0);
        session.attempt()->play(played(levelOf(closet), "R").record.moves);
        completeIndex(library());
    }

    [[nodiscard]] OpenPackPtr pack(const QString& title) const
    {
        return library().open(std::ranges::find(library().packs(), title, &PackInfo::title)->id);
    }
    void play(const QString& title, int index) { session.play({pack(title), index}); }
    [[nodiscard]] SolvedLevels solved() const { return SolvedLevels(home.profile->progress()); }
    [[nodiscard]] ShelfEntry folder(PackOrder order = PackOrder::Name) const
    {
        return shelvesOf(library(), levelOf(room)->mode(), solved(), order).children.back();
    }
    [[nodiscard]] QString found(const LevelFilter& filter) const
    {
        const LevelList list = levelsPassing(library(), folder().packs(), filter, solved());
        QStringList titles;
        for (const LevelList::Row row : list.rows)
            titles << (*list.parts[row.part].summary)[row.level].title;
        return titles.join(", ");
    }
};

QString treeText(const ShelfEntry& entry)
{
    QStringList children;
    std::ranges::transform(entry.children, std::back_inserter(children), treeText);
    return QString("%1 %2/%3").arg(entry.title).arg(entry.tally.solved).arg(entry.tally.levels) +
           (children.isEmpty() ? QString() : " (" + children.join(", ") + ')');
}

class BrowsingTest : public QObject {
    Q_OBJECT

private slots:
    void theTreeCountsTwinsAsSolvedAndSortsNumbersAsNumbers()
    {
        const SmallLibrary small;
        QCOMPARE(treeText(small.folder()), "lib 4/7 (inner 1/2 (more 1/2), set 9 2/3, set 10 1/2)");
        small.library().rename(small.pack("set 9")->info().id, "zoo");
        QCOMPARE(small.folder().children.back().title, "zoo");
        QCOMPARE(small.folder(PackOrder::Size).children[1].title, "zoo");
        QCOMPARE(small.folder(PackOrder::Progress).children[1].title, "zoo");
    }

    void wordsAreFoundInTitlesAuthorsAndPacks()
    {
        const SmallLibrary small;
        QCOMPARE(small.found({{"HALL"}}), "Grand hall, Big hall");
        QCOMPARE(small.found({{"ann"}}), "Grand hall, Room");
        QCOMPARE(small.found({{"ann", "hall"}}), "Grand hall");
        QCOMPARE(small.found({{"more", "2"}}), "Grand hall");
    }

    void filtersTellWhoHasSolvedALevel()
    {
        using Show = LevelFilter::Show;
        const SmallLibrary small;
        QCOMPARE(small.found({.show = Show::NotSolved}), "Grand hall, Big hall");
        QCOMPARE(small.found({.show = Show::NotSolvedByPlayer}), "Grand hall, Turned room, Room, Big hall");
        QCOMPARE(small.found({.side = {6, 7}}), "Turned room, Room");
        QCOMPARE(small.found({.pieces = {2, 0}}), "Grand hall, Big hall");
        QCOMPARE(small.found({.side = {0, 5}, .pieces = {0, 1}}), "Mirrored closet, Closet");
    }

    void theNextUnsolvedLevelMayBeInAnotherPack()
    {
        const SmallLibrary small;
        const auto next = [&](const PackLevel& from, const LevelFilter::Range& side = {}) {
            const std::optional<PackLevel> level =
                nextPassing(small.library(), small.folder().packs(), from,
                            {.show = LevelFilter::Show::NotSolved, .side = side}, small.solved());
            return level ? titleOf(*level).title : QString();
        };
        QCOMPARE(next({}), "Grand hall");
        QCOMPARE(next({small.pack("more"), 1}), "Big hall");
        QCOMPARE(next({small.pack("set 10"), 1}), "Grand hall");
        QCOMPARE(next({small.pack("more"), 1}, {0, 7}), "");
    }

    void aTwinListsTheSolutionsAsTheyPlayOnIt()
    {
        SmallLibrary small;
        const LevelPtr twin = must(small.pack("set 9")->level(1));
        const Solutions solutions = small.session.solutions();
        const Record record =
            solutions.replayOf(solutions.of(*twin, Variant::plain).at(0), twin).value().record;
        QCOMPARE(record.level, twin);
        QCOMPARE(record.moveText(), turnedLurd("uuRRurD", {1}).toStdString());

        // Its export holds them, and opening that adds no second one.
        must(writePackFile(small.path("export.sok"), solutions.addedTo(*small.pack("set 9"))));
        VERIFY_HAS(readFile(small.path("export.sok")), turnedLurd("uuRRurD", {1}));
        small.importer.open(small.path("export.sok"));
        QCOMPARE(solutions.of(*twin, Variant::plain).size(), 1U);
    }

    void aTwinEarnsNoStars()
    {
        const SmallLibrary small;
        const LevelProgress twin =
            small.home.profile->progress().withTwins(*must(small.pack("more")->level(0)));
        QVERIFY(twin.isSolved && twin.own);
        QVERIFY(!twin.starred);
    }

    void theCachesAreUsedAndMayBeLost()
    {
        Desk desk;
        writeCollections(desk.path("big"), 30, 90);
        desk.import("big");
        completeIndex(desk.library());
        desk.library().rename(desk.summary.packs[0], "Renamed since");
        desk.home.profile->sync();
        const auto levelsKnown = [&] {
            Profile profile(desk.home.path(), {});
            completeIndex(profile.library());
            std::size_t levels = 0;
            for (const PackInfo& info : profile.library().packs())
                levels += profile.library().index().find(info)->size();
            return profile.library().find(desk.summary.packs[0])->title + ' ' + QString::number(levels);
        };
        for (const char* const cache : {"packs/levels.cache", "packs/list.cache"}) {
            const QByteArray whole = readFile(desk.home.path(cache));
            writeFile(desk.home.path(cache), whole.left(whole.size() / 2));
            QCOMPARE(levelsKnown(), "Renamed since 90");
        }
        // With the cache whole again, no copy is read.
        writeFile(desk.home.path("packs/" + desk.summary.packs[1] + ".pack"), "cut");
        QCOMPARE(levelsKnown(), "Renamed since 90");
    }
};

TERCET_TEST(BrowsingTest)

} // namespace browsingtest

#include "browsingtest.moc"
