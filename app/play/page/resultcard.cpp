#include "app/play/page/resultcard.h"

#include "app/files/qttext.h"
#include "app/play/page/choicebutton.h"
#include "app/play/page/confetti.h"
#include "app/play/page/gaugepainting.h"
#include "app/play/page/outcomepainting.h"
#include "app/scene/accessibility.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QMouseEvent>

namespace tercet {
namespace {

// When the card's parts arrive, in milliseconds.
constexpr int dropTime = 320;
constexpr int countStart = 260;
constexpr int countTime = 1100;
constexpr int countTickTime = 90;
constexpr int starStart = 300;
constexpr int starTime = 380;
constexpr int newBestStart = 1500;
constexpr int newBestTime = 260;
constexpr int chestStart = 1450;
constexpr int chestTime = 450;
constexpr int countedTime = chestStart + chestTime;
constexpr int celebrationTime = static_cast<int>(confettiSeconds * 1000);

constexpr qreal resultCardWidth = 540;
constexpr qreal resultPadding = 30;
constexpr qreal resultGap = 28;
constexpr qreal pillRowHeight = 42;
constexpr qreal maxResultTextHeight = 96;
constexpr Lettering resultLettering{.size = 17, .color = tones::softInk, .weight = QFont::Bold};

/// Goals stand two to a row.
qreal goalRows(const std::vector<Gauge>& goals)
{
    return std::ceil(static_cast<qreal>(goals.size()) / 2);
}

void paintGoals(GamePainter& painter, const std::vector<Gauge>& goals, const QRectF& rect)
{
    const QSizeF size((rect.width() / 2) - 4, rect.height() / std::max(1.0, goalRows(goals)));
    QPointF corner = rect.topLeft();
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const bool isAlone = i % 2 == 0 && i + 1 == goals.size();
        corner.setX(i % 2 == 1 ? rect.right() - size.width()
                               : rect.left() + (isAlone ? (rect.width() - size.width()) / 2 : 0));
        paintGauge(painter, goals[i], {corner, size});
        corner.ry() += i % 2 == 1 ? size.height() : 0;
    }
}

} // namespace

ResultCard::ResultCard(const Theme& theme, SoundPlayer& sounds, QWidget* page)
    : QWidget(page),
      m_theme(&theme),
      m_sounds(&sounds),
      m_offer(new ChoiceButton(theme, GameButton::Shape::Slab, tones::plum, this)),
      m_secondary(new ChoiceButton(theme, GameButton::Shape::CardTool, tones::blue, this)),
      m_review(new ChoiceButton(theme, GameButton::Shape::CardTool, tones::teal, this)),
      m_seeBoard(new GameButton(theme, GameButton::Shape::CardTool, tones::plum, {"glyph-eye"},
                                tr("See board"), this)),
      m_primary(new ChoiceButton(theme, GameButton::Shape::Slab, tones::green, this))
{
    setAccessibleRole(*this, QAccessible::Grouping);
    hide();
    m_clock.setStartValue(0);
    connect(m_seeBoard, &QPushButton::clicked, this, &ResultCard::putAside);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
        if (m_clock.state() == QAbstractAnimation::Running)
            advance(time.toInt());
    });
}

void ResultCard::present(const Message& message, Outcome outcome, const Tones& tones, bool isCalm)
{
    m_clock.stop();
    m_outcome = std::move(outcome);
    m_tones = m_outcome.isWon ? tones : tones::plum;
    m_time = isCalm ? celebrationTime : 0;
    setMessage(message);
    show();
    if (!isCalm) {
        const int length = m_outcome.isWon ? celebrationTime : dropTime;
        m_clock.setEndValue(length);
        m_clock.setDuration(length);
        m_clock.start();
    }
    // The keyboard stays on the board, so a reader would not come to the main button.
    const QString choice =
        message.primary.text.isEmpty() ? QString() : tr("Enter: %1").arg(message.primary.text);
    announce(*this, QStringList{accessibleName(), accessibleDescription(), choice}.join('\n').trimmed());
}

void ResultCard::setMessage(const Message& message)
{
    const bool hasOtherWords = message.heading != m_message.heading || message.text != m_message.text;
    m_message = message;
    m_offer->setChoice(message.offer);
    m_secondary->setChoice(message.secondary);
    m_review->setChoice(message.review);
    m_primary->setChoice(message.primary);
    const QRectF before = m_places.card;
    layOut();
    describe();
    if (hasOtherWords || m_places.card != before)
        update();
}

void ResultCard::dismiss()
{
    m_clock.stop();
    // A hidden button would pass the keyboard to whatever comes next.
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
}

void ResultCard::describe()
{
    QStringList said{m_message.award ? spokenText(*m_message.award) : QString(),
                     m_outcome.measureName + ' ' + numberText(m_outcome.counters.measured),
                     m_outcome.rank,
                     m_outcome.newBest,
                     shownText(m_message.text),
                     m_outcome.chest ? chestText(*m_outcome.chest) : QString()};
    for (const Gauge& goal : m_outcome.goals)
        said.append(spokenText(goal));
    for (const Outcome::Placing& placing : m_outcome.topTen) {
        if (placing.isThisGame)
            said.append(tr("Your place: %1").arg(placing.place));
    }
    said.removeAll(QString());
    setAccessibleName(m_message.heading);
    setAccessibleDescription(said.join('\n'));
}

void ResultCard::layOut()
{
    const DesignSpace space = DesignSpace::of(*this);
    const qreal inner = resultCardWidth - (2 * resultPadding);
    qreal y = 52;
    const auto next = [&](qreal height, qreal gap = 0) {
        const QRectF place(resultPadding, y, inner, height);
        y += height > 0 ? height + gap : 0;
        return place;
    };
    const bool hasEmblem = m_message.award || !m_outcome.topTen.empty();
    Places places;
    places.emblem = next(hasEmblem ? 140 : 0, 2);
    places.goals = next(goalRows(m_outcome.goals) * gaugeHeight({.kind = Gauge::Kind::Goal}), 8);
    places.counters = next(m_outcome.isWon ? 76 : 0);
    places.rank = next(m_outcome.rank.isEmpty() ? 0 : pillRowHeight);
    places.newBest = next(m_outcome.newBest.isEmpty() ? 0 : pillRowHeight, 2);
    places.text =
        next(std::min(maxResultTextHeight,
                      GamePainter::paragraphHeight(m_message.text, inner, resultLettering, space.unit)),
             12);
    places.chest = next(m_outcome.chest ? 64 : 0, 8);
    const QRectF offer = next(m_offer->isHidden() ? 0 : 62, 4);
    const QRectF buttons = next(90);
    places.card = {0, 0, resultCardWidth, y + 16};

    const qreal beside = m_outcome.topTen.empty() ? 0 : resultGap + topTenSize.width();
    const qreal drop = 1 - QEasingCurve(QEasingCurve::OutBack).valueForProgress(progressOf(0, dropTime));
    const QPointF corner((space.size.width() - resultCardWidth - beside) / 2,
                         ((space.size.height() - places.card.height()) / 2) + 6 - (70 * drop));
    places.topTen = {QPointF(resultCardWidth + resultGap, (places.card.height() - topTenSize.height()) / 2),
                     topTenSize};
    for (QRectF* const place : {&places.card, &places.emblem, &places.counters, &places.goals, &places.rank,
                                &places.newBest, &places.text, &places.chest, &places.topTen})
        place->translate(corner);
    m_places = places;

    const QSizeF tool = GameButton::toolSize * (buttons.height() / GameButton::toolSize.height());
    const qreal pitch = tool.width() - 12;
    QPointF at = corner + buttons.topLeft() - QPointF(14, 0);
    for (GameButton* const button : std::array<GameButton*, 3>{m_secondary, m_review, m_seeBoard}) {
        space.place(*button, {at, tool});
        at.rx() += button->isHidden() ? 0 : pitch;
    }
    space.place(*m_primary, {at + QPointF(14, 2), corner + buttons.bottomRight() + QPointF(4, -4)});
    space.place(*m_offer, offer.translated(corner));
    // A click that was meant for the board must not spend a booster or start another game.
    for (GameButton* const button : findChildren<GameButton*>())
        button->setAttribute(Qt::WA_TransparentForMouseEvents, m_time < dropTime);
}

qreal ResultCard::progressOf(int start, int length) const
{
    return std::clamp(static_cast<qreal>(m_time - start) / length, 0.0, 1.0);
}

int ResultCard::starCount() const
{
    return m_message.award ? m_message.award->stars.value_or(1) : 0;
}

qreal ResultCard::starsArrived() const
{
    return std::min<qreal>(starCount(), 3 * progressOf(starStart, 3 * starTime));
}

void ResultCard::advance(int milliseconds)
{
    const int before = std::exchange(m_time, std::max(m_time, milliseconds));
    const auto hasReached = [&](int time) { return before < time && time <= m_time; };
    constexpr std::array starSounds{Sound::Star1, Sound::Star2, Sound::Star3};
    for (int star = 0; star < starCount(); ++star) {
        if (hasReached(starStart + (star * starTime) + (starTime / 3)))
            m_sounds->play(starSounds[star]);
    }
    const bool isCounting = m_outcome.isWon && m_time > countStart && m_time < countStart + countTime;
    if (isCounting && before / countTickTime != m_time / countTickTime)
        m_sounds->play(Sound::Count);
    if (hasReached(newBestStart) && !m_outcome.newBest.isEmpty())
        m_sounds->play(Sound::NewBest);
    if (before < dropTime)
        layOut();
    update();
}

void ResultCard::mousePressEvent(QMouseEvent* event)
{
    if (m_clock.state() == QAbstractAnimation::Running && m_time < countedTime) {
        // What is skipped makes no sound.
        m_time = std::min(countedTime, m_clock.duration());
        m_clock.setCurrentTime(m_time);
        layOut();
        update();
    } else if (!DesignSpace::of(*this).pixels(m_places.card).contains(event->pos())) {
        emit putAside();
    }
}

void ResultCard::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ResultCard::paintEvent(QPaintEvent* /*event*/)
{
    const DesignSpace space = DesignSpace::of(*this);
    const QRectF all({}, space.size);
    GamePainter painter(this, *m_theme, space.unit);
    painter.setOpacity(progressOf(0, dropTime / 2));
    painter.fillRect(all, painter.tinted(tones::rgb(tones::glass.rgb(), 150)));
    const bool isCelebrated = m_outcome.isWon && (m_message.award || !m_outcome.topTen.empty());
    if (isCelebrated)
        paintRays(painter, m_places.emblem.center(), 560);
    painter.setOpacity(1);
    if (!m_outcome.topTen.empty())
        paintTopTen(painter, m_outcome.topTen, m_places.topTen);
    paintCard(painter);
    if (isCelebrated)
        paintConfetti(painter, all, m_time / 1000.0);
}

void ResultCard::paintCard(GamePainter& painter) const
{
    const Places& places = m_places;
    painter.card(places.card, 34);
    painter.ribbon(around({places.card.center().x(), places.card.top()}, places.card.width() - 50, 70),
                   m_tones, m_message.heading, 33);
    paintGoals(painter, m_outcome.goals, places.goals);
    if (m_outcome.isWon)
        paintCounters(
            painter, m_outcome, places.counters,
            QEasingCurve(QEasingCurve::OutQuad).valueForProgress(progressOf(countStart, countTime)));
    if (!m_outcome.rank.isEmpty())
        painter.pill(places.rank.center(), m_outcome.rank, tones::plum, 18);
    if (!m_outcome.newBest.isEmpty()) {
        painter.setOpacity(progressOf(newBestStart, newBestTime));
        painter.pill(places.newBest.center(), m_outcome.newBest, tones::gold, 17);
        painter.setOpacity(1);
    }
    painter.paragraph(places.text, m_message.text, resultLettering);
    if (m_outcome.chest)
        paintChest(painter, *m_outcome.chest, places.chest, progressOf(chestStart, chestTime));
    if (m_message.award) {
        paintAwardArch(painter, *m_message.award, places.emblem, starsArrived());
    } else if (!m_outcome.topTen.empty()) {
        painter.glow(places.emblem.center(), 110, tones::rgb(0xffe27a, 190));
        painter.picture({m_outcome.topTen.front().isThisGame ? "trophy" : "podium"}, places.emblem.center(),
                        124);
    }
}

} // namespace tercet
