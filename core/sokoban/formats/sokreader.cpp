#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/record.h"
#include "core/sokoban/formats/movelines.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/formats/sokboards.h"
#include "core/sokoban/formats/sokmargins.h"
#include "core/sokoban/formats/soktitles.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

// The last step in reading SOK and XSB text: deciding to which level, or to the pack, the text and the moves
// between the boards belong.
namespace tercet::sokoban {
namespace {

using Kind = SokLine::Kind;

/// A line of l, u, r and d that is no longer than this may be a word. Longer ones are always moves.
constexpr std::size_t maxLurdWordLength = 8;

void addNote(std::string& notes, const SokLine& line)
{
    std::string_view text = line.text();
    if (line.kind == Kind::Text) {
        const std::optional<KeyLine> key = keyOf(text);
        text = key && key->key == "comment" ? key->value : withoutSemicolon(text);
    }
    if (!notes.empty() || !text.empty())
        notes.append(text).append("\n");
}

void finishNotes(std::string& notes)
{
    notes.resize(trimmedRight(notes).size());
}

void readHeader(LineRange lines, About& about)
{
    for (const SokLine& line : lines) {
        const std::optional<KeyLine> key = keyIn(line);
        if (key && about.title.empty() &&
            (namesCollection(key->key) || key->key == "title" || key->key == "name"))
            about.title = key->value;
        else if (key && about.author.empty() && key->key == "author")
            about.author = key->value;
        else
            addNote(about.notes, line);
    }
    // Many collections open with their name, alone and marked with a semicolon.
    if (about.title.empty() && !lines.empty() && lines[0].text().starts_with(';') && !keyIn(lines[0]) &&
        mayBeTitle(lines[0]) && (lines.size() == 1 || lines[1].kind == Kind::Blank)) {
        about.title = withoutSemicolon(lines[0].text());
        about.notes.erase(
            0, std::min(about.notes.find_first_not_of('\n', about.title.size()), about.notes.size()));
    }
    finishNotes(about.notes);
}

/// Reads what stands between one board and the next.
class SectionReader {
public:
    SectionReader(Draft& draft, Allowance& memory, Allowance& effort, Warnings& warnings)
        : m_draft(&draft),
          m_memory(&memory),
          m_effort(&effort),
          m_warnings(&warnings)
    {
    }

    /// `heading` stood above the board. Returns the next board's, if a board follows.
    Heading read(const Heading& heading, LineRange lines, const TitleStyle& style, bool boardFollows)
    {
        m_draft->about.title = style.hasTitleLinesBelow ? takeTitleBelow(lines) : heading.title;
        addWords(heading.details);
        m_titled = false;
        std::size_t wordsStart = 0;
        for (std::size_t i = 0; i < lines.size() && !m_memory->isSpent();) {
            const std::size_t count = movesAt(lines, i, boardFollows);
            if (count == 0) {
                ++i;
                continue;
            }
            addGame(lines.subspan(wordsStart, i - wordsStart), lines.subspan(i, count));
            wordsStart = i += count;
        }
        if (m_memory->isSpent())
            return {};
        LineRange words = lines.subspan(wordsStart);
        Heading next = boardFollows ? takeHeading(words, style, false) : Heading();
        addWords(words);
        finishNotes(m_draft->about.notes);
        for (StoredGame& game : m_draft->games)
            finishNotes(game.notes);
        return next;
    }

private:
    static bool isMoves(const SokLine& line)
    {
        return line.kind == Kind::Text &&
               (looksLikeLurd(movesOfLine(line.text())) || trimmed(line.text()) == "[]");
    }

    static bool continuesMoves(const SokLine& line)
    {
        return line.kind == Kind::Text && goesOnWithMoves(line.text());
    }

    static std::optional<HeadedMoves> inlineMoves(const SokLine& line)
    {
        return line.kind == Kind::Text ? headedMovesIn(withoutSemicolon(line.text())) : std::nullopt;
    }

    /// How many lines of moves start at line `i`.
    [[nodiscard]] std::size_t movesAt(LineRange lines, std::size_t i, bool boardFollows) const
    {
        const bool headed = i > 0 && lines[i - 1].kind == Kind::Text && promisesWin(lines[i - 1].text());
        if (!isMoves(lines[i]) && !inlineMoves(lines[i]) && !(headed && continuesMoves(lines[i])))
            return 0;
        std::size_t end = i + 1;
        while (end < lines.size() && continuesMoves(lines[end]))
            ++end;

        // "Dull" and "Lulu" are fine titles. A short line where a title belongs is one, unless it wins.
        const bool whereTitleBelongs = boardFollows && end == i + 1 &&
                                       (i == 0 || lines[i - 1].kind == Kind::Blank) &&
                                       withoutTrailingBlanks(lines.subspan(end)).empty();
        if (whereTitleBelongs && !inlineMoves(lines[i]) &&
            trimmed(lines[i].text()).size() <= maxLurdWordLength && !wins(lines[i].text()))
            return 0;
        return end - i;
    }

    [[nodiscard]] bool wins(std::string_view moves) const
    {
        for (const std::string& row : m_draft->rows)
            m_effort->take(effortToExpand(row));
        if (!m_effort->take(effortToExpand(moves)))
            return false;
        const Result<LevelPtr> level = mode().checkCounted(*m_draft, 1, *m_effort);
        if (!level)
            return false;
        const Replayed replayed =
            importGame(*level, {.moves = std::string(moves), .variant = variantOfLurd(moves)}, AfterWin::Cut,
                       m_effort->left())
                .replayed;
        m_effort->take(replayed.game->effort());
        return replayed.wins();
    }

    void addGame(LineRange words, LineRange moves)
    {
        StoredGame game{.line = moves.front().number};
        const LineRange heading = withoutTrailingBlanks(words);
        if (const std::optional<HeadedMoves> first = inlineMoves(moves.front())) {
            game.title = first->heading;
            game.moves = first->moves;
            moves = moves.subspan(1);
        } else if (!heading.empty() && mayBeTitle(heading.back()) && promisesWin(heading.back().text())) {
            game.title = withoutSemicolon(heading.back().text());
            words = heading.first(heading.size() - 1);
        } else {
            game.title = takeTitle(words);
        }
        game.title = std::string(withoutColon(game.title));
        for (const SokLine& line : moves)
            game.moves += movesOfLine(line.text());
        if (std::optional<std::string> usual = withCountsBeforeSteps(game.moves);
            usual && m_memory->take(2 * sizeof(Error))) {
            game.moves = std::move(*usual);
            m_warnings->push_back(makeError(ErrorCode::CountsAfterSteps).at({.line = game.line}));
        }
        game.claim = promisesWin(game.title) ? StoredGame::Claim::Solution : StoredGame::Claim::SavedGame;
        if (constexpr std::string_view start = "Snapshot (";
            game.title.starts_with(start) && game.title.ends_with(')'))
            game.title = game.title.substr(start.size(), game.title.size() - start.size() - 1);
        game.variant = variantOfLurd(game.moves);
        addWords(words);
        // A list that grows holds its items twice for a moment.
        if (m_memory->take(2 * sizeof(StoredGame)))
            m_draft->games.push_back(std::move(game));
    }

    void addWords(LineRange words)
    {
        About& about = m_draft->about;
        for (const SokLine& line : words) {
            const std::optional<KeyLine> key = keyIn(line);
            if (key && key->key == "title" && !m_titled) {
                m_titled = true;
                if (!key->value.empty())
                    about.title = key->value;
            } else if (key && key->key == "solution name" && !key->value.empty() && !m_draft->games.empty()) {
                m_draft->games.back().title = key->value;
            } else if (key && key->key == "author" && about.author.empty() && m_draft->games.empty()) {
                about.author = key->value;
            } else {
                addNote(m_draft->games.empty() ? about.notes : m_draft->games.back().notes, line);
            }
        }
    }

    Draft* m_draft;
    Allowance* m_memory;
    Allowance* m_effort;
    Warnings* m_warnings;
    bool m_titled = false;
};

/// The lines before the first board, between the boards, and after the last.
std::vector<LineRange> sectionsAround(const std::vector<SokLine>& lines, const std::vector<LineSpan>& boards)
{
    std::vector<LineRange> sections;
    std::size_t first = 0;
    for (const LineSpan board : boards) {
        sections.push_back(LineRange(lines).subspan(first, board.first - first));
        first = board.last;
    }
    sections.push_back(LineRange(lines).subspan(first));
    return sections;
}

/// `edited` keeps the rows that are not as they stand in the text.
std::vector<SokLine> linesOfSok(std::string_view text, const SokDialect& dialect,
                                std::deque<std::string>& edited, Allowance& memory, Allowance& effort)
{
    std::vector<SokLine> lines = classifyLines(text, memory, dialect.rowLines);
    if (dialect.readerVersion > 1 && dialect.rowLines.empty())
        mendMargins(lines, edited, memory, effort);
    return lines;
}

/// Why a text is refused whose lines are too many to look at: it has too many levels or too tall a board, or
/// else `otherwise`.
Error reasonToRefuse(std::string_view text, const Error& otherwise)
{
    static constexpr ByteSet keepers("@+");
    int levels = 0;
    int rows = 0;
    bool hasKeeper = false;
    for (LineReader reader(text); const std::optional<std::string_view> line = reader.next();) {
        const bool isRow = !line->empty() && looksLikeRow(*line);
        levels += isRow && !hasKeeper && keepers.anyIn(*line) ? 1 : 0;
        hasKeeper = isRow && (hasKeeper || keepers.anyIn(*line));
        rows = isRow ? rows + 1 : 0;
        if (levels > limits::levels)
            return makeError(ErrorCode::TooManyLevels, limits::levels);
        if (rows > limits::items)
            return makeError(ErrorCode::BoardTooLarge, limits::sokobanSide)
                .at({.line = reader.number() - limits::items});
    }
    return otherwise;
}

void warnOfGuesses(LineRange board, int level, Warnings& warnings)
{
    if (const auto blank =
            std::ranges::find_if(board, [](const SokLine& row) { return row.kind == Kind::Blank; });
        blank != board.end())
        warnings.push_back(
            makeError(ErrorCode::BlankLineInBoard).at({.level = level, .line = blank->number}));
    // Tabs that indent all rows alike leave no doubt.
    const std::string_view indent = board[0].text().substr(0, board[0].text().rfind('\t') + 1);
    const auto tabbed = std::ranges::find_if(board, [&](const SokLine& row) {
        return !row.text().starts_with(indent) || hasAny(row.text().substr(indent.size()), "\t") ||
               !trimmed(indent).empty();
    });
    if (tabbed != board.end())
        warnings.push_back(makeError(ErrorCode::TabInBoard).at({.level = level, .line = tabbed->number}));
}

} // namespace

Result<Pack> readSok(std::string_view text, Warnings& warnings, const SokDialect& dialect)
{
    if (!hasAny(text, "#@+"))
        return fail(ErrorCode::NoLevels);
    const Error tooMuchMemory = makeError(ErrorCode::TooMuchMemory, limits::readingMegabytes);
    Allowance memory = memoryToRead(text);
    Allowance effort(limits::boardFindingEffort * millionSteps);
    std::deque<std::string> edited;
    const std::vector<SokLine> lines = linesOfSok(text, dialect, edited, memory, effort);
    if (memory.isSpent())
        return fail(reasonToRefuse(text, tooMuchMemory));
    const Result<std::vector<LineSpan>> boards = findBoards(lines, effort);
    if (!boards)
        return fail(reasonToRefuse(text, boards.error()));
    if (boards->empty())
        return fail(ErrorCode::NoLevels);

    if (!memory.take(std::ssize(*boards) * std::int64_t{sizeof(Draft)}))
        return fail(tooMuchMemory);

    Pack pack{.mode = &mode()};
    const std::vector<LineRange> sections = sectionsAround(lines, *boards);
    const TitleStyle style = titleStyleOf(sections);
    LineRange header = sections.front();
    Heading heading = takeHeading(header, style, true);
    readHeader(header, pack.about);

    pack.levels.reserve(boards->size());
    for (std::size_t i = 0; i < boards->size(); ++i) {
        const LineSpan board = (*boards)[i];
        if (board.last - board.first > limits::items)
            return fail(makeError(ErrorCode::BoardTooLarge, limits::sokobanSide),
                        {.line = lines[board.first].number});
        Draft& draft =
            pack.levels.emplace_back(Draft{.rows = rowsIn(lines, board), .line = lines[board.first].number});
        warnOfGuesses(LineRange(lines).subspan(board.first, board.last - board.first), pack.size(), warnings);
        heading = SectionReader(draft, memory, effort, warnings)
                      .read(heading, sections[i + 1], style, i + 1 < boards->size());
        if (memory.isSpent())
            return fail(tooMuchMemory);
        if (effort.isSpent())
            return fail(ErrorCode::BoardsTangled, limits::boardFindingEffort);
    }
    // With one board, the keys above it may be its own as well as the file's.
    if (About& only = pack.levels.front().about; pack.size() == 1 && only.title.empty()) {
        for (const SokLine& line : header) {
            if (const std::optional<KeyLine> key = keyIn(line); key && key->key == "title")
                only.title = key->value;
        }
    }
    return pack;
}

int countSokBoards(std::string_view text)
{
    Allowance memory = memoryToRead(text);
    Allowance effort(limits::boardFindingEffort * millionSteps);
    std::deque<std::string> edited;
    const Result<std::vector<LineSpan>> boards =
        findBoards(linesOfSok(text, {}, edited, memory, effort), effort);
    return boards ? static_cast<int>(boards->size()) : 0;
}

} // namespace tercet::sokoban
