#include "core/base/text.h"
#include "core/sokoban/keeperreach.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/otherhalf.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/positionrows.h"
#include "core/sokoban/run.h"
#include "tests/support/samples.h"

#include <map>
#include <set>

namespace sokobantoolstest {

using namespace tercet;
using namespace tercet::test;
using sokoban::KeeperReach;
using sokoban::OtherHalf;
using sokoban::reversePlay;
using SokobanGame = sokoban::Game;

namespace {

SokobanGame gameOf(const LevelPtr& level, std::string_view moves = "", Variant variant = Variant::plain)
{
    return dynamic_cast<const SokobanGame&>(*played(level, moves, variant).game);
}

Moves lurd(std::string_view text)
{
    return must(sokoban::readLurd(text, Variant::plain)).moves;
}

/// A crowded room without an outer wall.
LevelPtr randomRoom(Random& random, Size size, int walls, int boxes)
{
    Rows rows(size.height, std::string(size.width, '-'));
    for (const char symbol :
         '@' + std::string(walls, '#') + std::string(boxes, '$') + std::string(boxes, '.')) {
        Cell cell;
        do
            cell = {random.below(size.width), random.below(size.height)};
        while (rows[cell.y][cell.x] != '-');
        rows[cell.y][cell.x] = symbol;
    }
    const Result<LevelPtr> level = sokoban::mode().check({.rows = rows}, 1);
    return level ? *level : randomRoom(random, size, walls, boxes);
}

/// By single steps under the ordinary rules: where the keeper can get with the boxes as they are, while at
/// most `maxOut` of them are out of place.
std::set<Cell> reachByAllSteps(const SokobanGame& start, int maxOut)
{
    std::set<Cell> reach;
    std::set<Rows> seen{start.board()};
    for (std::vector<SokobanGame> open{start}; !open.empty();) {
        const SokobanGame game = std::move(open.back());
        open.pop_back();
        int out = 0;
        for (const Cell cell : game.layout().size())
            out += game.position().boxes[cell] && !start.position().boxes[cell] ? 1 : 0;
        if (out > maxOut || game.boxesPlaced() == game.layout().boxCount)
            continue;
        if (out == 0)
            reach.insert(game.position().keeper);
        for (const Move move : lurd(game.variant() == reversePlay ? "lurdLURD" : "lurd")) {
            if (SokobanGame next = game; next.play(move) && seen.insert(next.board()).second)
                open.push_back(std::move(next));
        }
    }
    return reach;
}

bool leadsThereAndRestoresTheBoxes(const SokobanGame& start, const Moves& moves, Cell to)
{
    SokobanGame game = start;
    return std::ranges::all_of(moves, [&](Move move) { return game.play(move) == move; }) &&
           game.position() == sokoban::Position{start.position().boxes, to};
}

/// Random moves that stop short of a win.
Record wander(const LevelPtr& level, Variant variant, Random& random)
{
    Record record{level, variant};
    SokobanGame game = gameOf(level, "", variant);
    const Moves steps = lurd("lurdLURDLURD");
    for (int tries = 0; tries < 150; ++tries) {
        const Move move = game.canJump() && random.below(4) == 0
                              ? sokoban::jumpMove({random.below(5) - 2, random.below(5) - 2})
                              : steps[random.below(12)];
        SokobanGame next = game;
        if (const Result<Move> made = next.play(move); made && next.status() == Status::Playing) {
            record.moves.push_back(*made);
            game = next;
        }
    }
    return record;
}

/// It starts where boxes have been pulled to from its goals.
LevelPtr solvableRoom(Random& random)
{
    const Replayed pulled = replay(wander(randomRoom(random, {5, 4}, 3, 2), reversePlay, random));
    const auto& game = dynamic_cast<const SokobanGame&>(*pulled.game);
    return game.counters().measured > 1
               ? must(sokoban::mode().check({.rows = positionRows(game.layout(), game.position())}, 1))
               : solvableRoom(random);
}

std::vector<sokoban::Position> positionsAfterPushes(const Record& record)
{
    std::vector<sokoban::Position> positions;
    SokobanGame game = gameOf(record.level, "", record.variant);
    for (const Move move : record.moves) {
        if (sokoban::unpack(must(game.play(move))).kind == sokoban::Step::Kind::Push)
            positions.push_back(game.position());
    }
    return positions;
}

/// The box in the door can be pushed into the right room, and back from there.
constexpr const char* door = "########\n#  #   #\n#@ $   #\n#  ##  #\n#. #####\n####";
constexpr const char* room = "#######\n#     #\n# $   #\n#   . #\n#@    #\n#######";

} // namespace

/// The rules behind the expert's tools.
class SokobanToolsTest : public QObject {
    Q_OBJECT

private slots:
    void goingThroughPutsEveryBoxBackAndMissesNoWayOfOneBox()
    {
        Random random(Seed{1});
        std::map<Variant, int> through;
        int needingSeveral = 0;
        for (int round = 0; round < 240; ++round) {
            const Variant variant = round % 3 == 0 ? reversePlay : Variant::plain;
            const SokobanGame game = gameOf(randomRoom(random, {6, 5}, 6, 4), "", variant);
            const KeeperReach reach(game);
            const std::set<Cell> byOne = reachByAllSteps(game, 1);
            for (const Cell cell : game.layout().size()) {
                const QByteArray place = (boardOf(game) + ' ' + textOf(cell).c_str()).toUtf8();
                const std::optional<Moves> path = reach.path(game.position().keeper, cell);
                QVERIFY2(path ? leadsThereAndRestoresTheBoxes(game, *path, cell) : !byOne.contains(cell),
                         place);
                QCOMPARE(reach.wayTo(cell) == KeeperReach::Way::Walk,
                         walkPath(game.layout(), game.position(), cell).has_value());
                through[variant] += reach.wayTo(cell) == KeeperReach::Way::Through ? 1 : 0;
                needingSeveral += path && !byOne.contains(cell) ? 1 : 0;
            }
        }
        QVERIFY(through[Variant::plain] > 0 && through[reversePlay] > 0 && needingSeveral > 0);
    }

    void aDoorIsFoundInTheLargestHall()
    {
        const SokobanGame game =
            gameOf(levelOf("256#|#@.247-#4-#|#249-#4-#|#249-$4-#|#249-#4-#|#249-6#|249(#254-#|)256#"));
        const Moves path = KeeperReach(game).path({1, 1}, {254, 1}).value();
        QVERIFY(leadsThereAndRestoresTheBoxes(game, path, {254, 1}));
    }

    void aFarDoorAmongThousandsOfBoxesIsFoundWhenAimedAt()
    {
        // Each box of the hall closes a niche, and cannot be moved out of it.
        const SokobanGame game = gameOf(levelOf("256#|#@.247-#4-#|#249-#4-#|#249-$4-#|#249-#4-#|#249-6#|"
                                                "60(#-120(#*)8-#|#-120(#-)#7-#|#-241#7-#|#249-#|)251#"));
        QCOMPARE(KeeperReach(game).wayTo({254, 1}), KeeperReach::Way::None);
        const Moves path = KeeperReach(game, Cell{254, 1}).path({1, 1}, {254, 1}).value();
        QVERIFY(leadsThereAndRestoresTheBoxes(game, path, {254, 1}));
    }

    void aChainOfDoorsIsOneWay()
    {
        const SokobanGame game = gameOf(levelOf("#40(5#)3#|#@-40(#4-)#|#--40($4-)#|#--40(#3-.)#|#40(5#)3#"));
        const Moves path = KeeperReach(game).path({1, 1}, {202, 1}).value();
        QVERIFY(leadsThereAndRestoresTheBoxes(game, path, {202, 1}));
    }

    void aReachHoldsWhileTheKeeperOnlyWalks()
    {
        const LevelPtr level = levelOf(door);
        const KeeperReach reach(gameOf(level));
        QVERIFY(reach.holdsFor(gameOf(level, "ur")));
        QVERIFY(!reach.holdsFor(gameOf(level, "rR")));
        // The boxes are as they were, but the keeper is on the other side.
        QVERIFY(!reach.holdsFor(gameOf(level, "rRRurrdLL")));
    }

    void gamesMeetExactlyWhereTheirPositionsAgreeAndThenWin()
    {
        Random random(Seed{2});
        int meetings = 0;
        int keptApart = 0;
        for (int round = 0; round < 400; ++round) {
            const LevelPtr level = solvableRoom(random);
            const Variant variant = round % 2 == 0 ? reversePlay : Variant::plain;
            const Record other = wander(level, variant == reversePlay ? Variant::plain : reversePlay, random);
            const std::vector<sokoban::Position> stops = positionsAfterPushes(other);
            const OtherHalf half(other);
            Record own{level, variant};
            SokobanGame game = gameOf(level, "", variant);
            for (const Move move : wander(level, variant, random).moves) {
                own.moves.push_back(must(game.play(move)));
                const auto hasItsBoxes = [&](const sokoban::Position& stop) {
                    return game.counters().measured > 0 && stop.boxes == game.position().boxes;
                };
                const auto agrees = [&](const sokoban::Position& stop) {
                    return hasItsBoxes(stop) && walkPath(game.layout(), game.position(), stop.keeper);
                };
                const std::optional<OtherHalf::Meeting> meeting = half.meetingWith(game);
                QCOMPARE(meeting.has_value(), std::ranges::any_of(stops, agrees));
                keptApart += !meeting && std::ranges::any_of(stops, hasItsBoxes) ? 1 : 0;
                if (!meeting)
                    continue;
                ++meetings;
                QCOMPARE(meeting->isAtItsEnd, agrees(stops.back()));
                Record whole = own;
                whole.moves.insert(whole.moves.end(), meeting->onward.begin(), meeting->onward.end());
                QVERIFY(replay(whole).wins() && replay(asScored(whole)).wins());
            }
        }
        QVERIFY2(meetings > 50 && keptApart > 0, qPrintable(QString("%1 %2").arg(meetings).arg(keptApart)));
    }

    void aRunIsRepeatedOnlyWholeAndAsItWasPlayed()
    {
        const SokobanGame game = gameOf(levelOf(room), "uu");
        const sokoban::RunFit pushes = sokoban::fitRun(game, lurd("R"), 9);
        QCOMPARE(pushes.moves, lurd("RRR"));
        QCOMPARE(pushes.failedStep, 1);
        // A walk does not become a push, nor a push a walk.
        QCOMPARE(sokoban::fitRun(game, lurd("udr"), 1).failedStep, 3);
        QCOMPARE(sokoban::fitRun(game, lurd("U"), 1).repeats, 0);
        QCOMPARE(sokoban::fitRun(game, lurd("RRurDuu"), 2).moves, lurd("RRurD"));
        QCOMPARE(sokoban::turnedRun(lurd("Rul"), {1}), lurd("Dru"));
        QCOMPARE(sokoban::turnedRun(lurd("Rul"), {0, true}), lurd("Lur"));
    }

    void aPositionKeepsItsFloorWhereWallsAreMissing()
    {
        const SokobanGame open = gameOf(levelOf("#####\n@$-.#\n#####"), "R");
        QCOMPARE(join(positionRows(open.layout(), open.position()), "|"),
                 "#######|#######|# @$.##|#######|#######");
        const SokobanGame closed = gameOf(levelOf(door), "rR");
        QCOMPARE(positionRows(closed.layout(), closed.position()), closed.board());
    }

    void deadSquaresDependOnTheDirectionOfPlay()
    {
        const sokoban::Layout layout = gameOf(levelOf(room)).layout();
        const auto drawn = [&](Variant variant) {
            const Grid<bool> dead = deadSquares(layout, variant);
            return join(rowsOf(layout.size(), [&](Cell cell) { return dead[cell] ? 'x' : '-'; }), "|");
        };
        QCOMPARE(drawn(Variant::plain), "-------|-xxxxx-|-x---x-|-x---x-|-xxxxx-|-------");
        QCOMPARE(drawn(reversePlay), "-------|-------|-------|-------|-------|-------");
    }
};

TERCET_TEST(SokobanToolsTest)

} // namespace sokobantoolstest

#include "sokobantoolstest.moc"
