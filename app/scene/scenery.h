#pragma once

#include "app/scene/drifters.h"
#include "app/scene/world.h"

#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

#include <optional>

namespace tercet {

class Theme;

/// What stands behind the pages: a world's picture with a little drifting over it, or a plain backdrop. A
/// picture is rendered once for a size, on a thread of its own, and fades in when it is ready.
class Scenery : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Backdrop, Map };

    explicit Scenery(const Theme& theme);

    /// It paints the background of this widget from now on, and shows through that one's children.
    void setCanvas(QWidget& canvas);
    /// A page calls one of these two whenever it is shown.
    void show(const World& world, View view = View::Backdrop);
    void showNone();
    /// The player's settings. Call it after a change of theme too.
    void setManner(bool isPlain, bool reducesMotion);

    /// The world that was asked for, even if the backdrop is plain. Null after `showNone`.
    [[nodiscard]] const World* world() const { return m_world; }
    [[nodiscard]] bool isPlain() const { return m_isPlain || m_world == nullptr; }
    [[nodiscard]] bool reducesMotion() const { return m_reducesMotion; }
    /// Whether what was asked for is on show, at its size.
    [[nodiscard]] bool isReady() const { return isPlain() || m_shown.key == wanted(); }
    [[nodiscard]] bool isDrifting() const { return m_driftTimer.isActive(); }

    /// From a world's units to the pixels of a canvas of that size. The picture always covers the canvas. A
    /// map is stretched rather than lose a level from view.
    [[nodiscard]] static QTransform placement(View view, QSizeF canvas);

signals:
    /// Another world, view or manner has been asked for.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Key {
        const World* world = nullptr;
        View view = View::Backdrop;
        QSize size;
        qreal ratio = 1;
        bool isGrey = false;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct Rendering {
        Key key;
        QImage image;
    };

    [[nodiscard]] static QImage render(const Key& key);
    [[nodiscard]] Key wanted() const;
    void refresh();
    void present(Rendering rendering);
    void updateDrift();
    void paint(const QRegion& exposed);
    void paintRendering(QPainter& painter, const Rendering& rendering, const QRegion& exposed) const;

    const Theme* m_theme;
    QPointer<QWidget> m_canvas;
    const World* m_world = nullptr;
    View m_view = View::Backdrop;
    bool m_isPlain = false;
    bool m_reducesMotion = false;

    Rendering m_shown;
    /// What was shown before. It is kept, since players go back and forth between a map and its levels.
    Rendering m_previous;
    bool m_isRendering = false;
    QVariantAnimation m_fade;
    /// Waits for the size to settle.
    QTimer m_resizeTimer;

    Drifters m_drifters;
    QTimer m_driftTimer;
    QElapsedTimer m_sinceDrift;
    /// Last, so that it waits for its thread while the rest still stands.
    QThreadPool m_renderer;
};

} // namespace tercet
