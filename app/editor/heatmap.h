#pragma once

#include "app/editor/document.h"
#include "app/session/job.h"

namespace tercet {

struct FirstMove;

/// What the review finds in the level on show: which first moves lose, and which floor its best known win
/// never uses. While it is on, it follows the drawing.
class HeatMap : public QObject {
    Q_OBJECT

public:
    explicit HeatMap(EditorDocument& document);

    [[nodiscard]] bool isOn() const { return m_isOn; }
    void setOn(bool isOn);

    /// In cells of the sheet.
    [[nodiscard]] const std::vector<PlacedArt>& marks() const { return m_marks; }
    /// The same in words. Empty while it is off.
    [[nodiscard]] const QString& status() const { return m_status; }

signals:
    void changed();

private:
    void restart();
    void search();
    void show(const std::vector<FirstMove>& firstMoves, const std::vector<Cell>& unused);

    EditorDocument* m_document;
    bool m_isOn = false;
    QTimer m_pause;
    Job m_job;
    std::vector<PlacedArt> m_marks;
    QString m_status;
};

} // namespace tercet
