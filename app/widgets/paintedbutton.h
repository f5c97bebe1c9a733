#pragma once

#include "app/widgets/designspace.h"

#include <QAbstractButton>

namespace tercet {

class GamePainter;
class Theme;

/// The base of a button that paints itself in design units. Enter presses it, as Space does.
class PaintedButton : public QAbstractButton {
    Q_OBJECT

public:
    PaintedButton(const Theme& theme, QWidget* parent);

    /// What a screen reader calls it. It is plain text.
    void setName(const QString& name);
    void place(const DesignSpace& space, const QRectF& units);

protected:
    /// `all` is the whole button.
    virtual void paintFace(GamePainter& painter, const QRectF& all) const = 0;
    /// Whether it has the keyboard, and got it by a key.
    [[nodiscard]] bool showsFocus() const { return hasFocus() && m_isFocusedByKey; }
    [[nodiscard]] qreal unit() const { return m_unit; }

    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Theme* m_theme;
    qreal m_unit = 1;
    bool m_isFocusedByKey = false;
};

} // namespace tercet
