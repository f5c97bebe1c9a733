#pragma once

#include "app/scene/tones.h"

#include <QWidget>

namespace tercet {

class Theme;

/// The titles of levels on the map. They lie above the stops, and the mouse passes through them.
class StopLabels : public QWidget {
public:
    struct Label {
        /// In design units.
        QPointF center;
        QString text;
        Tones tones;
    };

    StopLabels(const Theme& theme, QWidget* parent);

    void setLabels(std::vector<Label> labels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRegion covered() const;

    const Theme* m_theme;
    std::vector<Label> m_labels;
};

} // namespace tercet
