#include "app/play/playpage.h"

#include "app/files/qttext.h"
#include "app/play/commands.h"
#include "app/play/lessonoverlay.h"
#include "app/play/modeuis.h"
#include "app/play/page/expertdrawer.h"
#include "app/play/page/flights.h"
#include "app/play/page/gaugepainting.h"
#include "app/play/page/goalcard.h"
#include "app/play/page/levelheading.h"
#include "app/play/page/messagebar.h"
#include "app/play/page/playlayout.h"
#include "app/play/page/resultcard.h"
#include "app/play/page/resultmessage.h"
#include "app/play/page/scoreboard.h"
#include "app/play/page/timeline.h"
#include "app/play/page/toolrail.h"
#include "app/play/resulttext.h"
#include "app/play/worlds.h"
#include "app/scene/accessibility.h"
#include "app/scene/boardview.h"
#include "app/scene/effects.h"
#include "app/scene/scenery.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/widgets.h"

#include <QKeyEvent>

namespace tercet {
namespace {

/// A longer run of moves is shown at once.
constexpr int maxAnimatedMoves = 2000;

} // namespace

PlayPage::PlayPage(Session& session, Profile& profile, const Theme& theme, const ModeUis& modes,
                   Commands& commands, SoundPlayer& sounds, Scenery& scenery)
    : m_session(&session),
      m_profile(&profile),
      m_modes(&modes),
      m_commands(&commands),
      m_sounds(&sounds),
      m_scenery(&scenery),
      m_stage(std::make_unique<Stage>(theme)),
      m_view(new BoardView(*m_stage, this)),
      m_scoreboard(new Scoreboard(theme, this)),
      m_rail(new ToolRail(theme, commands, profile.settings(), this)),
      m_flights(new Flights(*m_stage, *m_view, *m_scoreboard, this)),
      m_goalCard(new GoalCard(theme, this)),
      m_resultCard(new ResultCard(theme, sounds, this)),
      m_drawer(new ExpertDrawer(theme, m_stage->animator(), commands, this)),
      m_messageBar(new MessageBar(theme, this)),
      m_heading(new LevelHeading(theme, this)),
      m_back(makeCornerButton("leave", {"glyph-back"}, tr("Back"))),
      m_help(makeCornerButton("help", {"glyph-help"}, tr("Help"))),
      m_settings(makeCornerButton("settings", {"glyph-gear"}, tr("Settings"))),
      m_lessons(new LessonOverlay(*this, *m_view, *m_stage, commands))
{
    setFocusProxy(m_view);
    applySettings();
    connect(&profile.settings(), &Settings::changed, this, &PlayPage::applySettings);
    connect(&m_stage->animator(), &Animator::cameToRest, this, &PlayPage::onCameToRest);
    connect(&profile, &Profile::progressChanged, this, [this] {
        if (m_attempt != nullptr && m_attempt->acceptsMoves())
            refresh();
    });
    connect(m_goalCard, &GoalCard::presentedChanged, this, &PlayPage::holdLessons);
    connect(m_resultCard, &ResultCard::putAside, this, [this] {
        m_resultCard->dismiss();
        refresh();
    });
    connect(&session, &Session::aboutToClose, this, &PlayPage::dismount);
    connect(&session, &Session::attemptChanged, this, &PlayPage::mount);
    connect(&session, &Session::replayOpened, this, [this] { timeline().setPlaying(true); });
    commands.undoGroup().addStack(&m_undoStack);
    if (session.attempt() != nullptr)
        mount();
}

PlayPage::~PlayPage()
{
    dismount();
}

GameButton* PlayPage::makeCornerButton(const QString& command, Art art, const QString& name)
{
    auto* const button =
        new GameButton(m_stage->theme(), GameButton::Shape::Disc, tones::plum, art, name, this);
    m_commands->bind(*button, command);
    return button;
}

Timeline& PlayPage::timeline() const
{
    return m_drawer->timeline();
}

bool PlayPage::isCalm() const
{
    return m_stage->animator().reducesMotion();
}

void PlayPage::applySettings()
{
    const Settings& settings = m_profile->settings();
    m_stage->animator().setMotion(std::clamp(settings.get(paceSetting), 25, 400) / 100.0,
                                  settings.get(calmSetting));
    m_scoreboard->setCalm(isCalm());
    if (isMounted()) {
        showWorld();
        refreshDrawer();
        refreshGauges();
    }
}

void PlayPage::layOut()
{
    const DesignSpace space = DesignSpace::of(*this);
    const PlayLayout places(space.size, m_drawer->isOpen());
    space.place(*m_view, places.board);
    space.place(*m_scoreboard, places.scoreboard);
    space.place(*m_rail, places.rail);
    space.place(*m_drawer, places.drawer);
    space.place(*m_heading, places.heading);
    space.place(*m_back, places.back);
    space.place(*m_help, places.help);
    space.place(*m_settings, places.settings);
    m_goalCard->setRoom(space, places.board);
    m_messageBar->setRoom(space, places.messages);
    m_flights->setGeometry(rect());
    m_resultCard->setGeometry(rect());
}

void PlayPage::mount()
{
    m_attempt = m_session->attempt();
    m_mode = &m_modes->of(m_attempt->level().mode());
    m_world = &worldOf(*m_mode, m_session->packLevel(), m_attempt->level());
    m_levelId = m_attempt->level().id();
    m_isTwinSolved = !m_profile->progress().of(m_levelId).isSolved &&
                     m_profile->progress().withTwins(m_attempt->level()).isSolved;
    m_progressBefore = m_profile->progress().of(m_levelId, m_attempt->history().variant());
    m_heading->showLevel(*m_session, m_mode->name(), *m_world);
    showWorld();

    m_parts = m_mode->mount({*m_attempt, *m_stage, *m_sounds, m_profile->settings(), *m_commands,
                             m_session->isTestPlay() ? nullptr : m_profile, [this] { refreshGauges(); },
                             std::bind_front(&Flights::toGoal, m_flights),
                             std::bind_front(&Flights::fromHeadline, m_flights)});
    const bool isPlaying = m_attempt->role() == Attempt::Role::Playing;
    const bool mayBeHelped = isPlaying && m_session->allowsHints();
    m_drawer->setSolveText(mayBeHelped ? m_parts.adviser->solveText() : QString());
    m_rail->reset(m_attempt->canRewind(), mayBeHelped && m_parts.adviser->givesHints());
    m_view->setInput(isPlaying ? m_parts.controls.get() : nullptr);
    m_stage->setCellTexts(std::bind_front(&Controls::cellText, m_parts.controls.get()));
    m_saidGauges.clear();
    m_undoStack.setAttempt(m_attempt);
    connect(m_parts.adviser.get(), &Adviser::changed, this, &PlayPage::refresh);
    connect(m_parts.controls.get(), &Controls::changed, this, &PlayPage::refresh);
    connect(m_attempt, &Attempt::advanced, this, &PlayPage::onAdvanced);
    connect(m_attempt, &Attempt::jumped, this, &PlayPage::onJumped);
    // With reduced motion nothing stirs while the player thinks, so the clock keeps up with the moves alone.
    connect(m_attempt, &Attempt::clockTicked, this, [this] { isCalm() ? void() : refreshGauges(); });
    connect(m_attempt, &Attempt::adopted, this,
            [this](MoveSource source) { timeline().setPlaying(source == MoveSource::Solver); });
    timeline().setAttempt(m_attempt);
    m_attempt->setPlayerPresent(isVisible() && isActiveWindow());
    onJumped();
    presentGoals();
    m_lessons->setTutor(m_parts.tutor.get());
}

void PlayPage::dismount()
{
    if (m_attempt == nullptr)
        return;
    m_goalCard->dismiss();
    m_resultCard->dismiss();
    m_attempt->setPlayerPresent(false);
    m_attempt->disconnect(this);
    m_attempt = nullptr;
    m_undoStack.setAttempt(nullptr);
    timeline().setAttempt(nullptr);
    m_view->setInput(nullptr);
    m_stage->setCellTexts(nullptr);
    m_stage->clearSprites();
    m_stage->setMarks({});
    m_stage->setRulers({});
    m_stage->setCoverText({});
    m_scoreboard->setGauges({});
    m_messageBar->setMessage(std::nullopt);
    m_lessons->setTutor(nullptr);
    m_parts.tutor.reset();
    m_parts.controls.reset();
    m_parts.adviser.reset();
    m_parts.presenter.reset();
}

void PlayPage::showWorld()
{
    m_stage->setRim(m_profile->settings().get(plainBackdropSetting) ? tones::indigo : m_world->rim);
    if (isVisible())
        m_scenery->show(*m_world);
}

QString PlayPage::guidance() const
{
    const Variant variant = m_attempt->history().variant();
    // There is room for about three lines, so the author's own line ends give way.
    return variant == Variant::plain ? m_session->guidance().replace('\n', ' ')
                                     : m_mode->variantGuidance(variant);
}

void PlayPage::presentGoals()
{
    if (m_attempt->acceptsMoves() && m_attempt->history().cursor() == 0 && !m_session->isTestPlay())
        m_goalCard->present({m_session->title().shown(), m_world->accent,
                             m_mode->gauges(m_attempt->game(), std::nullopt), guidance()},
                            isCalm());
}

void PlayPage::onAdvanced(int from)
{
    const History& history = m_attempt->history();
    if (history.cursor() - from > maxAnimatedMoves) {
        onJumped();
        return;
    }
    m_goalCard->dismiss();
    m_resultCard->dismiss();
    m_endPending = history.game().status() != Status::Playing;
    m_parts.presenter->animate(std::span(history.branch().moves).subspan(from, history.cursor() - from));
    passOn(BoardChange::Advanced);
    // A presenter need not animate, and then the animator never says that it has come to rest.
    if (m_endPending && m_stage->animator().atRest())
        onCameToRest();
}

void PlayPage::onJumped()
{
    m_goalCard->dismiss();
    m_resultCard->dismiss();
    m_endPending = false;
    m_parts.presenter->show(m_attempt->game());
    passOn(BoardChange::Jumped);
}

void PlayPage::onCameToRest()
{
    if (m_attempt == nullptr)
        return;
    if (std::exchange(m_endPending, false)) {
        const bool won = m_attempt->game().status() == Status::Won;
        m_sounds->play(won ? Sound::Win : Sound::Loss);
        if (m_attempt->role() == Attempt::Role::Playing && !m_attempt->showsSolversGame())
            m_resultCard->present(message().value(),
                                  outcomeOf(*m_session, *m_mode, *m_profile, m_progressBefore),
                                  m_world->accent, isCalm());
        else if (won)
            effects::celebrate(*m_stage);
    }
    passOn(BoardChange::CameToRest);
}

void PlayPage::passOn(BoardChange change)
{
    m_parts.adviser->follow(change);
    m_parts.controls->follow(change);
    refresh();
    if (change != BoardChange::Advanced || m_stage->animator().atRest())
        sayChangedGauges();
}

void PlayPage::sayChangedGauges()
{
    const std::vector<Gauge> before =
        std::exchange(m_saidGauges, m_mode->gauges(m_attempt->game(), std::nullopt));
    // The cards say the first figures and the last.
    if (before.size() != m_saidGauges.size() || m_resultCard->isPresented())
        return;
    QStringList changes;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Gauge& gauge = m_saidGauges[i];
        // A count of steps or of seconds would never let the reader fall silent.
        const bool isRestless = gauge.kind == Gauge::Kind::Row ||
                                (gauge.kind == Gauge::Kind::Headline && m_attempt->game().isTimed());
        if (gauge.value != before[i].value && !isRestless)
            changes.append(spokenText(gauge));
    }
    announce(*this, listText(changes));
}

void PlayPage::readOut()
{
    QStringList lines;
    for (const QWidget* const part :
         std::array<const QWidget*, 4>{m_scoreboard, m_resultCard, m_messageBar, m_heading}) {
        if (part->isVisible())
            lines << part->accessibleName() << part->accessibleDescription();
    }
    lines.removeAll(QString());
    announce(*this, lines.join('\n'));
}

void PlayPage::refresh()
{
    m_commands->refresh();
    const Variant variant = m_attempt->history().variant();
    if (m_attempt->game().status() == Status::Playing)
        m_progressBefore = m_profile->progress().of(m_levelId, variant);
    // The result card brings the stars first.
    if (!m_endPending && !m_resultCard->isPresented()) {
        LevelProgress progress = m_profile->progress().of(m_levelId);
        progress.isSolved = progress.isSolved || m_isTwinSolved;
        m_heading->setAward(scoredAs(variant) == Variant::plain ? awardFor(m_attempt->level(), progress)
                                                                : Award{});
    }
    refreshDrawer();
    refreshGauges();
    const std::optional<Message> said = message();
    if (m_resultCard->isPresented() && said)
        m_resultCard->setMessage(*said);
    m_messageBar->setMessage(m_resultCard->isPresented() ? std::nullopt : said);
    holdLessons();
}

void PlayPage::holdLessons()
{
    // A lesson lights its own cells, which would be taken for those of a hint.
    const std::optional<Advice> advice = m_parts.adviser ? m_parts.adviser->advice() : std::nullopt;
    m_lessons->setHeld(m_goalCard->isPresented() || (advice && advice->tone == Advice::Tone::Note));
}

void PlayPage::refreshDrawer()
{
    using enum ExpertDrawer::State;
    const bool wasOpen = m_drawer->isOpen();
    if (m_attempt->role() == Attempt::Role::Watching || m_attempt->showsSolversGame())
        m_drawer->setState(HeldOpen);
    else if (!m_attempt->canRewind())
        m_drawer->setState(Absent);
    else
        m_drawer->setState(m_profile->settings().get(expertToolsSetting) ? Open : Closed);
    if (m_drawer->isOpen() != wasOpen)
        layOut();
}

void PlayPage::refreshGauges()
{
    const std::optional<Best>& best = m_progressBefore.own;
    std::vector<Gauge> gauges =
        m_parts.presenter->passingGauges(best).value_or(m_mode->gauges(m_attempt->game(), best));
    if (m_attempt->role() == Attempt::Role::Playing && !m_attempt->game().isTimed() &&
        m_profile->settings().get(clockSetting))
        gauges.push_back({tr("Time"), clockText(m_attempt->clock())});
    m_scoreboard->setGauges(std::move(gauges));
}

std::optional<Message> PlayPage::message() const
{
    if (m_attempt->role() == Attempt::Role::Watching)
        return replayMessage(*m_session, !m_endPending, *m_commands);
    if (m_endPending)
        return std::nullopt;
    const std::optional<Advice> advice = m_parts.adviser->advice();
    if (m_attempt->game().status() != Status::Playing)
        return resultMessage(*m_session, *m_mode, advice.value_or(Advice{}), *m_commands);
    if (advice)
        return adviceMessage(*advice, *m_commands);
    return guidanceMessage(*m_attempt, guidance(), *m_commands);
}

void PlayPage::takePrimaryChoice() const
{
    if (const std::optional<Message> said = message())
        said->primary.take();
}

bool PlayPage::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide && m_attempt != nullptr)
        timeline().setPlaying(false);
    if (type == QEvent::Show && m_attempt != nullptr)
        m_scenery->show(*m_world);
    if (m_attempt != nullptr && (type == QEvent::Show || type == QEvent::Hide ||
                                 type == QEvent::WindowActivate || type == QEvent::WindowDeactivate))
        m_attempt->setPlayerPresent(type != QEvent::Hide && type != QEvent::WindowDeactivate && isVisible() &&
                                    isActiveWindow());
    return QWidget::event(event);
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    // The window has Enter press a button that has the keyboard.
    const bool isForButton = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                             qobject_cast<QPushButton*>(focusWidget()) != nullptr;
    event->setAccepted(!isForButton && m_commands->pressKey(*event, KeyScope::Play));
}

} // namespace tercet
