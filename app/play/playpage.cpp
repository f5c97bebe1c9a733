#include "app/play/playpage.h"

#include "app/files/qttext.h"
#include "app/play/commands.h"
#include "app/play/gaugegrid.h"
#include "app/play/lessonoverlay.h"
#include "app/play/modeuis.h"
#include "app/play/resultcard.h"
#include "app/play/resulttext.h"
#include "app/play/timeline.h"
#include "app/play/toolrow.h"
#include "app/scene/boardview.h"
#include "app/scene/effects.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace tercet {
namespace {

constexpr int panelWidth = 248;
constexpr int panelMargin = 14;
constexpr int textWidth = panelWidth - (2 * panelMargin) - 4;
/// In a lower window the result card takes the place of the undo and redo buttons.
constexpr int minHeightForResultAndUndo = 640;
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
      m_view(new BoardView(*m_stage)),
      m_timeline(new Timeline(theme, m_stage->animator(), commands)),
      m_stars(new StarRow(theme, 18)),
      m_gauges(new GaugeGrid(theme)),
      m_card(new MessageCard(theme)),
      m_lessons(new LessonOverlay(*this, *m_view, *m_stage, commands))
{
    m_guidance->setAlignment(Qt::AlignCenter);
    m_guidance->setMaximumHeight(60);
    auto* const left = new QVBoxLayout;
    left->setSpacing(10);
    left->addWidget(m_guidance);
    left->addWidget(m_view, 1);
    left->addWidget(m_timeline);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 12, 14, 12);
    row->setSpacing(14);
    row->addLayout(left, 1);
    row->addWidget(makeSidePanel(theme));
    setFocusProxy(m_view);
    const auto applyManner = [this, &settings = profile.settings()] {
        m_stage->animator().setMotion(std::clamp(settings.get(paceSetting), 25, 400) / 100.0,
                                      settings.get(calmSetting));
        m_card->setCalm(settings.get(calmSetting));
    };
    applyManner();
    connect(&profile.settings(), &Settings::changed, this, applyManner);

    connect(&m_stage->animator(), &Animator::cameToRest, this, &PlayPage::onCameToRest);
    connect(&profile, &Profile::progressChanged, this, [this] {
        if (m_attempt != nullptr && m_attempt->acceptsMoves())
            refresh();
    });
    connect(&commands, &Commands::refreshed, this, &PlayPage::refreshHelpButtons);
    connect(&session, &Session::aboutToClose, this, &PlayPage::dismount);
    connect(&session, &Session::attemptChanged, this, &PlayPage::mount);
    connect(&session, &Session::replayOpened, this, [this] { m_timeline->setPlaying(true); });
    commands.undoGroup().addStack(&m_undoStack);
    if (session.attempt() != nullptr)
        mount();
}

PlayPage::~PlayPage()
{
    dismount();
}

QFrame* PlayPage::makeSidePanel(const Theme& theme)
{
    auto* const panel = new QFrame;
    setRole(*panel, FrameRole::Panel);
    panel->setFixedWidth(panelWidth);

    auto* const byline = new QHBoxLayout;
    byline->addWidget(m_subtitle, 1);
    byline->addWidget(m_stars);
    auto* const heading = new QVBoxLayout;
    heading->setSpacing(1);
    heading->addWidget(m_back);
    heading->addWidget(m_title);
    heading->addLayout(byline);

    auto* const helps = new QHBoxLayout;
    helps->addWidget(m_hint, 1);
    helps->addWidget(m_solve, 1);
    QPushButton* const restart = makeButton(ButtonRole::Normal, tr("Restart"));
    QPushButton* const replays = makeButton(ButtonRole::Normal, tr("Replays"));
    auto* const buttons = new QGridLayout;
    buttons->addWidget(m_undo, 0, 0);
    buttons->addWidget(m_redo, 0, 1);
    buttons->addWidget(restart, 1, 0);
    buttons->addWidget(replays, 1, 1);

    auto* const column = new QVBoxLayout(panel);
    column->setContentsMargins(panelMargin, 10, panelMargin, panelMargin);
    column->setSpacing(8);
    column->addLayout(heading);
    column->addWidget(m_gauges);
    column->addWidget(m_card);
    column->addStretch();
    column->addWidget(new ToolRow(theme, *m_commands, m_profile->settings()));
    column->addLayout(helps);
    column->addLayout(buttons);

    m_hint->setToolTip(tr("A win with a hint earns one star"));
    m_solve->setToolTip(tr("Your own game is kept, and counts as one with a hint"));
    m_commands->bind(*m_back, "leave");
    m_commands->bind(*m_hint, "hint");
    m_commands->bind(*m_solve, "solve");
    m_commands->bind(*m_undo, "undo");
    m_commands->bind(*m_redo, "redo");
    m_commands->bind(*restart, "restart");
    m_commands->bind(*replays, "solutions");
    return panel;
}

void PlayPage::mount()
{
    m_attempt = m_session->attempt();
    m_mode = &m_modes->of(m_attempt->level().mode());
    m_levelId = m_attempt->level().id();
    m_best = m_profile->progress().of(m_levelId, m_attempt->history().variant()).own;
    showHeading();

    m_parts = m_mode->mount({*m_attempt, *m_stage, *m_sounds, m_profile->settings(), *m_commands,
                             m_session->isTestPlay() ? nullptr : m_profile, [this] { refreshGauges(); },
                             [this](Art art, QPointF from, int /*goal*/, Animator::Span span) {
                                 effects::fly(*m_stage, art, from, {-1, 2}, span);
                             },
                             [this](Art art, QPointF to, Animator::Span span) {
                                 effects::fly(*m_stage, art, {-1, 1}, to, span);
                             }});
    m_solve->setText(m_parts.adviser->solveText());
    m_view->setInput(m_attempt->role() == Attempt::Role::Playing ? m_parts.controls.get() : nullptr);
    m_undoStack.setAttempt(m_attempt);
    m_lessons->setTutor(m_parts.tutor.get());
    connect(m_parts.adviser.get(), &Adviser::changed, this, &PlayPage::refresh);
    connect(m_parts.controls.get(), &Controls::changed, this, &PlayPage::refresh);
    connect(m_attempt, &Attempt::advanced, this, &PlayPage::onAdvanced);
    connect(m_attempt, &Attempt::jumped, this, &PlayPage::onJumped);
    connect(m_attempt, &Attempt::clockTicked, this, &PlayPage::refreshGauges);
    connect(m_attempt, &Attempt::adopted, this,
            [this](MoveSource source) { m_timeline->setPlaying(source == MoveSource::Solver); });
    m_timeline->setAttempt(m_attempt);
    m_attempt->setPlayerPresent(isVisible() && isActiveWindow());
    onJumped();
}

void PlayPage::dismount()
{
    if (m_attempt == nullptr)
        return;
    m_attempt->setPlayerPresent(false);
    m_attempt->disconnect(this);
    m_attempt = nullptr;
    m_undoStack.setAttempt(nullptr);
    m_timeline->setAttempt(nullptr);
    m_view->setInput(nullptr);
    m_stage->clearSprites();
    m_stage->setMarks({});
    m_stage->setCoverText({});
    m_card->setContent(std::nullopt);
    m_lessons->setTutor(nullptr);
    m_parts.tutor.reset();
    m_parts.controls.reset();
    m_parts.adviser.reset();
    m_parts.presenter.reset();
}

void PlayPage::showHeading()
{
    LevelTitle title = m_session->title();
    if (m_session->isTestPlay())
        title.pack = tr("Back to the editor");
    const About& about = m_attempt->level().draft().about;
    QStringList byline;
    if (const QString numbered = LevelTitle{.number = title.number}.shown();
        title.number > 0 && numbered != title.shown())
        byline.append(numbered);
    if (const QString variant = variantName(m_attempt->history().variant());
        !variant.isEmpty() && variant != title.shown())
        byline.append(variant);
    else if (!about.author.empty())
        byline.append(oneLine(about.author));
    setElidedText(*m_back,
                  QString(QChar(0x2039)) + ' ' + (title.pack.isEmpty() ? m_mode->name() : title.pack),
                  textWidth);
    setElidedText(*m_title, title.shown(), textWidth);
    setElidedText(*m_subtitle, byline.join(QStringLiteral(" \u00b7 ")), textWidth - 68);
    const bool plain = m_attempt->history().variant() == Variant::plain;
    // The label has room for about three lines, so the author's own line ends give way.
    const QString guidance = plain ? toQt(m_attempt->level().draft().guidance).replace('\n', ' ')
                                   : m_mode->variantGuidance(m_attempt->history().variant());
    setPlainText(*m_guidance, guidance);
    m_guidance->setVisible(!m_guidance->text().isEmpty());
}

void PlayPage::onAdvanced(int from)
{
    const History& history = m_attempt->history();
    if (history.cursor() - from > maxAnimatedMoves) {
        onJumped();
        return;
    }
    m_endPending = history.game().status() != Status::Playing;
    m_parts.presenter->animate(std::span(history.branch().moves).subspan(from, history.cursor() - from));
    announce(BoardChange::Advanced);
    // A presenter need not animate, and then the animator never says that it has come to rest.
    if (m_endPending && m_stage->animator().atRest())
        onCameToRest();
}

void PlayPage::onJumped()
{
    m_endPending = false;
    m_parts.presenter->show(m_attempt->game());
    announce(BoardChange::Jumped);
}

void PlayPage::onCameToRest()
{
    if (m_attempt == nullptr)
        return;
    if (std::exchange(m_endPending, false)) {
        const bool won = m_attempt->game().status() == Status::Won;
        m_sounds->play(won ? Sound::Win : Sound::Loss);
        if (won)
            effects::celebrate(*m_stage);
    }
    announce(BoardChange::CameToRest);
}

void PlayPage::announce(BoardChange change)
{
    m_parts.adviser->follow(change);
    m_parts.controls->follow(change);
    refresh();
}

void PlayPage::refreshHelpButtons()
{
    m_hint->setVisible(m_hint->isEnabled());
    m_solve->setVisible(m_solve->isEnabled());
}

void PlayPage::refresh()
{
    m_commands->refresh();
    const bool roomForUndo =
        m_attempt->game().status() == Status::Playing || height() >= minHeightForResultAndUndo;
    m_undo->setVisible(m_attempt->canRewind() && roomForUndo);
    m_redo->setVisible(m_attempt->canRewind() && roomForUndo);
    if (m_attempt->game().status() == Status::Playing)
        m_best = m_profile->progress().of(m_levelId, m_attempt->history().variant()).own;
    if (!m_endPending)
        m_stars->setAward(scoredAs(m_attempt->history().variant()) == Variant::plain
                              ? awardFor(m_attempt->level(), m_profile->progress().of(m_levelId))
                              : Award{});
    refreshGauges();
    m_card->setContent(message());
}

void PlayPage::refreshGauges()
{
    std::vector<Gauge> gauges =
        m_parts.presenter->passingGauges(m_best).value_or(m_mode->gauges(m_attempt->game(), m_best));
    if (m_attempt->role() == Attempt::Role::Playing && !m_attempt->game().isTimed())
        gauges.push_back({tr("Time"), clockText(m_attempt->clock())});
    m_gauges->setGauges(std::move(gauges));
}

std::optional<MessageCard::Content> PlayPage::message() const
{
    if (m_attempt->role() == Attempt::Role::Watching)
        return replayCard(*m_session, !m_endPending, *m_commands);
    if (m_endPending)
        return std::nullopt;
    if (m_attempt->game().status() != Status::Playing)
        return resultCard(*m_session, *m_mode, m_parts.adviser->advice().value_or(Advice{}), m_best,
                          *m_commands);
    if (const std::optional<Advice> advice = m_parts.adviser->advice())
        return MessageCard::Content{.role = advice->tone == Advice::Tone::Warning ? FrameRole::Alert
                                                                                  : FrameRole::Card,
                                    .text = advice->text,
                                    .secondary = {advice->actionText, advice->action}};
    return std::nullopt;
}

bool PlayPage::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide && m_attempt != nullptr)
        m_timeline->setPlaying(false);
    if (m_attempt != nullptr && (type == QEvent::Show || type == QEvent::Hide ||
                                 type == QEvent::WindowActivate || type == QEvent::WindowDeactivate))
        m_attempt->setPlayerPresent(type != QEvent::Hide && type != QEvent::WindowDeactivate && isVisible() &&
                                    isActiveWindow());
    return QWidget::event(event);
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    // The window has Enter press a button that has the keyboard.
    const bool isForButton = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                             qobject_cast<QPushButton*>(focusWidget()) != nullptr;
    event->setAccepted(!isForButton && m_commands->pressKey(*event, KeyScope::Play));
}

} // namespace tercet
