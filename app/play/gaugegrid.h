#pragma once

#include "app/play/presenter.h"

#include <QWidget>

namespace tercet {

class Theme;

/// The figures of the side panel, two to a row.
class GaugeGrid : public QWidget {
    Q_OBJECT

public:
    explicit GaugeGrid(const Theme& theme) : m_theme(&theme) {}

    void setGauges(std::vector<Gauge> gauges);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> cards() const;

    void paintGauge(QPainter& painter, const Gauge& gauge, const QRectF& card) const;

    const Theme* m_theme;
    std::vector<Gauge> m_gauges;
};

} // namespace tercet
