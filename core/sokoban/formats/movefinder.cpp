#include "core/sokoban/formats/movefinder.h"

#include "core/base/byteset.h"
#include "core/base/text.h"
#include "core/sokoban/formats/movelines.h"
#include "core/sokoban/formats/soktitles.h"
#include "core/sokoban/lurd.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tercet::sokoban {
namespace {

/// A line of moves that is this long has been wrapped, so whatever could be moves goes on from it.
constexpr std::size_t minWrappedLength = 30;
/// Within a sentence, fewer steps than the first are never moves, and fewer than the second only if their
/// capitals or counts are unlike a word's.
constexpr int minStepsInProse = 3;
constexpr int minWordlikeSteps = 5;
/// A longer line above moves is a sentence, and not their title.
constexpr std::size_t maxTitleBytes = 120;

int stepsIn(std::string_view text)
{
    return static_cast<int>(std::ranges::count_if(text, [](char c) { return directionOf(c).has_value(); }));
}

/// Whether it is one of the words, names and abbreviations that l, u, r and d can spell.
bool spellsWord(std::string_view token)
{
    static constexpr auto words = std::to_array<std::string_view>(
        {"dull", "lull", "dud", "rudd", "ruud", "lulu", "dudu", "urdu", "uluru", "url",
         "lurd", "dll",  "ddr", "dru",  "dur",  "durr", "lud",  "ludd", "lul",   "dr",
         "du",   "lu",   "ru",  "ur",   "rd",   "3rd",  "2d",   "3d"});
    const bool hasWordCase = hasOnly(token.substr(1), "lurd") || !hasAny(token, "lurd");
    return token.size() <= minWordlikeSteps && hasWordCase && std::ranges::count(words, lowered(token)) > 0;
}

/// The runs of letters, digits and the marks of LURD.
std::vector<std::string_view> tokensOfProse(std::string_view line)
{
    static constexpr ByteSet marks("()[]*");
    const auto isInToken = [](char c) { return isLetter(c) || isDigit(c) || marks.has(c); };
    std::vector<std::string_view> tokens;
    for (auto first = line.begin(); (first = std::find_if(first, line.end(), isInToken)) != line.end();) {
        const auto last = std::find_if_not(first, line.end(), isInToken);
        tokens.emplace_back(first, last);
        first = last;
    }
    return tokens;
}

/// Without the brackets that are the sentence's.
std::string_view withoutStrayBrackets(std::string_view moves)
{
    auto excess = std::ranges::count(moves, '(') - std::ranges::count(moves, ')');
    for (; excess > 0 && moves.starts_with('('); --excess)
        moves.remove_prefix(1);
    for (; excess < 0 && moves.ends_with(')'); ++excess)
        moves.remove_suffix(1);
    // "uRR(3/2)" has been cut at the slash.
    return excess > 0 && moves.size() > 1 && stepsIn(moves.substr(moves.rfind('('))) == 0
               ? moves.substr(0, moves.rfind('('))
               : moves;
}

bool isSurelyMoves(std::string_view token, bool isAnnounced)
{
    if (!looksLikeLurd(token) || spellsWord(token))
        return false;
    const bool isUnlikeWord = (hasAny(token.substr(1), "LURD") && hasAny(token, "lurd")) ||
                              (hasAny(token, "0123456789") && hasAny(token, "lurLUR"));
    return stepsIn(token) >= (isUnlikeWord || isAnnounced ? minStepsInProse : minWordlikeSteps);
}

/// Moves in a line that also holds words. Groups of them may have spaces between.
std::vector<std::string_view> movesInProse(std::string_view line)
{
    const bool isAnnounced = announcesMoves(line);
    const std::vector<std::string_view> tokens = tokensOfProse(line);
    const auto joins = [&](std::size_t i) {
        return i < tokens.size() && looksLikeLurd(tokens[i]) &&
               tokens[i].data() == tokens[i - 1].data() + tokens[i - 1].size() + 1 &&
               tokens[i].data()[-1] == ' ';
    };
    std::vector<std::string_view> runs;
    for (std::size_t i = 0; i < tokens.size();) {
        std::size_t first = i++;
        while (looksLikeLurd(tokens[first]) && joins(i))
            ++i;
        std::size_t last = i;
        if (std::ranges::none_of(std::span(tokens).subspan(first, last - first),
                                 [&](std::string_view token) { return isSurelyMoves(token, isAnnounced); }))
            continue;
        while (spellsWord(tokens[first]))
            ++first;
        while (spellsWord(tokens[last - 1]))
            --last;
        runs.push_back(
            withoutStrayBrackets({tokens[first].data(), tokens[last - 1].data() + tokens[last - 1].size()}));
    }
    return runs;
}

/// The moves of a line that holds nothing else, but for commas between them and the marks of a sentence
/// around.
std::string wholeLineOfMoves(std::string_view line)
{
    line = line.substr(0, line.find_last_not_of(".;!\"'") + 1);
    line.remove_prefix(std::min(line.find_first_not_of("\"'"), line.size()));
    std::string moves(line);
    std::erase(moves, ',');
    return looksLikeLurd(moves) ? moves : std::string();
}

class LurdFinder {
public:
    void read(std::string_view raw, int number)
    {
        const std::string_view line = movesOfLine(raw);
        if (line.empty()) {
            ++m_blanksAbove;
            return;
        }
        if (!continueRun(line)) {
            m_width = 0;
            startRuns(line, number);
        }
        m_blanksAbove = 0;
    }

    [[nodiscard]] bool isFull() const { return std::ssize(m_games) >= limits::levels; }

    std::vector<StoredGame> takeGames()
    {
        for (StoredGame& game : m_games) {
            game.moves = withCountsBeforeSteps(game.moves).value_or(game.moves);
            game.variant = variantOfLurd(game.moves);
        }
        return std::move(m_games);
    }

private:
    static bool isOnlyWords(std::string_view line)
    {
        return std::ranges::all_of(tokensOfProse(line), spellsWord);
    }

    bool continueRun(std::string_view line)
    {
        const bool isWrapped = m_width >= minWrappedLength;
        const std::string whole = m_width > 0 ? wholeLineOfMoves(line) : std::string();
        // Some pages put an empty line after every line.
        const bool isDoubleSpaced =
            m_blanksAbove == 1 && isWrapped && (m_isDoubleSpaced || line.size() == m_width);
        const bool fits = whole.empty() ? goesOnWithMoves(line) && (stepsIn(line) > 0 || hasOnly(line, ")"))
                                        : isWrapped || !isOnlyWords(line);
        if (m_width == 0 || (m_blanksAbove > 0 && !isDoubleSpaced) || !fits)
            return false;
        m_games.back().moves += whole.empty() ? line : whole;
        m_isDoubleSpaced = isDoubleSpaced && line.size() == m_width;
        m_width = line.size();
        return true;
    }

    void startRuns(std::string_view line, int number)
    {
        const std::string_view above = std::exchange(m_above, {});
        const bool isAnnounced = announcesMoves(above);
        const std::optional<KeyLine> key = keyOf(line);
        if (const std::string whole = wholeLineOfMoves(line);
            !whole.empty() && (isAnnounced || !isOnlyWords(line))) {
            add(isAnnounced ? above : std::string_view(), whole, number);
            m_width = line.size();
        } else if (const std::optional<HeadedMoves> headed = headedMovesIn(withoutSemicolon(line))) {
            add(headed->heading, headed->moves, number);
            m_width = line.size();
        } else if (isAnnounced && stepsIn(line) > 0 && goesOnWithMoves(line)) {
            add(above, line, number);
            m_width = line.size();
        } else if (!line.starts_with("::") && !(key && (key->key == "title" || key->key == "author"))) {
            const std::vector<std::string_view> runs = movesInProse(line);
            for (const std::string_view moves : runs) {
                const std::string_view before(line.data(), moves.data());
                add(announcesMoves(before) ? before : std::string_view(), moves, number);
                m_width = moves.data() + moves.size() == line.data() + line.size() ? line.size() : 0;
            }
            m_above = runs.empty() ? withoutSemicolon(line) : std::string_view();
        }
    }

    void add(std::string_view heading, std::string_view moves, int number)
    {
        using Claim = StoredGame::Claim;
        if (isFull())
            return;
        m_games.push_back(
            {.title = heading.size() <= maxTitleBytes ? std::string(withoutColon(heading)) : std::string(),
             .moves = std::string(moves),
             .claim = promisesWin(heading) ? Claim::Solution : Claim::SavedGame,
             .line = number});
        m_isDoubleSpaced = false;
    }

    std::vector<StoredGame> m_games;
    /// The last line of words, unless moves have come since.
    std::string_view m_above;
    /// The length of the last line if it ended in moves, and else 0.
    std::size_t m_width = 0;
    int m_blanksAbove = 0;
    bool m_isDoubleSpaced = false;
};

} // namespace

std::vector<StoredGame> findLurd(std::string_view text)
{
    LurdFinder finder;
    LineReader lines(text);
    for (auto line = lines.next(); line && !finder.isFull(); line = lines.next())
        finder.read(*line, lines.number());
    return finder.takeGames();
}

} // namespace tercet::sokoban
