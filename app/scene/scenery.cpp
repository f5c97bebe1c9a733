#include "app/scene/scenery.h"

#include "app/scene/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QSvgRenderer>

namespace tercet {

namespace {

using namespace std::chrono_literals;

constexpr auto sceneryFadeTime = 220ms;
constexpr auto resizeSettleTime = 120ms;
/// Drifting is slow, so it looks smooth at a third of the board's frame rate.
constexpr auto driftFrameTime = 45ms;
/// The part of a map that holds its levels, with their stars and names.
constexpr QSizeF mapCore(1420, 800);
/// Of what a wide window crops, this share is taken from the top.
constexpr qreal croppedFromTop = 0.55;

} // namespace

Scenery::Scenery(const Theme& theme) : m_theme(&theme)
{
    m_renderer.setMaxThreadCount(1);
    m_fade.setDuration(sceneryFadeTime.count());
    m_fade.setStartValue(0.0);
    m_fade.setEndValue(1.0);
    m_resizeTimer.setSingleShot(true);
    m_resizeTimer.setInterval(resizeSettleTime);
    m_driftTimer.setInterval(driftFrameTime);
    connect(&m_resizeTimer, &QTimer::timeout, this, &Scenery::refresh);
}

void Scenery::setCanvas(QWidget& canvas)
{
    m_canvas = &canvas;
    canvas.setAttribute(Qt::WA_OpaquePaintEvent);
    canvas.installEventFilter(this);
    connect(&m_fade, &QVariantAnimation::valueChanged, &canvas, qOverload<>(&QWidget::update));
    connect(&m_driftTimer, &QTimer::timeout, &canvas, [this] {
        m_canvas->update(m_drifters.advance(static_cast<qreal>(m_sinceDrift.restart()) / 1000));
    });
}

void Scenery::show(const World& world, View view)
{
    if (m_world == &world && m_view == view)
        return;
    m_world = &world;
    m_view = view;
    refresh();
    emit changed();
}

void Scenery::showNone()
{
    m_world = nullptr;
    refresh();
    emit changed();
}

void Scenery::setManner(bool isPlain, bool reducesMotion)
{
    if (isPlain == m_isPlain && reducesMotion == m_reducesMotion && isReady())
        return;
    m_isPlain = isPlain;
    m_reducesMotion = reducesMotion;
    refresh();
    emit changed();
}

QTransform Scenery::placement(View view, QSizeF canvas)
{
    const QSizeF exact(canvas.width() / worldSize.width(), canvas.height() / worldSize.height());
    const qreal cover = std::max(exact.width(), exact.height());
    QSizeF scale(cover, cover);
    if (view == View::Map)
        scale = scale.boundedTo({canvas.width() / mapCore.width(), canvas.height() / mapCore.height()});
    return {scale.width(),
            0,
            0,
            scale.height(),
            (canvas.width() - (worldSize.width() * scale.width())) / 2,
            (canvas.height() - (worldSize.height() * scale.height())) * croppedFromTop};
}

Scenery::Key Scenery::wanted() const
{
    if (!m_canvas || isPlain())
        return {};
    return {m_world, m_view, m_canvas->size(), m_canvas->devicePixelRatioF(), m_theme->isGreyscale()};
}

QImage Scenery::render(const Key& key)
{
    QImage image(key.size * key.ratio, QImage::Format_RGB32);
    image.fill(key.world->horizon);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(key.ratio, key.ratio);
    painter.setTransform(placement(key.view, key.size), true);
    QSvgRenderer svg;
    svg.setFramesPerSecond(0);
    svg.load(key.world->pathOf(key.view == View::Map ? "map.svg" : "backdrop.svg"));
    svg.render(&painter, QRectF({}, worldSize));
    // The grey theme is for contrast, so its scenery stays well behind what stands on it.
    constexpr int greyVeilAlpha = 150;
    if (key.isGrey)
        painter.fillRect(QRectF({}, worldSize), QColor(0, 0, 0, greyVeilAlpha));
    painter.end();
    if (key.isGrey)
        image = image.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
    image.setDevicePixelRatio(key.ratio);
    return image;
}

void Scenery::refresh()
{
    if (!m_canvas)
        return;
    const Key key = wanted();
    if (m_isPlain) {
        m_shown = m_previous = {};
    } else if (key.world != nullptr && key != m_shown.key && key == m_previous.key) {
        present(m_previous);
    } else if (key.world != nullptr && key != m_shown.key && !m_isRendering && m_canvas->isVisible()) {
        m_isRendering = true;
        m_renderer.start([this, key] {
            QMetaObject::invokeMethod(this, [this, key, image = render(key)] {
                m_isRendering = false;
                if (key == wanted())
                    present({key, image});
                refresh();
            });
        });
    }
    updateDrift();
    m_canvas->update();
}

void Scenery::present(Rendering rendering)
{
    const bool isSamePicture =
        rendering.key.world == m_shown.key.world && rendering.key.view == m_shown.key.view;
    m_previous = std::exchange(m_shown, std::move(rendering));
    m_fade.stop();
    if (isSamePicture)
        m_previous = {};
    else if (!m_reducesMotion)
        m_fade.start();
    const Key& key = m_shown.key;
    m_drifters = key.isGrey ? Drifters() : Drifters(*key.world, placement(key.view, key.size), key.ratio);
}

void Scenery::updateDrift()
{
    const bool drifts = !isPlain() && !m_reducesMotion && !m_drifters.isEmpty() && m_canvas->isVisible() &&
                        m_canvas->isActiveWindow() && !m_canvas->window()->isMinimized();
    if (drifts == isDrifting())
        return;
    m_sinceDrift.start();
    drifts ? m_driftTimer.start() : m_driftTimer.stop();
}

bool Scenery::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Paint: paint(static_cast<QPaintEvent*>(event)->region()); break;
    // The paint that follows starts the wait anew.
    case QEvent::Resize: m_resizeTimer.stop(); break;
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::WindowActivate:
    case QEvent::WindowDeactivate:
        QMetaObject::invokeMethod(this, &Scenery::updateDrift, Qt::QueuedConnection);
        break;
    default: break;
    }
    return false;
}

void Scenery::paint(const QRegion& exposed)
{
    QPainter painter(m_canvas);
    if (isPlain()) {
        painter.fillRect(exposed.boundingRect(), m_theme->color("window"));
        return;
    }
    const bool isFading = m_fade.state() == QAbstractAnimation::Running;
    if (isFading) {
        paintRendering(painter, m_previous, exposed);
        painter.setOpacity(m_fade.currentValue().toReal());
    }
    paintRendering(painter, m_shown, exposed);
    if (!isFading && !m_reducesMotion)
        m_drifters.paint(painter, exposed);

    // Painting is where a first showing, a new size and another screen all come to light.
    if (!isReady() && !m_isRendering && !m_resizeTimer.isActive())
        m_resizeTimer.start(m_shown.image.isNull() ? 0ms : resizeSettleTime);
}

void Scenery::paintRendering(QPainter& painter, const Rendering& rendering, const QRegion& exposed) const
{
    if (rendering.image.isNull()) {
        // This is the window's first paint, and plain rows fill several times as quickly as a gradient does.
        QImage column(1, m_canvas->height(), QImage::Format_RGB32);
        QLinearGradient gradient(0, 0, 0, column.height());
        gradient.setStops({{0, m_theme->tinted(m_world->sky)},
                           {0.55, m_theme->tinted(m_world->horizon)},
                           {1, m_theme->tinted(m_world->ground)}});
        QPainter(&column).fillRect(column.rect(), gradient);
        for (int y = 0; y < column.height(); ++y)
            painter.fillRect(0, y, m_canvas->width(), 1, column.pixelColor(0, y));
    } else if (rendering.key.size == m_canvas->size()) {
        // Qt copies an image quickly only within a clip of one rectangle.
        painter.save();
        for (const QRect& rect : exposed) {
            painter.setClipRect(rect);
            painter.drawImage(0, 0, rendering.image);
        }
        painter.restore();
    } else {
        painter.drawImage(m_canvas->rect(), rendering.image);
    }
}

} // namespace tercet
