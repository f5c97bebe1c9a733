#include "app/pages/session.h"

#include "app/files/qttext.h"
#include "app/pages/modeuis.h"
#include "app/pages/noticebar.h"
#include "app/play/autosaver.h"
#include "app/storage/profile.h"
#include "core/catalog/modes.h"

namespace tercet {
namespace {

const Setting<QString> lastLevel{"last/level"};
const Setting<QString> lastVariant{"last/variant"};
const Setting<QString> lastPack{"last/pack"};
const Setting<int> lastIndex{"last/index"};

std::optional<PackLevel> nextPlayable(const PackLevel& packLevel, int direction)
{
    for (int index = packLevel.index + direction;
         packLevel.pack && index >= 0 && index < packLevel.pack->size(); index += direction) {
        if (!packLevel.pack->idAt(index).text.empty())
            return PackLevel{packLevel.pack, index};
    }
    return std::nullopt;
}

} // namespace

LevelTitle titleOf(const PackLevel& packLevel, const Level& level)
{
    const QString own = toQt(level.draft().about.title);
    return packLevel.pack ? LevelTitle{packLevel.pack->info().title, packLevel.index + 1, own}
                          : LevelTitle{.title = own};
}

Session::Session(const Services& services, std::function<PlayPage&()> page)
    : m_services(services),
      m_findPage(std::move(page))
{
}

Session::~Session()
{
    close();
}

LevelTitle Session::title() const
{
    return titleOf(m_packLevel, m_attempt->level());
}

Way Session::way() const
{
    const History& history = m_attempt->history();
    if (m_attempt->role() == Attempt::Role::Watching)
        return {{history.level(), history.variant(), history.branch().seed, history.branch().moves},
                m_claims};
    return {history.record(), m_services.profile.claims(history.branch().help)};
}

void Session::save()
{
    if (m_autosaver)
        m_autosaver->flush();
}

void Session::close()
{
    leavePage();
    m_autosaver.reset();
    m_attempt.reset();
    m_packLevel = {};
    m_isTestPlay = false;
}

void Session::leavePage()
{
    if (m_page != nullptr)
        std::exchange(m_page, nullptr)->dismount();
}

void Session::returnToPage()
{
    // A bundled level has words of its own, which may be in another language now.
    if (m_attempt && m_packLevel.pack && m_packLevel.pack->info().bundled && m_attempt->acceptsMoves())
        play({m_services.profile.library().open(m_packLevel.pack->info().id), m_packLevel.index},
             m_attempt->history().variant());
    if (m_attempt && m_page == nullptr)
        mount();
}

void Session::mount()
{
    PlayHeading heading{title(), neighbor(1).has_value(), m_claims, m_isTestPlay};
    if (m_isTestPlay)
        heading.title.pack = tr("Back to the editor");
    m_page = &m_findPage();
    m_page->mount(*m_attempt, m_services.modes.of(m_attempt->level().mode()), heading);
    emit opened();
}

void Session::testPlay(const LevelPtr& level)
{
    close();
    m_isTestPlay = true;
    m_attempt = std::make_unique<Attempt>(Attempt::fresh(level, Variant::plain), Attempt::Role::Playing);
    connect(m_attempt.get(), &Attempt::finished, this, [this] {
        if (m_attempt->game().status() == Status::Won)
            emit proved(m_attempt->history().record());
    });
    mount();
}

void Session::open(SavedAttempt saved, Attempt::Role role, PackLevel packLevel, const Claims& claims)
{
    m_claims = claims;
    close();
    m_packLevel = std::move(packLevel);
    saved.info.where =
        m_packLevel.pack ? LevelRef{m_packLevel.pack->info().id, m_packLevel.index} : LevelRef{};
    m_attempt = std::make_unique<Attempt>(std::move(saved), role);

    Profile& profile = m_services.profile;
    if (role == Attempt::Role::Playing) {
        m_autosaver = std::make_unique<Autosaver>(*m_attempt, profile.saves());
        connect(m_attempt.get(), &Attempt::finished, this,
                [this] { scoreFinishedGame(*m_attempt, title(), m_services.profile); });
        profile.playerData().set(lastLevel, toQt(m_attempt->level().id().text));
        profile.playerData().set(lastVariant, toQt(nameOf(m_attempt->history().variant())));
        profile.playerData().set(lastPack, m_attempt->info().where.pack);
        profile.playerData().set(lastIndex, m_packLevel.index);
    }
    mount();
}

void Session::openOwn(const LevelPtr& level, Variant variant, const PackLevel& packLevel)
{
    // What is on the page may be this very game, with moves that are not yet on disk.
    save();
    std::optional<SavedAttempt> saved = m_services.profile.saves().load(level->id(), variant, level);
    open(saved ? std::move(*saved) : Attempt::fresh(level, variant), Attempt::Role::Playing, packLevel);
}

bool Session::play(const PackLevel& packLevel, Variant variant)
{
    const Result<LevelPtr> level = packLevel.pack->level(packLevel.index);
    if (!m_services.notices.check(level))
        return false;
    const bool alreadyOpen = m_attempt && m_attempt->acceptsMoves() && m_packLevel.pack == packLevel.pack &&
                             m_packLevel.index == packLevel.index &&
                             m_attempt->history().variant() == variant;
    if (alreadyOpen)
        emit opened();
    else
        openOwn(*level, variant, packLevel);
    return true;
}

void Session::play(const SideGame& game)
{
    openOwn(game.level, game.variant, {});
}

void Session::switchTo(Variant variant)
{
    openOwn(LevelPtr(m_attempt->history().level()), variant, PackLevel(m_packLevel));
}

PackLevel Session::findInPacks(const Level& level, const LevelRef& hint) const
{
    Library& library = m_services.profile.library();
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
    if (!m_services.notices.check(history))
        return;
    open({std::move(*history)}, Attempt::Role::Watching, findInPacks(*record.level), way.claims);
    m_page->startPlayback();
}

void Session::branch(const LevelPtr& level, Variant variant, const LevelRef& hint, const Branch& branch,
                     int cursor)
{
    // The pack's copy of the level has today's title and stars, and a replay cannot claim others.
    const PackLevel packLevel = findInPacks(*level, hint);
    const LevelPtr own = packLevel.pack ? packLevel.pack->level(packLevel.index).value_or(level) : level;
    openOwn(own->rulesVersion() == level->rulesVersion() ? own : level, variant, packLevel);
    if (m_attempt->level().rulesVersion() != level->rulesVersion())
        open(Attempt::fresh(level, variant), Attempt::Role::Playing, packLevel);
    m_services.notices.check(m_attempt->begin(branch, cursor));
}

void Session::takeOver()
{
    const Record record = m_attempt->history().record();
    HelpSet help = m_claims.help;
    if (!record.moves.empty())
        help.add(Help::Replay);
    resume(record, static_cast<int>(record.moves.size()), help);
}

void Session::resume(const Record& record, int cursor, HelpSet help)
{
    // Undo leads back to the player's own game too, but only until this one is finished.
    save();
    Saves& saves = m_services.profile.saves();
    const std::optional<SavedAttempt> own = saves.load(record.level->id(), record.variant);
    const QString slot = tr("My game of %1").arg(titleOf(findInPacks(*record.level), *record.level).shown());
    const bool kept =
        own && own->history.branch().length() > 0 && saves.storeNamed({}, slot, own->history, own->info);

    branch(record.level, record.variant, {},
           {.seed = record.seed, .moves = record.moves, .entry = kept ? cursor : 0, .help = help}, cursor);
    if (kept)
        m_services.notices.tell(tr("Your own game is kept. Load Game has it as \"%1\".").arg(slot));
}

void Session::paste(const Record& record, int cursor)
{
    if (m_attempt->role() == Attempt::Role::Watching || m_attempt->history().variant() != record.variant)
        switchTo(record.variant);
    Branch branch{.seed = record.seed,
                  .moves = record.moves,
                  .entry = cursor,
                  .help = m_attempt->history().branch().help,
                  .clock = m_attempt->clock()};
    branch.help.add(Help::Replay);
    m_services.notices.check(m_attempt->begin(branch, cursor));
    emit opened();
}

void Session::step(int direction)
{
    if (const std::optional<PackLevel> packLevel = neighbor(direction))
        play(*packLevel);
}

void Session::load(const NamedSave& slot)
{
    const History& history = slot.attempt.history;
    Branch branch = history.branch();
    branch.entry = 0;
    branch(history.level(), history.variant(), slot.attempt.info.where, branch, history.cursor());
}

std::optional<PackLevel> Session::neighbor(int direction) const
{
    return nextPlayable(m_packLevel, direction);
}

std::optional<Session::Continuation> Session::continuation()
{
    Profile& profile = m_services.profile;
    const Settings& settings = profile.playerData();
    const auto at = [](const PackLevel& packLevel, bool firstStart) {
        return Continuation{packLevel, packLevel.pack->level(packLevel.index).value(), Variant::plain,
                            firstStart};
    };

    const LevelId id{settings.get(lastLevel).toStdString()};
    const Variant variant = anyVariantNamed(settings.get(lastVariant).toStdString());
    save();
    const std::optional<SavedAttempt> saved =
        id.text.empty() ? std::nullopt : profile.saves().load(id, variant);
    const OpenPackPtr pack = profile.library().open(settings.get(lastPack));
    if (const std::optional<int> index =
            pack && !id.text.empty() ? pack->indexOf(id, settings.get(lastIndex)) : std::nullopt) {
        const PackLevel packLevel{pack, *index};
        const bool underWay = saved && saved->history.branch().length() > 0;
        Continuation next =
            at(underWay || !profile.best(id) ? packLevel : nextPlayable(packLevel, 1).value_or(packLevel),
               false);
        next.variant = underWay ? variant : Variant::plain;
        return next;
    }
    if (saved)
        return Continuation{{}, saved->history.level(), variant};

    for (const OpenPackPtr& bundled : profile.library().bundled()) {
        const std::optional<PackLevel> first =
            bundled->info().mode == allModes().front() ? nextPlayable({bundled, -1}, 1) : std::nullopt;
        if (first)
            return at(*first, id.text.empty());
    }
    return std::nullopt;
}

void Session::continueGame()
{
    const std::optional<Continuation> next = continuation();
    if (next && next->packLevel.pack)
        play(next->packLevel, next->variant);
    else if (next)
        openOwn(next->level, next->variant, {});
}

} // namespace tercet
