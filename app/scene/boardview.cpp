#include "app/scene/boardview.h"

#include "app/scene/boardreader.h"
#include "app/scene/ruler.h"
#include "app/scene/stage.h"

#include <QLabel>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace tercet {
namespace {

// Cell sizes are in logical pixels.
/// A board that would need smaller cells to fit is shown in part instead, with `largeBoardCellSize`.
constexpr qreal minPlayableCellSize = 8;
constexpr qreal largeBoardCellSize = 24;
/// Zooming in ends here, which also bounds the memory of the cached pictures.
constexpr qreal maxCellSize = 160;
/// The factor of one step of zoom.
constexpr qreal zoomStep = 1.25;
/// A tiny board would look clumsy if it filled the window, so the view is at least this many cells across.
constexpr int minCellsAcross = 6;
/// Ctrl and an arrow key pan by the height of the view divided by this.
constexpr int panStepsPerView = 5;
constexpr std::chrono::milliseconds overlayRefreshTime{40};

} // namespace

BoardView::BoardView(Stage& stage, QWidget* parent)
    : QGraphicsView(&stage, parent),
      m_stage(&stage),
      m_reader(new BoardReader(stage, *this)),
      m_overlay(new QLabel(this))
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setAccessibleName(tr("Board"));
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAcceptDrops(false);
    connect(&stage, &Stage::boardResized, this, [this] {
        m_zoomedCellSize.reset();
        layOut();
    });
    connect(&stage, &Stage::followedMoved, this, &BoardView::keepFollowedVisible);
    connect(&stage, &Stage::rulersChanged, this, &BoardView::layOut);

    m_overlay->setAutoFillBackground(true);
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->setGeometry(0, 0, 210, 24);
    m_overlay->hide();
    connect(&m_overlayRefresh, &QTimer::timeout, this, [this] {
        m_overlay->setText(
            QString(" %1, frame %2 ms").arg(m_stage->phase()).arg(m_frameMilliseconds, 0, 'f', 1));
    });
}

void BoardView::setDebugOverlay(bool shown)
{
    m_overlay->setVisible(shown);
    shown ? m_overlayRefresh.start(overlayRefreshTime) : m_overlayRefresh.stop();
}

void BoardView::paintEvent(QPaintEvent* event)
{
    QElapsedTimer timer;
    timer.start();
    QGraphicsView::paintEvent(event);
    if (!m_overlay->geometry().contains(event->rect()))
        m_frameMilliseconds = static_cast<qreal>(timer.nsecsElapsed()) / 1e6;
}

QPointF BoardView::positionAt(QPointF viewportPoint) const
{
    return viewportTransform().inverted().map(viewportPoint) / m_stage->scale().cell;
}

QPoint BoardView::pointOf(QPointF position) const
{
    return mapFromScene(position * m_stage->scale().cell);
}

qreal BoardView::fittingCellSize() const
{
    const QSizeF room = viewport()->size() - (2 * QSize(rulerRoom(), rulerRoom()));
    return std::min(Scale::fitting(m_stage->boardSize(), room, devicePixelRatioF()).cell,
                    std::min(room.width(), room.height()) / minCellsAcross);
}

void BoardView::layOut()
{
    const qreal fitting = fittingCellSize();
    const qreal cell =
        std::max(fitting, m_zoomedCellSize.value_or(fitting < minPlayableCellSize ? largeBoardCellSize : 0));
    // An even number of device pixels puts the centre of a sprite on a pixel too. Tiny cells cannot spare
    // one.
    const qreal ratio = devicePixelRatioF();
    const int pixels = std::max(1, static_cast<int>((cell * ratio) + 0.001));
    const Scale scale{(pixels > 8 ? pixels - (pixels % 2) : pixels) / ratio, ratio};
    m_stage->setScale(scale);

    const Size board = m_stage->boardSize();
    const qreal margin = std::floor(groundMargin * scale.cell) + rulerRoom();
    setSceneRect(QRectF(0, 0, board.width * scale.cell, board.height * scale.cell)
                     .adjusted(-margin, -margin, margin, margin));
    placeRulers();
}

int BoardView::rulerRoom() const
{
    return m_stage->rulers().columns.isEmpty() ? 0 : Ruler::thickness;
}

void BoardView::placeRulers()
{
    const bool hasRulers = rulerRoom() > 0;
    if (m_columnRuler == nullptr) {
        if (!hasRulers)
            return;
        m_columnRuler = new Ruler(m_stage->theme(), Qt::Horizontal, this);
        m_rowRuler = new Ruler(m_stage->theme(), Qt::Vertical, this);
    }
    m_columnRuler->setVisible(hasRulers);
    m_rowRuler->setVisible(hasRulers);
    if (!hasRulers)
        return;

    constexpr int thickness = Ruler::thickness;
    const Size size = m_stage->boardSize();
    const qreal cell = m_stage->scale().cell;
    const QPoint origin = pointOf({});
    const QRect board = QRect(origin, pointOf(QPointF(size.width, size.height))) &
                        viewport()->rect().adjusted(thickness, thickness, 0, 0);
    const int offset = thickness + static_cast<int>(groundMargin * cell);
    m_columnRuler->setGeometry(board.x(), std::max(0, origin.y() - offset), board.width(), thickness);
    m_rowRuler->setGeometry(std::max(0, origin.x() - offset), board.y(), thickness, board.height());

    Cell lit = cellAt(m_stage->followed().value_or(QPointF(-1, -1)));
    if (m_pointer && size.contains(cellAt(positionAt(*m_pointer))))
        lit = cellAt(positionAt(*m_pointer));
    const QPointF start = origin - board.topLeft();
    m_columnRuler->setReading({m_stage->rulers().columns, start.x(), cell, lit.x});
    m_rowRuler->setReading({m_stage->rulers().rows, start.y(), cell, lit.y});
}

void BoardView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    placeRulers();
}

void BoardView::zoom(int steps)
{
    const std::optional<QPointF> followed = m_stage->followed();
    const bool visible = followed && viewport()->rect().contains(pointOf(*followed));
    zoomAbout(steps, visible ? pointOf(*followed) : viewport()->rect().center());
}

void BoardView::zoomAbout(int steps, QPointF viewportPoint)
{
    const QPointF position = positionAt(viewportPoint);
    const qreal cell = m_stage->scale().cell;
    const qreal zoomed = cell * std::pow(zoomStep, steps);
    // Cells are rounded down to even sizes, so a small one must grow by 2 pixels to grow at all.
    m_zoomedCellSize = std::min(maxCellSize, steps > 0 ? std::max(zoomed, cell + 2) : zoomed);
    layOut();
    pan(viewportPoint.toPoint() - pointOf(position));
}

void BoardView::zoomToFit()
{
    m_zoomedCellSize = 0;
    layOut();
}

void BoardView::keepFollowedVisible()
{
    // It stays in the middle half of the view, so that the player sees what lies ahead.
    if (const std::optional<QPointF> position = m_stage->followed())
        ensureVisible(QRectF(*position * m_stage->scale().cell, QSizeF(1, 1)), viewport()->width() / 4,
                      viewport()->height() / 4);
    placeRulers();
}

void BoardView::pan(QPoint by)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - by.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - by.y());
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
    keepFollowedVisible();
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    // Qt numbers the arrow keys in the order of Direction.
    const bool pans = event->modifiers().testFlag(Qt::ControlModifier) && event->key() >= Qt::Key_Left &&
                      event->key() <= Qt::Key_Down;
    if (pans) {
        const Cell step = Cell{} - allDirections[event->key() - Qt::Key_Left];
        pan(QPoint(step.x, step.y) * (viewport()->height() / panStepsPerView));
    }
    event->setAccepted(pans || (event->key() == Qt::Key_Escape && m_input != nullptr && m_input->cancel()));
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const QPointF position = positionAt(event->position());
    if (event->button() == Qt::LeftButton) {
        if (m_input != nullptr)
            m_input->pressed(position);
    } else if (event->button() != Qt::RightButton || m_input == nullptr || !m_input->rightPressed(position)) {
        m_panFrom = event->pos();
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    placeRulers();
    if (m_panFrom) {
        pan(event->pos() - *m_panFrom);
        m_panFrom = event->pos();
    } else if (m_input != nullptr) {
        m_input->pointerMoved(positionAt(event->position()));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton && m_panFrom)
        m_panFrom.reset();
    else if (m_input != nullptr)
        m_input->released(positionAt(event->position()));
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small parts.
    m_wheelAngle += event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(notches, event->position());
        return;
    }
    for (int i = 0; i < std::abs(notches) && m_input != nullptr; ++i)
        m_input->scrolled(notches > 0 ? Direction::Up : Direction::Down);
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    placeRulers();
    if (m_input != nullptr)
        m_input->pointerMoved(std::nullopt);
}

} // namespace tercet
