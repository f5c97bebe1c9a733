#include "app/play/playpage.h"

#include "app/files/qttext.h"
#include "app/play/attempt.h"
#include "app/play/gaugegrid.h"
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
/// A longer run of moves is shown at once.
constexpr int maxAnimatedMoves = 2000;

} // namespace

PlayPage::PlayPage(const Theme& theme, Profile& profile, SoundPlayer& sounds)
    : m_profile(&profile),
      m_sounds(&sounds),
      m_keys(profile.settings()),
      m_stage(std::make_unique<Stage>(theme)),
      m_view(new BoardView(*m_stage)),
      m_timeline(new Timeline(theme, m_stage->animator())),
      m_stars(new StarRow(theme, 18)),
      m_gauges(new GaugeGrid(theme)),
      m_card(new MessageCard(theme)),
      m_tools(new ToolRow(theme, m_keys))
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
    row->addWidget(makeSidePanel());
    setFocusProxy(m_view);
    m_view->setKeyMapping([this](int key) { return m_keys.usualKey(key); });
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
}

PlayPage::~PlayPage()
{
    dismount();
}

QFrame* PlayPage::makeSidePanel()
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
    auto* const buttons = new QGridLayout;
    buttons->addWidget(m_undo, 0, 0);
    buttons->addWidget(m_redo, 0, 1);
    buttons->addWidget(m_restart, 1, 0);
    buttons->addWidget(m_replays, 1, 1);

    auto* const column = new QVBoxLayout(panel);
    column->setContentsMargins(panelMargin, 10, panelMargin, panelMargin);
    column->setSpacing(8);
    column->addLayout(heading);
    column->addWidget(m_gauges);
    column->addWidget(m_card);
    column->addStretch();
    column->addWidget(m_tools);
    column->addLayout(helps);
    column->addLayout(buttons);

    connect(m_back, &QPushButton::clicked, this, &PlayPage::backRequested);
    connect(m_hint, &QPushButton::clicked, this, &PlayPage::hint);
    connect(m_solve, &QPushButton::clicked, this, &PlayPage::solve);
    connect(m_undo, &QPushButton::clicked, this, [this] { m_attempt->undo(); });
    connect(m_redo, &QPushButton::clicked, this, [this] { m_attempt->redo(); });
    connect(m_restart, &QPushButton::clicked, this, [this] { m_attempt->restart(); });
    connect(m_replays, &QPushButton::clicked, this, &PlayPage::replaysRequested);
    return panel;
}

void PlayPage::mount(Attempt& attempt, const ModeUi& mode, const PlayHeading& heading)
{
    m_attempt = &attempt;
    m_mode = &mode;
    m_heading = heading;
    m_levelId = attempt.level().id();
    m_best = m_profile->best(m_levelId, m_attempt->history().variant());

    const LevelTitle& title = heading.title;
    const About& about = attempt.level().draft().about;
    QStringList byline;
    if (const QString numbered = LevelTitle{.number = title.number}.shown();
        title.number > 0 && numbered != title.shown())
        byline.append(numbered);
    if (const QString variant = variantName(attempt.history().variant());
        !variant.isEmpty() && variant != title.shown())
        byline.append(variant);
    else if (!about.author.empty())
        byline.append(oneLine(about.author));
    setElidedText(*m_back, QString(QChar(0x2039)) + ' ' + (title.pack.isEmpty() ? mode.name() : title.pack),
                  textWidth);
    setElidedText(*m_title, title.shown(), textWidth);
    setElidedText(*m_subtitle, byline.join(QStringLiteral(" \u00b7 ")), textWidth - 68);
    const bool plain = attempt.history().variant() == Variant::plain;
    m_guidance->setText(plain ? oneLine(attempt.level().draft().guidance)
                              : mode.variantGuidance(attempt.history().variant()));
    m_guidance->setVisible(!m_guidance->text().isEmpty());

    m_parts = mode.mount({attempt, *m_stage, *m_sounds, m_profile->settings(),
                          heading.isTestPlay ? nullptr : &m_profile->playerData(),
                          [this] { refreshGauges(); }, [this](const Moves& moves) { showMoves(moves); }});
    m_solve->setText(m_parts.controls->solveText());
    m_replays->setEnabled(!heading.isTestPlay);
    m_shown = false;
    connect(&attempt, &Attempt::played, this, [this] { m_shown = false; });
    m_view->setInput(attempt.role() == Attempt::Role::Playing ? m_parts.controls.get() : nullptr);
    connect(m_parts.controls.get(), &Controls::changed, this, &PlayPage::refresh);
    connect(&attempt, &Attempt::advanced, this, &PlayPage::onAdvanced);
    connect(&attempt, &Attempt::jumped, this, &PlayPage::onJumped);
    connect(&attempt, &Attempt::clockTicked, this, &PlayPage::refreshGauges);
    m_timeline->setAttempt(&attempt);
    attempt.setPlayerPresent(isVisible() && isActiveWindow());
    onJumped();
}

void PlayPage::dismount()
{
    if (m_attempt == nullptr)
        return;
    m_attempt->setPlayerPresent(false);
    m_attempt->disconnect(this);
    m_attempt = nullptr;
    m_timeline->setAttempt(nullptr);
    m_view->setInput(nullptr);
    m_stage->clearSprites();
    m_stage->setMarks({});
    m_stage->setCoverText({});
    m_tools->setTools({});
    m_card->setContent(std::nullopt);
    m_parts.controls.reset();
    m_parts.presenter.reset();
}

void PlayPage::startPlayback()
{
    m_timeline->setPlaying(true);
}

bool PlayPage::canHint() const
{
    return m_attempt != nullptr && m_attempt->acceptsMoves() && m_parts.controls->givesHints();
}

void PlayPage::hint() const
{
    if (canHint())
        m_parts.controls->hint();
}

bool PlayPage::canSolve() const
{
    return canHint() && !m_parts.controls->solveText().isEmpty();
}

void PlayPage::solve() const
{
    if (canSolve())
        m_parts.controls->solve();
}

void PlayPage::showMoves(const Moves& moves)
{
    const History& history = m_attempt->history();
    const int cursor = history.cursor();
    Branch line = history.branch();
    line.moves.resize(cursor);
    line.joined.resize(cursor);
    line.moves.insert(line.moves.end(), moves.begin(), moves.end());
    line.joined.resize(line.moves.size());
    line.entry = cursor;
    line.help.add(Help::Replay);
    m_shown = m_attempt->begin(std::move(line), cursor).has_value();
    m_timeline->setPlaying(m_shown);
}

QList<QAction*> PlayPage::viewActions() const
{
    return m_parts.controls ? m_parts.controls->viewActions() : QList<QAction*>{};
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
    m_parts.controls->refresh(Controls::Change::Advanced);
    refresh();
}

void PlayPage::onJumped()
{
    m_endPending = false;
    m_parts.presenter->show(m_attempt->game());
    m_parts.controls->refresh(Controls::Change::Jumped);
    refresh();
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
    m_parts.controls->refresh(Controls::Change::CameToRest);
    refresh();
}

void PlayPage::refresh()
{
    m_undo->setEnabled(m_attempt->canUndo());
    m_redo->setEnabled(m_attempt->canRedo());
    m_restart->setEnabled(m_attempt->canRestart());
    // In a low window the result panel needs their room.
    const bool roomForUndo = m_attempt->game().status() == Status::Playing || height() >= 640;
    m_undo->setVisible(m_attempt->canRewind() && roomForUndo);
    m_redo->setVisible(m_attempt->canRewind() && roomForUndo);
    m_hint->setVisible(canHint());
    m_solve->setVisible(canSolve());
    m_tools->setTools(m_attempt->acceptsMoves() ? m_parts.controls->tools() : std::vector<Tool>{});
    if (m_attempt->game().status() == Status::Playing)
        m_best = m_profile->best(m_levelId, m_attempt->history().variant());
    if (!m_endPending)
        m_stars->setAward(scoredAs(m_attempt->history().variant()) == Variant::plain
                              ? awardFor(m_attempt->level(), m_profile->best(m_levelId))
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

std::optional<MessageCard::Content> PlayPage::message()
{
    if (m_attempt->role() == Attempt::Role::Watching)
        return watchingMessage();
    if (m_attempt->game().status() != Status::Playing)
        return m_endPending ? std::nullopt : std::optional(resultMessage());
    if (const std::optional<Advice> advice = m_parts.controls->advice())
        return MessageCard::Content{.role = advice->tone == Advice::Tone::Warning ? FrameRole::Alert
                                                                                  : FrameRole::Card,
                                    .text = advice->text,
                                    .secondary = {advice->actionText, advice->action}};
    return std::nullopt;
}

std::optional<Award> PlayPage::awardOfGame() const
{
    if (m_attempt->game().status() != Status::Won ||
        scoredAs(m_attempt->history().variant()) != Variant::plain)
        return std::nullopt;
    return awardFor(m_attempt->level(), std::optional(m_attempt->game().counters()));
}

MessageCard::Content PlayPage::resultMessage()
{
    const Game& game = m_attempt->game();
    const Advice advice = m_parts.controls->advice().value_or(Advice{});
    MessageCard::Content content{.award = awardOfGame(),
                                 .text = (m_mode->verdict(game) + ' ' + advice.text).trimmed(),
                                 .primary = {tr("Retry"), [this] { m_attempt->restart(); }},
                                 .offer = {advice.actionText, advice.action}};
    if (m_shown && m_attempt->history().branch().help.has(Help::Replay)) {
        return {.heading = tr("The solver's game"),
                .text = tr("It is not one of your scores. The timeline goes back to any move of it."),
                .primary = content.primary};
    }
    if (game.status() == Status::Lost) {
        content.role = FrameRole::Alert;
        content.heading = tr("Not this time");
        if (m_attempt->canUndo())
            content.secondary = {tr("Undo"), [this] { m_attempt->undo(); }};
        return content;
    }

    Best now = m_best.value_or(Best{game.counters(), game.counters()});
    now.add(game.counters(), m_mode->rules().measure());
    const Metric ranking = m_attempt->level().ranking();
    content.heading = content.award ? tr("Level complete!") : tr("Well played!");
    if (m_best && now.by(ranking) != m_best->by(ranking))
        content.heading = tr("A new best!");
    content.secondary = m_heading.hasNext
                            ? MessageCard::Choice{tr("Next"), [this] { emit nextRequested(); }}
                            : MessageCard::Choice{tr("Levels"), [this] { emit backRequested(); }};
    if (m_heading.isTestPlay) {
        content.text = tr("The level now holds this win as a proof.");
        content.secondary.text = tr("Editor");
    }
    if (content.award)
        std::swap(content.primary, content.secondary);
    return content;
}

MessageCard::Content PlayPage::watchingMessage()
{
    const Claims& claims = m_heading.claims;
    const Game& game = m_attempt->game();
    const bool over = game.status() != Status::Playing;
    QStringList said;
    if (!claims.player.empty())
        said.append(oneLine(claims.player).left(40));
    if (const QDateTime date = QDateTime::fromString(toQt(claims.date), Qt::ISODate); date.isValid())
        said.append(date.toLocalTime().toString("yyyy-MM-dd"));
    said.append(claims.help.empty() ? tr("no help") : tr("helped by %1").arg(helpText(claims.help)));

    MessageCard::Content content{.heading = tr("Replay"), .text = tr("It says: %1").arg(said.join(", "))};
    if (!over)
        content.primary = {tr("Take over from here"), [this] { emit takeOverRequested(); }};
    else if (!m_endPending)
        content.heading = game.status() == Status::Won ? tr("Replay: won") : tr("Replay: lost");
    if (!m_endPending)
        content.award = awardOfGame();
    return content;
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

bool PlayPage::watchingKey(int key)
{
    switch (key) {
    case Qt::Key_Space: m_timeline->setPlaying(!m_timeline->isPlaying()); return true;
    case Qt::Key_Left: m_timeline->step(-1); return true;
    case Qt::Key_Right: m_timeline->step(1); return true;
    case Qt::Key_Up: m_timeline->changeSpeed(1); return true;
    case Qt::Key_Down: m_timeline->changeSpeed(-1); return true;
    default: return false;
    }
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    if (m_attempt == nullptr ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event->ignore();
        return;
    }
    const int key = m_keys.usualKey(event->key());
    if (m_attempt->role() == Attempt::Role::Watching && watchingKey(key))
        return;
    if (!event->isAutoRepeat() && m_tools->useKey(key))
        return;
    switch (key) {
    case Qt::Key_Z: m_attempt->undo(); break;
    case Qt::Key_H: hint(); break;
    case Qt::Key_Y: m_attempt->redo(); break;
    case Qt::Key_R: m_attempt->restart(); break;
    case Qt::Key_Comma: m_timeline->step(-1); break;
    case Qt::Key_Period: m_timeline->step(1); break;
    case Qt::Key_Home: m_attempt->seek(0); break;
    case Qt::Key_End: m_attempt->seek(m_attempt->history().branch().length()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_view->hasFocus() && qobject_cast<QPushButton*>(focusWidget()) != nullptr)
            event->ignore();
        else if (!event->isAutoRepeat())
            m_card->choosePrimary();
        break;
    default: event->ignore();
    }
}

} // namespace tercet
