#include "app/pages/review/reviewpage.h"

#include "app/pages/review/reviewcard.h"
#include "app/pages/review/reviewgraph.h"
#include "app/play/commands.h"
#include "app/play/manner.h"
#include "app/play/modeuis.h"
#include "app/play/page/gaugepainting.h"
#include "app/play/worlds.h"
#include "app/scene/boardview.h"
#include "app/scene/effects.h"
#include "app/scene/scenery.h"
#include "app/scene/stage.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"

#include <QKeyEvent>

namespace tercet {
namespace {

/// The goals and the limit, without the counts that only the scoreboard needs.
std::vector<Gauge> mainGauges(std::vector<Gauge> gauges)
{
    std::erase_if(gauges, [](const Gauge& gauge) {
        return gauge.kind != Gauge::Kind::Headline && gauge.kind != Gauge::Kind::Goal;
    });
    for (Gauge& gauge : gauges)
        gauge.kind = gauge.kind == Gauge::Kind::Headline ? Gauge::Kind::Row : gauge.kind;
    return gauges;
}

} // namespace

ReviewPage::ReviewPage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session),
      m_board(services, *this),
      m_card(new ReviewCard(services.theme, this)),
      m_graph(new ReviewGraph(services.theme, this)),
      m_back(new GameButton(services.theme, GameButton::Shape::Disc, tones::plum, {"glyph-back"}, tr("Back"),
                            this)),
      m_stop(new GameButton(services.theme, GameButton::Shape::Disc, tones::plum, {"glyph-pause"}, {}, this))
{
    setFocusPolicy(Qt::ClickFocus);
    services.commands.bind(*m_back, "leave");
    connect(&m_job, &ReviewJob::changed, this, &ReviewPage::followReview);
    connect(m_graph, &ReviewGraph::valueChanged, this, [this] {
        m_leadsTheWay = false;
        dropPuzzle();
        refresh();
    });
    connect(m_card, &ReviewCard::decisionChosen, m_graph, &ReviewGraph::setValue);
    connect(m_card, &ReviewCard::stepped, this, &ReviewPage::stepToMoment);
    connect(m_stop, &GameButton::clicked, this, [this] {
        m_job.state() == ReviewJob::State::Running ? m_job.stop() : review(ReviewSubject(m_subject.value()));
    });
}

ReviewPage::~ReviewPage()
{
    m_board.clear();
}

void ReviewPage::reset()
{
    dropPuzzle();
    m_board.clear();
    m_job.clear();
    m_subject.reset();
    m_practice.reset();
    m_graph->setReview(nullptr);
    m_levelName.clear();
    m_world = &worldNamed("night");
}

void ReviewPage::review(ReviewSubject subject)
{
    reset();
    m_subject = std::move(subject);
    m_leadsTheWay = true;
    setAccessibleName(tr("Review"));
    setLevel(m_subject->packLevel, *m_subject->way.record.level);
    m_job.start(m_subject->way.record);
    layOut();
    refresh();
}

void ReviewPage::practise()
{
    reset();
    setAccessibleName(tr("Practice"));
    m_practice = std::make_unique<Practice>(m_services.profile);
    connect(m_practice.get(), &Practice::changed, this, &ReviewPage::followPractice);
    followPractice();
}

void ReviewPage::setLevel(const PackLevel& packLevel, const Level& level)
{
    const PackLevel place =
        packLevel.pack ? packLevel : findBundled(m_services.profile.library(), level.mode(), level.id());
    const ModeUi& mode = m_services.modes.of(level.mode());
    m_world = &worldOf(mode, place, level);
    m_levelName = shownName(place.pack || !level.draft().about.title.empty() ? titleOf(place, level).shown()
                                                                             : mode.name());
    showWorld();
}

void ReviewPage::showWorld()
{
    m_board.stage().setRim(m_services.profile.settings().get(plainBackdropSetting) ? tones::indigo
                                                                                   : m_world->rim);
    if (isVisible())
        m_services.scenery.show(*m_world);
    update();
}

void ReviewPage::followReview()
{
    if (const Review* const found = m_job.review()) {
        const QSignalBlocker quiet(m_graph);
        const auto end = static_cast<int>(found->decisions.size());
        m_graph->setReview(found);
        m_graph->setMaximum(end);
        if (m_leadsTheWay)
            m_graph->setValue(found->worstMistake().value_or(end));
        if (m_job.state() == ReviewJob::State::Finished &&
            m_subject.value().whose == ReviewSubject::Whose::Own)
            MistakeBook(m_services.profile.playerData()).addFrom(m_subject->way.record, *found);
    }
    refresh();
}

void ReviewPage::stepToMoment(int direction)
{
    if (m_job.review() == nullptr)
        return;
    std::vector<int> moments = m_job.review()->moments;
    std::erase_if(moments, [&](int moment) { return (moment - m_graph->value()) * direction <= 0; });
    if (!moments.empty())
        m_graph->setValue(direction > 0 ? moments.front() : moments.back());
}

void ReviewPage::followPractice()
{
    dropPuzzle();
    if (const Mistake* const mistake = m_practice->current()) {
        setLevel({}, *mistake->record.level);
        startPuzzle(*mistake);
        connect(m_puzzle.get(), &MovePuzzle::firstAnswered, m_practice.get(), &Practice::noteAnswer);
    } else {
        showWorld();
        refresh();
    }
    layOut();
}

void ReviewPage::startPuzzle(const Mistake& mistake)
{
    m_leadsTheWay = false;
    m_puzzle = std::make_unique<MovePuzzle>(mistake);
    // The puzzle may signal from within the controls, which a refresh can delete.
    connect(m_puzzle.get(), &MovePuzzle::changed, this, &ReviewPage::refresh, Qt::QueuedConnection);
    connect(m_puzzle.get(), &MovePuzzle::changed, this, [this] {
        m_board.setTakesMoves(false);
        if (m_puzzle->state() == MovePuzzle::State::Solved) {
            m_services.sounds.play(Sound::Star2);
            effects::celebrate(m_board.stage());
        }
    });
    refresh();
    m_board.view().setFocus();
}

void ReviewPage::dropPuzzle()
{
    if (!m_puzzle)
        return;
    m_board.clear();
    m_puzzle.reset();
}

bool ReviewPage::leavePuzzle()
{
    if (!m_puzzle || !m_subject)
        return false;
    dropPuzzle();
    refresh();
    return true;
}

void ReviewPage::playOn()
{
    const ReviewSubject& subject = m_subject.value();
    ForeignMoves moves{MoveSource::Review, m_puzzle->answer(), 0, subject.way.claims.help};
    // The move is left to be made again, so that it is scored if it ends the game.
    moves.record.moves.resize(replay(moves.record).game->status() == Status::Playing
                                  ? moves.record.moves.size()
                                  : m_puzzle->mistake().first);
    moves.cursor = static_cast<int>(moves.record.moves.size());
    if (subject.whose == ReviewSubject::Whose::Other)
        moves.claimedHelp.add(Help::Replay);
    leavePuzzle();
    m_session->adopt(moves);
}

CardContent ReviewPage::showDecision()
{
    const Record& game = m_subject.value().way.record;
    const Review* const found = m_job.review();
    const bool isRunning = m_job.state() == ReviewJob::State::Running;
    const int index = m_graph->value();
    if (found == nullptr || index >= std::ssize(found->decisions))
        m_board.show(game, static_cast<int>(game.moves.size()));
    else
        m_board.show(game, found->decisions[index], true);

    CardContent content = found != nullptr ? contentOf(*found, index)
                                           : CardContent{tr("Review"), tr("The review was stopped.")};
    // Until the search has ended, it cannot be said that there was no mistake.
    if (isRunning && (found == nullptr || (index >= std::ssize(found->decisions) && found->moments.empty())))
        content = {tr("Review"), tr("The solver is going through the game\u2026")};
    if (isRunning && content.badgeTones != tones::mint)
        content.badge = tr("Thinking\u2026");
    if (found != nullptr && index < std::ssize(found->decisions) && !found->decisions[index].best.empty())
        content.primary = {
            tr("Try from here"),
            [this, mistake = Mistake::of(game, found->decisions[index])] { startPuzzle(mistake); },
            {"glyph-play"}};
    return content;
}

CardContent ReviewPage::showPuzzle()
{
    using enum MovePuzzle::State;
    const MovePuzzle::State state = m_puzzle->state();
    if (state == Missed || state == Revealed)
        m_board.show(m_puzzle->answer(), m_puzzle->decision(), state == Revealed);
    else
        m_board.play(m_puzzle->attempt());
    m_board.setTakesMoves(state == Asking);

    CardContent content = contentOf(*m_puzzle);
    const Message::Choice retry{tr("Try again"), [this] { m_puzzle->retry(); }, {"glyph-restart"}};
    const Message::Choice onward =
        m_practice ? Message::Choice{tr("Next"), [this] { m_practice->goOn(); }, {"glyph-play"}}
                   : Message::Choice{tr("Review"), [this] { leavePuzzle(); }, {"glyph-lens"}};
    if (state == Asking || state == Missed)
        content.secondary = {tr("Show me"), [this] { m_puzzle->reveal(); }, {"glyph-hint"}};
    if (state == Missed)
        content.primary = retry;
    if (state == Revealed)
        content.secondary = retry;
    if (state == Solved || state == Revealed)
        content.primary = onward;
    if (state == Solved && m_subject && m_puzzle->attempt().canRewind())
        content.secondary =
            std::exchange(content.primary, {tr("Play on"), [this] { playOn(); }, {"glyph-play"}});
    return content;
}

CardContent ReviewPage::showPractice()
{
    CardContent content = contentOf(*m_practice);
    if (m_practice->isSearching())
        content.secondary = {tr("Skip"), [this] { m_practice->skipSearch(); }};
    else
        content.primary = {tr("Done"), [this] { m_services.commands.trigger("leave"); }};
    return content;
}

void ReviewPage::refresh()
{
    if (!m_subject && !m_practice)
        return;
    CardContent content = m_puzzle ? showPuzzle() : (m_subject ? showDecision() : showPractice());
    content.gauges = mainGauges(m_board.gauges());
    QStringList standing;
    for (const Gauge& gauge : content.gauges)
        standing.append(spokenText(gauge));
    m_graph->setStanding(standing.join(QStringLiteral("  \u00b7  ")));
    m_card->setContent(std::move(content));

    const bool isRunning = m_job.state() == ReviewJob::State::Running;
    m_stop->setVisible(isRunning || m_job.state() == ReviewJob::State::Stopped);
    m_stop->setArt({isRunning ? "glyph-pause" : "glyph-play"});
    m_stop->setLabel(isRunning ? tr("Stop the review") : tr("Review again"));
}

void ReviewPage::steer(Direction direction, KeyPress press)
{
    const int step = direction == Direction::Left || direction == Direction::Up ? -1 : 1;
    if (Controls* const controls = m_board.controls())
        controls->steer(direction, press);
    else if (!m_puzzle && (direction == Direction::Up || direction == Direction::Down))
        stepToMoment(step);
    else if (!m_puzzle && m_job.review() != nullptr)
        m_graph->setValue(m_graph->value() + step);
}

bool ReviewPage::confirm()
{
    return m_board.controls() != nullptr && m_board.controls()->confirm();
}

void ReviewPage::takePrimaryChoice() const
{
    m_card->content().primary.take();
}

void ReviewPage::layOut()
{
    constexpr qreal edge = 14;
    constexpr qreal topBar = 84;
    const DesignSpace space = DesignSpace::of(*this);
    const qreal left = edge + std::max(0.0, (space.size.width() - 1500) / 2);
    const qreal right = space.size.width() - left;
    const QRectF graph(left + 28, space.size.height() - ReviewGraph::fullHeight - edge, right - left - 56,
                       ReviewGraph::fullHeight);
    const qreal foot = m_subject ? graph.top() - 4 : space.size.height() - 30;
    const bool hasBoard = m_subject || m_puzzle;
    const QRectF card =
        around({hasBoard ? right - 10 - (ReviewCard::fullSize.width() / 2) : space.size.width() / 2,
                ((topBar + foot) / 2) + 4},
               ReviewCard::fullSize.width(), ReviewCard::fullSize.height());
    space.place(*m_back, {{left, edge}, GameButton::discSize});
    space.place(*m_stop, {{right - GameButton::discSize.width() - 4, edge}, GameButton::discSize});
    space.place(*m_graph, graph);
    space.place(*m_card, card);
    m_board.place(space.pixels({QPointF(left + 20, topBar), QPointF(card.left() - 10, foot)}));
    m_board.view().setVisible(hasBoard);
    m_graph->setVisible(m_subject.has_value());
}

void ReviewPage::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ReviewPage::showEvent(QShowEvent* /*event*/)
{
    if (m_world != nullptr)
        showWorld();
}

void ReviewPage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_job.stop();
    if (m_practice && m_practice->isSearching())
        m_practice->skipSearch();
}

void ReviewPage::paintEvent(QPaintEvent* /*event*/)
{
    const DesignSpace space = DesignSpace::of(*this);
    GamePainter painter(this, m_services.theme, space.unit);
    const qreal left = (m_back->geometry().right() / space.unit) + 8;
    QString place = m_subject ? m_levelName : QString();
    if (m_practice && m_puzzle)
        place = tr("Puzzle %1 of %2, from %3")
                    .arg(m_practice->number())
                    .arg(m_practice->count())
                    .arg(m_levelName);
    painter.text({left, 14, 600, 32}, accessibleName(),
                 {.size = 25,
                  .color = tones::white,
                  .alignment = Qt::AlignLeft,
                  .weight = QFont::Black,
                  .edge = tones::night});
    painter.text({left, 47, 600, 22}, place,
                 {.size = 15, .color = tones::white, .alignment = Qt::AlignLeft, .edge = tones::night});
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    // The window has Enter press a button that has the keyboard.
    const bool isForButton = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                             qobject_cast<QPushButton*>(focusWidget()) != nullptr;
    event->setAccepted(!isForButton && m_services.commands.pressKey(*event, KeyScope::Play));
}

} // namespace tercet
