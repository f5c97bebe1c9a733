#pragma once

#include "app/pages/map/mapoverlay.h"
#include "app/pages/services.h"
#include "app/session/journey.h"

namespace tercet {

class PaintedButton;

/// Every chapter of a journey at a glance, with its stars and its chest or keepsake.
class ChapterChooser : public MapOverlay {
    Q_OBJECT

public:
    ChapterChooser(QWidget& map, const Services& services, const std::vector<Chapter>& chapters, int current);

signals:
    /// Before it is dismissed.
    void chosen(int chapter);

protected:
    [[nodiscard]] QRectF cardRect() const override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] int rows() const;
    /// Less than 1 if there are too many chapters for tiles of full size.
    [[nodiscard]] qreal tileScale() const;

    const Theme* m_theme;
    QString m_title;
    int m_columns;
    QList<PaintedButton*> m_tiles;
};

} // namespace tercet
