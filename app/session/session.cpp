#include "app/session/session.h"

#include "app/files/qttext.h"
#include "app/session/autosaver.h"
#include "app/session/notices.h"
#include "app/session/review/hintrule.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "core/game/generator.h"

#include <QPointer>

namespace tercet {

SideGame SideGame::generated(const Pack& pack)
{
    return {checkLevel(pack, 0).value(), Variant::plain, pack.levels.front().games.at(0)};
}

Session::Session(Profile& profile, Notices& notices) : m_profile(&profile), m_notices(&notices) {}

Session::~Session()
{
    close();
}

LevelTitle Session::title() const
{
    return titleOf(m_packLevel, m_attempt->level());
}

QString Session::guidance() const
{
    const auto& [pack, index] = m_packLevel;
    return toQt((pack ? pack->pack().levels[index] : m_attempt->level().draft()).guidance);
}

Way Session::way() const
{
    const History& history = m_attempt->history();
    if (m_attempt->role() == Attempt::Role::Watching)
        return {{history.level(), history.variant(), history.branch().seed, history.branch().moves},
                m_claims};
    return {history.record(), m_profile->claims(history.branch().help)};
}

Draft Session::levelToEdit() const
{
    // A checked level has no stored games.
    Draft draft =
        m_packLevel.pack ? m_packLevel.pack->pack().levels[m_packLevel.index] : m_attempt->level().draft();
    if (const std::optional<StoredGame>& proof = m_attempt->info().proof; proof && draft.games.empty())
        draft.games.push_back(*proof);
    if (const Record shown = way().record;
        draft.games.empty() && scoredAs(shown.variant) == Variant::plain && replay(shown).wins())
        draft.games.push_back(proofOf(asScored(shown)));
    return draft;
}

void Session::save()
{
    if (m_autosaver)
        m_autosaver->flush();
}

void Session::close()
{
    if (m_attempt)
        emit aboutToClose();
    m_autosaver.reset();
    m_attempt.reset();
    m_packLevel = {};
    m_isTestPlay = false;
    m_allowsHints = true;
}

void Session::reloadLevel()
{
    if (!m_attempt || !m_packLevel.pack || !m_packLevel.pack->info().bundled)
        return;
    const PackLevel reloaded{m_profile->library().open(m_packLevel.pack->info().id), m_packLevel.index};
    if (m_attempt->acceptsMoves())
        play(reloaded, m_attempt->history().variant());
    else
        m_packLevel = reloaded;
}

void Session::testPlay(const LevelPtr& level, Variant variant)
{
    close();
    m_isTestPlay = true;
    m_attempt = std::make_unique<Attempt>(Attempt::fresh(level, variant), Attempt::Role::Playing);
    connect(m_attempt.get(), &Attempt::finished, this, [this] {
        if (m_attempt->game().status() == Status::Won &&
            !m_attempt->history().branch().help.has(Help::Replay))
            emit testPlayWon(m_attempt->history().record(), {});
    });
    emit attemptChanged();
    emit opened();
}

void Session::keepHelpedProof()
{
    emit testPlayWon(m_attempt->history().record(),
                     m_attempt->showsSolversGame() ? tr("The solver's") : tr("With help"));
    m_notices->tell(tr("The level now holds this win as a proof."));
}

void Session::open(SavedAttempt saved, Attempt::Role role, PackLevel packLevel, const Claims& claims)
{
    m_claims = claims;
    close();
    m_packLevel = std::move(packLevel);
    saved.info.where =
        m_packLevel.pack ? LevelRef{m_packLevel.pack->info().id, m_packLevel.index} : LevelRef{};
    m_attempt = std::make_unique<Attempt>(std::move(saved), role);

    Profile& profile = *m_profile;
    if (m_packLevel.pack && role == Attempt::Role::Playing)
        setAllowsHints(profile.playerData(), m_attempt->level().id(), m_packLevel.pack->pack().allowsHints);
    m_allowsHints = tercet::allowsHints(profile.playerData(), m_attempt->level().id());
    if (role == Attempt::Role::Playing) {
        m_autosaver = std::make_unique<Autosaver>(*m_attempt, profile.saves());
        connect(m_attempt.get(), &Attempt::finished, this, &Session::scoreFinishedGame);
        connect(m_attempt.get(), &Attempt::adopted, this, [this](MoveSource source) {
            if (source == MoveSource::Solver)
                keepSolversGame();
        });
        rememberLastGame(profile.playerData(), m_attempt->history(), m_packLevel);
    }
    emit attemptChanged();
    emit opened();
}

void Session::scoreFinishedGame()
{
    const History& history = m_attempt->history();
    const Record record = asScored(history.record());
    const HelpSet help = history.branch().help;
    const LevelTitle levelTitle = title();
    m_profile->queueScores(
        {{.record = record,
          .title = levelTitle.title.isEmpty() ? levelTitle.shown() : levelTitle.title,
          .packTitle = levelTitle.pack,
          .name = translated(history.variant().traits().plainWinName),
          .clock = m_attempt->clock(),
          .help = help,
          .daily = dayOfDaily(m_profile->playerData(), m_attempt->level(), QDate::currentDate())}});
    if (m_attempt->game().status() == Status::Won)
        m_profile->storeReplay(levelTitle.shown(), record, help);
}

void Session::keepSolversGame()
{
    const History& history = m_attempt->history();
    const Replayed game =
        replay({history.level(), history.variant(), history.branch().seed, history.branch().moves});
    if (!game.wins() || history.variant() != Variant::plain)
        return;
    const std::optional<Best> known = m_profile->progress().withTwins(m_attempt->level()).known;
    const auto isBetterBy = [&](Metric metric) {
        return !known || ranksAbove(game.game->counters(), known->by(metric),
                                    m_attempt->level().mode().measure(), metric);
    };
    if (isBetterBy(Metric::Measure) || isBetterBy(Metric::Moves)) {
        solutions().keepSolversWin(game.record, title(), tr("The solver's"));
        m_notices->tell(tr("The solver's game is the best known here. It is kept under Replays."));
    }
}

void Session::openOwn(const LevelPtr& level, Variant variant, const PackLevel& packLevel,
                      const std::optional<StoredGame>& proof)
{
    // The open game may be this very game, with moves that are not yet on disk.
    save();
    std::optional<SavedAttempt> saved = m_profile->saves().load(level->id(), variant, level);
    SavedAttempt attempt = saved ? std::move(*saved) : Attempt::fresh(level, variant);
    if (proof)
        attempt.info.proof = proof;
    open(std::move(attempt), Attempt::Role::Playing, packLevel);
}

bool Session::play(const PackLevel& packLevel, Variant variant)
{
    const Result<LevelPtr> level = packLevel.pack->level(packLevel.index);
    if (!m_notices->check(level))
        return false;
    const bool alreadyOpen = m_attempt && m_attempt->acceptsMoves() && !m_attempt->showsSolversGame() &&
                             m_packLevel.pack == packLevel.pack && m_packLevel.index == packLevel.index &&
                             m_attempt->history().variant() == variant;
    if (alreadyOpen)
        emit opened();
    else
        openOwn(*level, variant, packLevel);
    return true;
}

void Session::play(const SideGame& game)
{
    openOwn(game.level, game.variant, {}, game.proof);
}

void Session::playDaily(const SideGame& game, QDate day)
{
    recordDailyStart(m_profile->playerData(), *game.level, day);
    play(game);
}

void Session::switchTo(Variant variant)
{
    const LevelPtr level = m_attempt->history().level();
    if (m_isTestPlay)
        testPlay(level, variant);
    else
        openOwn(level, variant, PackLevel(m_packLevel), m_attempt->info().proof);
}

PackLevel Session::findInPacks(const Level& level, const LevelRef& hint) const
{
    Library& library = m_profile->library();
    std::vector<OpenPackPtr> candidates{
        library.open(hint.pack), m_packLevel.pack ? library.open(m_packLevel.pack->info().id) : nullptr};
    std::ranges::copy(library.bundled(), std::back_inserter(candidates));
    for (const OpenPackPtr& pack : candidates) {
        if (!pack || pack->info().mode != &level.mode())
            continue;
        if (const std::optional<int> index =
                pack->indexOf(level.id(), hint.pack.isEmpty() ? m_packLevel.index : hint.index))
            return {pack, *index};
    }
    return {};
}

void Session::watch(const Way& way)
{
    const Record& record = way.record;
    Result<History> history =
        History::restore(record.level, record.variant, {{record.seed, record.moves}}, {});
    if (!m_notices->check(history))
        return;
    open({std::move(*history)}, Attempt::Role::Watching, findInPacks(*record.level), way.claims);
    emit replayOpened();
}

void Session::openOwnCopy(const LevelPtr& level, Variant variant, const LevelRef& hint)
{
    // The pack's copy of the level has today's title and stars, and a replay cannot claim others.
    const PackLevel packLevel = findInPacks(*level, hint);
    const LevelPtr own = packLevel.pack ? packLevel.pack->level(packLevel.index).value_or(level) : level;
    openOwn(own->rulesVersion() == level->rulesVersion() ? own : level, variant, packLevel);
    if (m_attempt->level().rulesVersion() != level->rulesVersion())
        open(Attempt::fresh(level, variant), Attempt::Role::Playing, packLevel);
}

std::optional<QString> Session::keepOwnGame(const Record& record)
{
    save();
    Saves& saves = m_profile->saves();
    const std::optional<SavedAttempt> own = saves.load(record.level->id(), record.variant);
    const QString name = tr("My game of %1").arg(titleOf(findInPacks(*record.level), *record.level).shown());
    if (!own || own->history.branch().length() == 0)
        return std::nullopt;
    saves.storeNamed({}, name, own->history, own->info);
    return name;
}

void Session::adopt(const ForeignMoves& foreign)
{
    const Record& record = foreign.record;
    std::optional<QString> keptAs;
    if (!foreign.continuesGame() || !m_attempt || m_attempt->level().id() != record.level->id()) {
        // The player's own game stays in the history too, but not beside more moves than a save holds.
        keptAs = keepOwnGame(record);
        openOwnCopy(record.level, record.variant, {});
    } else if (m_attempt->role() == Attempt::Role::Watching ||
               m_attempt->history().variant() != record.variant) {
        switchTo(record.variant);
    }
    m_notices->check(m_attempt->adopt(foreign));
    if (keptAs)
        m_notices->tell(tr("Your own game is kept under Load Game, as \"%1\".").arg(*keptAs));
    emit opened();
}

void Session::takeOver()
{
    const History& history = m_attempt->history();
    adopt({MoveSource::Replay, history.record(), history.cursor(), m_claims.help});
}

void Session::saveNamed(const QString& id, const QString& name)
{
    m_attempt->recordTime();
    const auto report = [notices = QPointer(m_notices), name](bool isStored) {
        if (notices && isStored)
            notices->tell(tr("Saved as \"%1\".").arg(name));
        else if (notices)
            notices->complain(
                tr("\"%1\" could not be written. It is kept in memory, and Tercet will try again.")
                    .arg(name));
    };
    m_profile->saves().storeNamed(id, name, m_attempt->history(), m_attempt->info(), report);
}

void Session::removeNamed(const QString& id)
{
    m_profile->saves().removeNamed(id);
}

void Session::load(const NamedSave& saved)
{
    const History& history = saved.attempt.history;
    // The game in progress stays in the history only if that is played under the same rules.
    save();
    if (const std::optional<SavedAttempt> own =
            m_profile->saves().load(history.level()->id(), history.variant());
        own && own->history.level()->rulesVersion() != history.level()->rulesVersion()) {
        if (const std::optional<QString> keptAs = keepOwnGame(history.record()))
            m_notices->tell(tr("Your own game is kept under Load Game, as \"%1\".").arg(*keptAs));
    }
    openOwnCopy(history.level(), history.variant(), saved.attempt.info.where);
    m_notices->check(m_attempt->load(saved.attempt));
}

void Session::playNeighbor(int direction)
{
    if (const std::optional<PackLevel> next = neighbor(direction))
        play(*next);
}

std::optional<PackLevel> Session::neighbor(int direction) const
{
    return nextPlayable(m_packLevel, direction);
}

std::optional<NextGame> Session::nextGame()
{
    save();
    return findNextGame(*m_profile);
}

void Session::continueGame()
{
    const std::optional<NextGame> next = nextGame();
    if (next && next->packLevel.pack)
        play(next->packLevel, next->variant);
    else if (next)
        openOwn(next->level, next->variant, {});
}

} // namespace tercet
