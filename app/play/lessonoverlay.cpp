#include "app/play/lessonoverlay.h"

#include "app/play/commands.h"
#include "app/play/lessontutor.h"
#include "app/scene/accessibility.h"
#include "app/scene/boardreader.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/widgets/gamepainter.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QMouseEvent>

namespace tercet {
namespace {

/// For so long the board is at rest before a lesson. A player who moves on sooner is not interrupted.
constexpr std::chrono::milliseconds lessonDelay{450};
/// A lesson that goes sooner does not count as read.
constexpr std::chrono::milliseconds lessonReadingTime{1200};
constexpr std::chrono::milliseconds handFrameTime{25};
constexpr std::chrono::duration<qreal, std::milli> lessonFadeTime{200};
constexpr QColor lessonVeil = tones::rgb(0x0c0828, 168);

/// With these a player brings the keyboard's cursor to the lesson's move, or has the board read.
bool keepsLesson(const QString& command)
{
    return QStringList{"left", "up", "right", "down", "choose", "accept"}.contains(command) ||
           command.startsWith("look") || command.startsWith("read");
}

QPainterPath outlineOf(const QRegion& region)
{
    QPainterPath path;
    path.addRegion(region);
    return path.simplified();
}

QPainterPath withRoundCorners(const QPainterPath& path, qreal radius)
{
    const auto towards = [radius](QPointF corner, QPointF other) {
        const QLineF side(corner, other);
        return side.pointAt(std::min(0.5, radius / side.length()));
    };
    QPainterPath rounded;
    for (const QPolygonF& polygon : path.toSubpathPolygons()) {
        // Its last point is its first again.
        const qsizetype corners = polygon.size() - 1;
        rounded.moveTo(towards(polygon[0], polygon[1]));
        for (qsizetype i = 1; i <= corners; ++i) {
            rounded.lineTo(towards(polygon[i], polygon[i - 1]));
            rounded.quadTo(polygon[i], towards(polygon[i], polygon[(i % corners) + 1]));
        }
        rounded.closeSubpath();
    }
    return rounded;
}

/// Where the hand points, for screen readers.
QString handText(const std::vector<Cell>& path)
{
    if (path.empty())
        return {};
    const QString start = BoardReader::placeText(path.front());
    return path.size() == 1
               ? LessonOverlay::tr("At %1").arg(start)
               : LessonOverlay::tr("From %1 to %2").arg(start, BoardReader::placeText(path.back()));
}

} // namespace

LessonOverlay::LessonOverlay(QWidget& page, BoardView& view, Stage& stage, Commands& commands)
    : QWidget(&page),
      m_view(&view),
      m_stage(&stage),
      m_commands(&commands)
{
    setAccessibleRole(*this, QAccessible::StaticText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_offerDelay.setSingleShot(true);
    m_offerDelay.setInterval(lessonDelay);
    m_reading.setSingleShot(true);
    m_reading.setInterval(lessonReadingTime);
    m_frames.setInterval(handFrameTime);
    connect(&m_offerDelay, &QTimer::timeout, this, &LessonOverlay::offer);
    connect(&m_frames, &QTimer::timeout, this, &LessonOverlay::advanceFrame);
    connect(&stage.animator(), &Animator::cameToRest, &m_offerDelay, qOverload<>(&QTimer::start));
    page.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

void LessonOverlay::setTutor(Tutor* tutor)
{
    m_tutor = tutor;
    if (tutor != nullptr) {
        connect(tutor, &Tutor::lessonChanged, this, &LessonOverlay::showLesson);
        connect(tutor, &Tutor::positionChanged, &m_offerDelay, qOverload<>(&QTimer::start));
        connect(&m_reading, &QTimer::timeout, tutor, &Tutor::markRead);
        watchCommands();
        m_offerDelay.start();
    }
    showLesson();
}

void LessonOverlay::setHeld(bool isHeld)
{
    if (std::exchange(m_isHeld, isHeld) == isHeld)
        return;
    m_offerDelay.start();
    showLesson();
}

void LessonOverlay::watchCommands()
{
    for (const Commands::Entry& entry : m_commands->entries()) {
        if (!keepsLesson(entry.command.id))
            connect(entry.action, &QAction::triggered, this, &LessonOverlay::dismiss, Qt::UniqueConnection);
    }
}

void LessonOverlay::dismiss()
{
    if (m_layout && isVisible())
        m_tutor->dismiss();
}

void LessonOverlay::offer()
{
    if (!m_tutor || m_isHeld || !parentWidget()->isVisible() || !m_stage->animator().atRest())
        return;
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        m_offerDelay.start();
    else
        m_tutor->offer();
}

void LessonOverlay::showLesson()
{
    const bool isShown = m_tutor && m_tutor->lesson() && !m_isHeld;
    m_layout.reset();
    setAccessibleName(isShown ? m_tutor->lesson()->text : QString());
    if (isShown) {
        setAccessibleDescription(handText(m_tutor->lesson()->path));
        layOut();
        m_sinceShown.start();
        m_opacity = 0;
        raise();
    }
    setVisible(isShown);
    updateTimers();
    if (isShown)
        announce(*this, (accessibleName() + '\n' + accessibleDescription()).trimmed());
}

bool LessonOverlay::isStill() const
{
    return m_stage->animator().reducesMotion() || !isActiveWindow();
}

void LessonOverlay::updateTimers()
{
    const bool isOnShow = m_layout && parentWidget()->isVisible();
    isOnShow ? m_reading.start() : m_reading.stop();
    isOnShow && !isStill() ? m_frames.start() : m_frames.stop();
    update();
}

void LessonOverlay::advanceFrame()
{
    if (isStill())
        m_frames.stop();
    const qreal opacity = std::min(1.0, std::chrono::milliseconds(m_sinceShown.elapsed()) / lessonFadeTime);
    if (std::exchange(m_opacity, opacity) < 1 || isStill())
        update();
    else if (m_layout && m_layout->hand)
        update(DesignSpace::of(*this).pixels(m_layout->hand->bounds()));
    else
        m_frames.stop();
}

QRect LessonOverlay::rectOf(Cell cell) const
{
    const auto corner = [this](int x, int y) {
        return m_view->viewport()->mapTo(parentWidget(), m_view->pointOf(QPointF(x, y)));
    };
    return {corner(cell.x, cell.y), corner(cell.x + 1, cell.y + 1) - QPoint(1, 1)};
}

QRegion LessonOverlay::regionOf(const std::vector<Cell>& cells, qreal margin) const
{
    const int pixels = qRound(margin * m_firstCell.width());
    QRegion region;
    for (const Cell cell : cells)
        region += rectOf(cell).adjusted(-pixels, -pixels, pixels, pixels);
    const QWidget& viewport = *m_view->viewport();
    return region & QRect(viewport.mapTo(parentWidget(), QPoint()), viewport.size());
}

std::optional<QRect> LessonOverlay::buttonRect(const QString& command) const
{
    for (const QAbstractButton* const button : parentWidget()->findChildren<QAbstractButton*>()) {
        if (!command.isEmpty() && button->objectName() == command && button->isVisible())
            return QRect(button->mapTo(parentWidget(), QPoint()), button->size());
    }
    return std::nullopt;
}

void LessonOverlay::layOut()
{
    setGeometry(parentWidget()->rect());
    m_firstCell = rectOf({});
    const Lesson& lesson = *m_tutor->lesson();
    const DesignSpace space = DesignSpace::of(*this);
    const auto inUnits = [&](const QRectF& rect) {
        return QRectF(rect.topLeft() / space.unit, rect.size() / space.unit);
    };
    const QRegion lit = regionOf(lesson.litCells, lesson.litMargin);

    QPolygonF path;
    for (const Cell cell : lesson.path)
        path.append(inUnits(rectOf(cell)).center());
    std::vector<QRectF> subjects;
    std::optional<LessonHand> hand;
    if (const std::optional<QRect> button = buttonRect(lesson.command)) {
        hand.emplace(lesson.gesture, QPolygonF({inUnits(*button).center()}));
        subjects = {inUnits(*button)};
    } else if (!path.isEmpty()) {
        hand.emplace(lesson.gesture, path);
        // The bubble keeps off all that is lit if it can, and else off the move.
        QRectF move = inUnits(regionOf(lesson.path).boundingRect());
        move.setBottom(std::max(move.bottom(), hand->bounds().bottom()));
        subjects = {move | inUnits(lit.boundingRect()), move};
    }
    const QPainterPath spotlight = withRoundCorners(outlineOf(lit), m_firstCell.width() / 5.0);
    // Without a margin the spotlight lies within the board, so by the odd-even rule it is a hole in the veil.
    QPainterPath veil = outlineOf(regionOf(m_tutor->boardCells()));
    if (lesson.litMargin > 0)
        veil = veil.subtracted(spotlight);
    else
        veil.addPath(spotlight);
    m_layout = Layout{veil, spotlight, hand, LessonBubble(lesson, space, subjects)};
    update();
}

bool LessonOverlay::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isPage = watched == parent();
    if (isPage && type == QEvent::Show)
        m_offerDelay.start();
    if (!m_layout || !m_tutor)
        return false;
    if (type == QEvent::Resize || (type == QEvent::Paint && rectOf({}) != m_firstCell))
        QTimer::singleShot(0, this, [this] { m_layout ? layOut() : void(); });
    if (isPage && (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowActivate ||
                   type == QEvent::WindowDeactivate))
        updateTimers();
    if (type == QEvent::MouseButtonPress) {
        const QPoint point =
            mapFromGlobal(static_cast<const QMouseEvent*>(event)->globalPosition().toPoint());
        if (!regionOf(m_tutor->lesson()->path).contains(point))
            dismiss();
    }
    return false;
}

void LessonOverlay::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_layout)
        return;
    const qreal unit = DesignSpace::of(*this).unit;
    GamePainter painter(this, m_stage->theme(), unit);
    painter.setOpacity(isStill() ? 1 : m_opacity);
    painter.save();
    painter.resetTransform();
    painter.fillPath(m_layout->veil, painter.tinted(lessonVeil));
    painter.strokePath(m_layout->spotlight, QPen(painter.tinted(tones::gold.mid), 4 * unit));
    painter.restore();

    m_layout->bubble.paint(painter);
    if (m_layout->hand)
        m_layout->hand->paint(painter,
                              isStill() ? std::nullopt
                                        : std::optional(std::chrono::milliseconds(m_sinceShown.elapsed())));
}

} // namespace tercet
