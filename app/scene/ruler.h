#pragma once

#include <QWidget>

namespace tercet {

class Theme;

/// A strip beside a board that names its columns or its rows. Where the names would not fit, it leaves some
/// out.
class Ruler final : public QWidget {
public:
    /// In logical pixels.
    static constexpr int thickness = 22;

    /// What it shows. Lengths are in logical pixels, along the strip.
    struct Reading {
        QStringList labels;
        /// Where the first cell starts, which may be before the strip does.
        qreal origin = 0;
        qreal cell = 1;
        /// The index of the label that stands out.
        int lit = -1;

        friend bool operator==(const Reading&, const Reading&) = default;
    };

    Ruler(const Theme& theme, Qt::Orientation orientation, QWidget* parent);

    void setReading(const Reading& reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme* m_theme;
    Qt::Orientation m_orientation;
    Reading m_reading;
};

} // namespace tercet
