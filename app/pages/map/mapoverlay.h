#pragma once

#include <QWidget>

namespace tercet {

class GamePainter;

/// Covers the map until it is dismissed, which Esc and a click beside its card do. The keyboard stays within
/// it.
class MapOverlay : public QWidget {
    Q_OBJECT

public:
    explicit MapOverlay(QWidget& map);

    /// Shows it, and gives it the keyboard.
    void open();
    /// Hides it at once, and deletes it soon.
    void dismiss();

signals:
    void dismissed();

protected:
    /// In design units.
    [[nodiscard]] virtual QRectF cardRect() const = 0;
    void paintVeil(GamePainter& painter) const;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
};

} // namespace tercet
