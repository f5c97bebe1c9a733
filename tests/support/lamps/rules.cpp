#include "tests/support/lamps/rules.h"

#include "core/base/text.h"
#include "core/game/record.h"
#include "core/game/tileboard.h"

#include <algorithm>

namespace tercet::lamps {
namespace {

constexpr int maxSide = 4;
constexpr std::string_view signature = "LAMPS\n";

constexpr Measure flips{.kind = Measure::Kind::Cost,
                        .key = "flips",
                        .unit = "flip",
                        .units = "flips",
                        .heading = phrase("Lamps", "Flips"),
                        .result = phrase("Lamps", "%1, %2 flips"),
                        .best = phrase("Lamps", "fewest flips")};

class LampsGame final : public Game {
public:
    LampsGame(Rows rows, Variant variant)
        : m_rows(std::move(rows)),
          m_unwanted(variant == dawnPlay ? "0" : "1")
    {
    }

    Result<Move> play(Move move) override
    {
        const Cell clicked = cellOf(move);
        if (status() != Status::Playing)
            return fail(ErrorCode::GameOver);
        if (!sizeOf(m_rows).contains(clicked))
            return fail(ErrorCode::OffBoard, textOf(clicked));
        for (const Cell cell : sizeOf(m_rows)) {
            if (cell == clicked || directionBetween(cell, clicked)) {
                m_rows[cell.y][cell.x] = m_rows[cell.y][cell.x] == '1' ? '0' : '1';
                ++m_counters.measured;
            }
        }
        ++m_counters.moves;
        return move;
    }

    [[nodiscard]] Status status() const override
    {
        return hasAny(join(m_rows, ""), m_unwanted) ? Status::Playing : Status::Won;
    }
    [[nodiscard]] Counters counters() const override { return m_counters; }
    [[nodiscard]] Rows board() const override { return m_rows; }
    [[nodiscard]] Json::Object details() const override { return {}; }
    [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<LampsGame>(*this); }

private:
    Rows m_rows;
    std::string_view m_unwanted;
    Counters m_counters;
};

class LampsLevel final : public Level {
public:
    using Level::Level;

    [[nodiscard]] std::string canonicalText() const override { return "lamps\n" + join(draft().rows, "\n"); }
    [[nodiscard]] std::unique_ptr<Game> start(Seed /*seed*/, Variant variant) const override
    {
        return std::make_unique<LampsGame>(draft().rows, variant);
    }
    [[nodiscard]] std::optional<int> stars(const Counters& /*win*/) const override { return std::nullopt; }
};

class LampsMode final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "lamps"; }
    [[nodiscard]] int rulesVersion() const override { return 1; }
    [[nodiscard]] const Measure& measure() const override { return flips; }
    [[nodiscard]] std::vector<Variant> variants() const override { return {Variant::plain, dawnPlay}; }

    [[nodiscard]] Result<LevelPtr> check(const Draft& draft, int rulesVersion) const override
    {
        return checkRectangle(draft.rows, maxSide, "").map([&](Size /*size*/) -> LevelPtr {
            return std::make_shared<LampsLevel>(*this, rulesVersion, draft);
        });
    }

    [[nodiscard]] Result<MoveText> readMoves(std::string_view text, Variant /*variant*/) const override
    {
        return readWords(text, "1,2",
                         [](std::string_view word) { return readCellMove(word, CellNotation::Cell); });
    }

    [[nodiscard]] std::string writeMoves(std::span<const Move> moves, Variant /*variant*/) const override
    {
        return join(cellMoveTexts(moves, CellNotation::Cell), " ");
    }
};

/// The order of clicks does not matter and a second click undoes the first, so it tries every set of lamps.
class LampsSolver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed seed, const Budget& /*budget*/) const override
    {
        const Size size = sizeOf(level->draft().rows);
        for (unsigned set = 0; set < 1U << size.area(); ++set) {
            Moves moves;
            for (const Cell cell : size) {
                if (((set >> ((cell.y * size.width) + cell.x)) & 1U) != 0)
                    moves.push_back(cellMove(cell));
            }
            if (replay({level, Variant::plain, seed, moves}).wins())
                return {Answer::Verdict::Solved, moves};
        }
        return {Answer::Verdict::Unsolvable};
    }
};

/// After the signature, a level is a line with "/" between its rows.
PackReading readLamps(std::string_view text, const ReadHints& /*hints*/)
{
    Pack pack{&mode()};
    LineReader lines(text.substr(signature.size()));
    while (const std::optional<std::string_view> line = lines.next()) {
        Rows rows(1);
        for (const char symbol : *line)
            symbol == '/' ? rows.push_back({}) : rows.back().push_back(symbol);
        if (!line->empty())
            pack.levels.push_back({.rows = rows});
    }
    return {pack};
}

std::string writeLamps(const Pack& pack, std::string_view /*ending*/, Warnings& /*warnings*/)
{
    std::string text(signature);
    for (const Draft& draft : pack.levels)
        text += join(draft.rows, "/") + '\n';
    return text;
}

} // namespace

const Mode& mode()
{
    static const LampsMode instance;
    return instance;
}

ModeDescriptor descriptor()
{
    static const LampsSolver solver;
    return {.rules = mode(),
            .solvers = {.solver = &solver},
            .readers = {{.read = readLamps,
                         .hasSignature = [](std::string_view text) { return text.starts_with(signature); }}},
            .writers = {{.ending = ".lamps", .write = writeLamps}}};
}

} // namespace tercet::lamps
