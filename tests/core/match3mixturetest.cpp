#include "app/files/qttext.h"
#include "core/catalog/way.h"
#include "core/game/history.h"
#include "core/match3/elements/element.h"
#include "core/match3/elements/geodes.h"
#include "core/match3/mode.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/puzzlesearch.h"
#include "core/match3/solver/strongbot.h"
#include "tests/support/gemevents.h"
#include "tests/support/gems.h"

#include <map>

namespace match3mixturetest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::match3;
using Kind = Piece::Kind;
using MixedLevel = std::shared_ptr<const match3::Level>;

namespace {

/// Draws boards with any elements thrown together, however little sense they make.
class Mixer {
public:
    /// The next that is playable.
    MixedLevel level()
    {
        for (;;) {
            if (const Result<LevelPtr> checked = mode().check(draft(), mechanicsRulesVersion))
                return std::dynamic_pointer_cast<const match3::Level>(*checked);
        }
    }

private:
    bool isOneIn(int count) { return m_random.below(count) == 0; }
    Cell anyCell() { return {m_random.below(m_size.width), m_random.below(m_size.height)}; }
    char anyOf(std::string_view symbols) { return symbols[m_random.below(static_cast<int>(symbols.size()))]; }

    /// Each cell that has a gem gets one of `symbols`, once in `rarity` times.
    Rows sprinkled(const Rows& tiles, std::string_view symbols, int rarity)
    {
        return rowsOf(m_size, [&](Cell cell) {
            return tiles[cell.y][cell.x] == '?' && isOneIn(rarity) ? anyOf(symbols) : '.';
        });
    }

    void fill(Rows& rows, Cell corner, Size size, char symbol) const
    {
        for (const Cell offset : size) {
            if (const Cell cell = corner + offset; m_size.contains(cell))
                rows[cell.y][cell.x] = symbol;
        }
    }

    void addTerrain(Draft& draft)
    {
        const Rows blank(m_size.height, std::string(m_size.width, '.'));
        Rows gravity = blank;
        Rows portals = blank;
        Rows belts = blank;
        Rows dispensers = blank;
        for (int i = m_random.below(4); i > 0; --i)
            fill(gravity, anyCell(), {1 + m_random.below(9), 1 + m_random.below(9)}, anyOf(arrowSymbols));
        for (int i = m_random.below(4); i > 0; --i) {
            for (const char first : {'A', 'a'})
                fill(portals, anyCell(), {1, 1}, static_cast<char>(first + i));
        }
        if (const Cell corner = anyCell(); isOneIn(4)) {
            for (const Cell offset : Size{2, 2})
                fill(belts, corner + offset, {1, 1}, ">v^<"[offset.x + (2 * offset.y)]);
        } else if (isOneIn(2)) {
            fill(belts, corner, {2 + m_random.below(6), 1}, anyOf("<>"));
        }
        for (int i = m_random.below(4); i > 0; --i)
            fill(dispensers, {anyCell().x, 0}, {1, 1}, anyOf("ik-|wf*bo"));
        draft.fields.insert(draft.fields.end(),
                            {{"gravity", gravity},
                             {"portals", portals},
                             {"conveyors", belts},
                             {"dispensers", dispensers},
                             {"walls", sprinkled(draft.rows, "|_J", 4 + m_random.below(30))}});
    }

    Draft draft()
    {
        m_size = {4 + m_random.below(6), 4 + m_random.below(6)};
        const int rarity = 5 + m_random.below(12);
        Draft draft{.rows =
                        rowsOf(m_size, [&](Cell) { return isOneIn(rarity) ? anyOf("##abm*iooAB") : '?'; })};
        if (isOneIn(2))
            fill(draft.rows, anyCell(), {1 + m_random.below(3), 2}, 'G');
        const Rows marks = sprinkled(draft.rows, "-|wfxkkk", rarity);
        Rows bombs = sprinkled(draft.rows, "5ak", 6 * rarity);
        for (const Cell cell : m_size)
            bombs[cell.y][cell.x] = marks[cell.y][cell.x] == '.' ? bombs[cell.y][cell.x] : '.';
        std::vector<std::string> specials{"striped", "wrapped", "rainbow", "flyer"};
        m_random.shuffle(specials);
        specials.resize(m_random.below(5));
        draft.fields = {
            {"marks", marks},
            {"bombs", bombs},
            {"ice", sprinkled(draft.rows, "12", rarity)},
            {"paint", sprinkled(draft.rows, "p", rarity)},
            {"colors", 3 + m_random.below(4)},
            {"specials", specials},
            {"moves", 15},
            {"reload", 1 + m_random.below(3)},
            {"cascade", 1 + m_random.below(30)},
            {"goals", Json::List{Json::Object{{"items", 1 + m_random.below(3)}, {"score", 500}}}}};
        addTerrain(draft);
        return draft;
    }

    Random m_random{Seed{16}};
    Size m_size;
};

/// Sums over the waves of an action.
template <typename Amount>
int sumOver(const Events& events, Amount amount)
{
    int total = 0;
    for (const auto* const waves : {&events.waves, &events.conveyorWaves, &events.finale}) {
        for (const Wave& wave : *waves)
            total += static_cast<int>(amount(wave));
    }
    return total;
}

int spawned(const Events& events, Kind kind)
{
    return sumOver(events, [kind](const Wave& wave) {
        std::ptrdiff_t count = 0;
        for (const Fall& fall : wave.falls)
            count +=
                std::ranges::count(fall.spawns, kind, [](const Spawn& spawn) { return spawn.piece.kind; });
        return count;
    });
}

/// Whether a piece could still fall or slide, a source has room, or an item waits at an exit.
bool isUnsettled(const Board& board)
{
    const FallGraph& falls = board.terrain().falls;
    for (const Cell cell : board.size()) {
        const std::optional<Cell> next = falls.next(cell);
        if ((next && board[cell].isLoose() && board[*next].isEmpty()) ||
            (falls.isSource(cell) && board[cell].isEmpty()) ||
            (falls.isExit(cell) && board[cell].is(Kind::Item)))
            return true;
    }
    return std::ranges::any_of(
        falls.slides(), [&](Shift step) { return board[step.from].isLoose() && board[step.to].isEmpty(); });
}

/// What is wrong with the pieces that came and went, or nothing.
QString imbalance(const match3::Game& before, const match3::Game& after, const Events& events)
{
    const auto gone = [&](Kind kind) {
        return before.tiles().count(kind) + spawned(events, kind) - after.tiles().count(kind);
    };
    if (gone(Kind::Item) != after.tally().delivered - before.tally().delivered)
        return "items";
    if (gone(Kind::Bomb) != after.tally().bombsDefused - before.tally().bombsDefused)
        return "bombs";
    if (gone(Kind::Stone) != after.tally().stonesCleared - before.tally().stonesCleared)
        return "stones";
    if (const Goal locks{Goal::Kind::Locks};
        after.remaining(locks) != std::max<Score>(0, before.remaining(locks) - gone(Kind::Key)))
        return "keys";
    for (const Cell cell : before.tiles().size()) {
        const Tile was = before.tiles()[cell];
        const Tile is = after.tiles()[cell];
        if (was.isHole() != is.isHole() || (was.floor.isPainted && !is.floor.isPainted) ||
            is.floor.ice > was.floor.ice)
            return "floor";
        if (!is.is(Kind::Geode))
            continue;
        const GeodeSpan span = geodeAt(after.tiles(), cell);
        if (span.size != geodeAt(before.tiles(), cell).size || is.piece != after.tiles()[span.corner].piece)
            return "geode";
    }
    return {};
}

Action anyAction(const match3::Game& game, Random& random)
{
    const Moves legal = game.legalMoves();
    const Size size = game.tiles().size();
    if (random.below(8) == 0)
        return {boosterKinds[random.below(3)],
                {random.below(size.width), random.below(size.height)},
                Direction::Down};
    return unpack(legal[random.below(static_cast<int>(legal.size()))]);
}

/// The fewest swaps that win, by trying every game.
std::optional<int> fewestSwaps(const match3::Game& game)
{
    std::optional<int> fewest = game.status() == Status::Won ? std::optional(0) : std::nullopt;
    for (const Move move : game.legalMoves()) {
        match3::Game next = game;
        must(next.play(move));
        if (const std::optional<int> rest = fewestSwaps(next))
            fewest = std::min(*rest + 1, fewest.value_or(*rest + 1));
    }
    return fewest;
}

} // namespace

/// What holds for all elements together, on random boards.
class Match3MixtureTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveSettlesAndNothingVanishesOrDoubles()
    {
        Mixer mixer;
        Random random(defaultSeed);
        std::map<std::string_view, int> movesWith;
        for (std::uint32_t round = 0; round < 400; ++round) {
            const MixedLevel level = mixer.level();
            const QByteArray text = QByteArray::fromStdString(level->canonicalText());
            for (match3::Game game(level, Seed{round}, Variant::plain); game.status() == Status::Playing;) {
                QVERIFY2(game.legalMoves() == swapsByTrying(game) && !game.legalMoves().empty(), text);
                const match3::Game before = game;
                const Result<Events> events = game.act(anyAction(game, random));
                Board board = before.tiles();
                QVERIFY2(applyEvents(board, events.value_or(Events{})) && board == game.tiles(), text);
                if (!events)
                    continue;
                QVERIFY2(!isUnsettled(board) && !hasReadyMatch(board, game.setup().specials.flyer), text);
                QCOMPARE(imbalance(before, game, *events), QString());
                QCOMPARE(game.tally().score - before.tally().score,
                         sumOver(*events, [](const Wave& wave) { return wave.points; }));
                for (const Element* const element : game.setup().elements)
                    ++movesWith[element->name];
            }
        }
        for (const Element* const element : elements())
            QVERIFY2(element->name == "puzzle" || movesWith[element->name] > 500, element->name.data());
    }

    void undoIsExactAndAReplayEndsAsItsGameDid()
    {
        Mixer mixer;
        Random random(defaultSeed);
        for (std::uint32_t round = 0; round < 60; ++round) {
            const MixedLevel level = mixer.level();
            History history(level, Variant::plain, Seed{round});
            const auto game = [&]() -> const match3::Game& {
                return dynamic_cast<const match3::Game&>(history.game());
            };
            std::vector<std::string> positions{game().positionKey()};
            while (game().status() == Status::Playing) {
                if (history.play(Moves{pack(anyAction(game(), random))}))
                    positions.push_back(game().positionKey());
            }
            const Replayed shared = replay(must(readWay(writeWay(history.record(), {}))).record);
            QCOMPARE(dynamic_cast<const match3::Game&>(*shared.game).positionKey(), positions.back());
            for (; positions.size() > 1; positions.pop_back()) {
                history.seek(history.cursor() - 1);
                QCOMPARE(game().positionKey(), positions[positions.size() - 2]);
            }
        }
    }

    void aBotCanOverlookAnyElementOfAnyBoard()
    {
        Mixer mixer;
        Random random(defaultSeed);
        for (int round = 0; round < 40; ++round) {
            const match3::Game game(mixer.level(), defaultSeed, Variant::plain);
            for (const Element* const element : game.setup().elements)
                QCOMPARE(std::ranges::count(game.legalMoves(), chooseCasuallyWithout(*element, game, random)),
                         1);
        }
    }

    void thePuzzleSearchAgreesWithTryingEveryGame()
    {
        Random random(Seed{3});
        std::array<int, 2> seen{};
        while (std::ranges::min(seen) < 40) {
            const Draft draft{.rows = rowsOf({4, 4}, [&](Cell) { return digitOf(colorAt(random.below(3))); }),
                              .fields = {{"refill", false},
                                         {"colors", 3},
                                         {"moves", 4},
                                         {"goals", Json::List{Json::Object{{"collect", 5}, {"color", 0}},
                                                              Json::Object{{"collect", 3}, {"color", 1}}}}}};
            const Result<LevelPtr> level = mode().check(draft, mechanicsRulesVersion);
            if (!level)
                continue;
            match3::Game game(std::dynamic_pointer_cast<const match3::Level>(*level), defaultSeed,
                              Variant::plain);
            const std::optional<int> fewest = fewestSwaps(game);
            const Answer answer = solvePuzzle(game, {});
            ++seen[fewest ? 1 : 0];
            QCOMPARE(answer.verdict, fewest ? Answer::Verdict::Solved : Answer::Verdict::Unsolvable);
            QCOMPARE(std::ssize(answer.moves), fewest.value_or(0));
            QCOMPARE(solvePuzzle(game, {.work = 1}).verdict, Answer::Verdict::GaveUp);
            // Following the hints wins as quickly.
            if (fewest) {
                QCOMPARE(std::ssize(playOut(game, chooseStrongly, random, 4)), *fewest);
                QCOMPARE(game.status(), Status::Won);
            }
        }
    }
};

TERCET_TEST(Match3MixtureTest)

} // namespace match3mixturetest

#include "match3mixturetest.moc"
