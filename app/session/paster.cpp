#include "app/session/paster.h"

#include "app/files/qttext.h"
#include "app/session/authors.h"
#include "app/session/importedgames.h"
#include "app/session/inbox.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/storage/levelview.h"
#include "app/storage/profile.h"
#include "core/game/movefitter.h"

#include <algorithm>
#include <map>
#include <set>

namespace tercet {
namespace {

/// Among more pasted levels than this, moves belong to the one that they stand under.
constexpr int maxLevelsToTry = 20;

/// Has each game that wins its level in some orientation say so. Returns the wins.
std::set<Moves> turnToWin(std::vector<StoredGame>& games, const MoveFitter& fitter, Allowance& effort)
{
    std::set<Moves> wins;
    for (StoredGame& game : games) {
        const FittedMoves fit = effort.isSpent() ? FittedMoves() : fitter.fit(game, effort);
        if (fit.wins && fit.symmetry != Symmetry{})
            game.moves = fit.record.moveText();
        if (fit.wins)
            wins.insert(fit.record.moves);
    }
    return wins;
}

/// Gives each run of moves to the levels that it wins, turned if need be. It may stand under another level,
/// or under none that the reader saw.
void attachSolutions(Pack& pack, const std::vector<StoredGame>& runs)
{
    Allowance effort(limits::checkingEffort * millionSteps);
    // By the line of the text on which a run starts.
    std::map<int, std::set<int>> levelsWon;
    for (int index = 0; index < pack.size() && !effort.isSpent(); ++index) {
        const Result<LevelPtr> level = checkLevel(pack, index, effort);
        if (!level)
            continue;
        const MoveFitter fitter({*level, Variant::plain, (*level)->fixedSeed().value_or(defaultSeed)});
        std::vector<StoredGame>& games = pack.levels[index].games;
        std::set<Moves> wins = turnToWin(games, fitter, effort);
        for (std::size_t i = 0; i < runs.size() && pack.size() <= maxLevelsToTry && !effort.isSpent(); ++i) {
            const FittedMoves fit = fitter.fit(runs[i], effort);
            if (!fit.wins || fit.warning)
                continue;
            levelsWon[runs[i].line].insert(index);
            if (wins.insert(fit.record.moves).second)
                games.push_back(
                    {.title = runs[i].title, .moves = fit.record.moveText(), .variant = runs[i].variant});
        }
    }
    for (int index = 0; index < pack.size(); ++index) {
        std::erase_if(pack.levels[index].games, [&](const StoredGame& game) {
            const auto won = levelsWon.find(game.line);
            return game.line > 0 && won != levelsWon.end() && !won->second.contains(index);
        });
    }
}

struct FittedRun {
    FittedMoves fit;
    const StoredGame* run = nullptr;
};

/// The run that a message is most likely about. There must be one. `onWin`, if set, hears of each that wins.
FittedRun bestRunOf(const std::vector<StoredGame>& runs, const MoveFitter& fitter,
                    const std::function<void(const FittedMoves&, const StoredGame&)>& onWin)
{
    // Of two that fit alike, that is the shorter win, or else the longer game.
    const auto isBetter = [](const FittedMoves& a, const FittedMoves& b) {
        return a.fitsBetterThan(b) ||
               (!b.fitsBetterThan(a) && (a.wins ? a.added() < b.added() : a.added() > b.added()));
    };
    Allowance effort(limits::playingEffort * millionSteps);
    FittedRun best;
    for (const StoredGame& run : runs) {
        FittedMoves fit = fitter.fit(run, effort);
        if (fit.wins && onWin)
            onWin(fit, run);
        if (best.run == nullptr || isBetter(fit, best.fit))
            best = {std::move(fit), &run};
        if (effort.isSpent())
            break;
    }
    return best;
}

} // namespace

Paster::Paster(Profile& profile, Notices& notices, Session& session, QString name)
    : m_profile(&profile),
      m_notices(&notices),
      m_session(&session),
      m_name(std::move(name))
{
}

bool Paster::playBareMoves(const std::string& text) const
{
    const Attempt* const attempt = m_session->attempt();
    const std::optional<StoredGame> moves =
        attempt != nullptr ? readBareMoves(text, attempt->level().mode()) : std::nullopt;
    if (moves)
        play({*moves});
    return moves.has_value();
}

bool Paster::playMovesIn(const std::string& text) const
{
    if (m_session->attempt() == nullptr)
        return false;
    if (playBareMoves(text))
        return true;
    const std::vector<StoredGame> runs = findMoves(text, m_session->attempt()->level().mode());
    if (!runs.empty())
        play(runs);
    return !runs.empty();
}

std::optional<LevelRef> Paster::addLevels(Document document, const std::string& text) const
{
    Pack& pack = document.pack;
    const Place place = placeOfFile(m_name);
    const auto placed = [&](const Error& error) { return error.at(place); };
    const bool mayHoldMoves = document.holdsPlayersGames();
    const std::vector<StoredGame> runs =
        mayHoldMoves ? findMoves(text, *pack.mode) : std::vector<StoredGame>();
    std::vector<NewScore> games;
    if (mayHoldMoves)
        attachSolutions(pack, runs);

    const Result<PackLevel> first = firstPlayableIn(pack).and_then([&](int playable) {
        if (mayHoldMoves)
            games = gamesIn(pack, translated(inboxTitle), {}, document.warnings);
        return addToInbox(m_profile->library(), pack, playable);
    });
    if (!m_notices->check(first.map_error(placed)))
        return std::nullopt;
    const bool plays = pack.size() == 1 && m_session->play(*first);
    if (!plays)
        m_notices->tell(tr("%n pasted level(s) are in the pack \"%1\".", nullptr, pack.size())
                            .arg(first->pack->info().title));
    storeImportedGames(*m_profile, *m_notices, games);
    std::ranges::transform(document.warnings, document.warnings.begin(), placed);
    m_notices->warn(document.warnings);
    if (plays && !runs.empty())
        offerToPlay(runs);
    return plays ? std::nullopt : std::optional(LevelRef{first->pack->info().id, first->index});
}

void Paster::play(const std::vector<StoredGame>& runs) const
{
    const Attempt& attempt = *m_session->attempt();
    Record soFar = attempt.history().record();
    if (!attempt.acceptsMoves())
        soFar.moves.clear();
    const Symmetry view = rememberedView(m_profile->playerData(), attempt.level().id());
    const MoveFitter fitter(soFar, view);
    const auto [best, run] =
        bestRunOf(runs, fitter, [this](const FittedMoves& win, const StoredGame& written) {
            if (!m_session->isTestPlay())
                keepWin(win, written);
        });

    const Place place{.file = placeOfFile(m_name).file, .line = run->line};
    const bool isAsSeen = best.symmetry == Symmetry{} || best.symmetry == view.inverse();
    if (best.wins || (!best.error && isAsSeen)) {
        take(best);
        if (best.symmetry != Symmetry{})
            m_notices->tell(tr("The moves were turned or mirrored to fit this board."));
        if (best.warning)
            m_notices->warn({best.warning->at(place)});
        return;
    }
    if (best.error) {
        m_notices->complain(best.error->at(place));
        offer(tr("Play the first %n", nullptr, best.added()), best);
        return;
    }
    // A few moves are legal in some orientation by chance, so they are not turned unasked.
    Allowance effort(limits::playingEffort * millionSteps);
    if (const FittedMoves written = fitter.fitAsWritten(*run, effort); written.error) {
        m_notices->complain(written.error->at(place));
        offer(tr("Play them turned"), best);
    } else {
        take(written);
    }
}

void Paster::offerToPlay(const std::vector<StoredGame>& runs) const
{
    Record start = m_session->attempt()->history().record();
    start.moves.clear();
    const FittedMoves best = bestRunOf(runs, MoveFitter(start), {}).fit;
    if (best.added() == 0)
        return;
    m_notices->tell(best.wins ? tr("The text also holds a solution.") : tr("The text also holds moves."));
    if (best.error)
        offer(tr("Play the first %n", nullptr, best.added()), best);
    else
        offer(best.wins ? tr("Watch it") : tr("Play them"), best);
}

void Paster::keepWin(const FittedMoves& win, const StoredGame& run) const
{
    const LevelTitle title = m_session->title();
    NewScore solution{.record = asScored(win.record),
                      .origin = ScoreEntry::Origin::Imported,
                      .title = title.shown(),
                      .packTitle = title.pack,
                      .name = run.title.empty() ? tr("Pasted") : toQt(run.title)};
    solution.help.add(Help::Replay);
    solution.author = authorOf(run, {});
    m_profile->queueScores({solution});
}

void Paster::take(const FittedMoves& moves) const
{
    if (!moves.wins) {
        m_session->adopt({MoveSource::Paste, moves.record, moves.cursor});
    } else if (m_session->isTestPlay()) {
        const Record record = asScored(moves.record);
        m_session->adopt({MoveSource::Paste, record, static_cast<int>(record.moves.size())});
    } else {
        HelpSet help;
        help.add(Help::Replay);
        m_session->watch({moves.record, {.help = help}});
    }
}

void Paster::offer(const QString& button, const FittedMoves& moves) const
{
    if (moves.added() > 0)
        m_notices->offer(button, [*this, moves] { take(moves); });
}

} // namespace tercet
