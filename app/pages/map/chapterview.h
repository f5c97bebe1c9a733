#pragma once

#include "app/pages/map/lane.h"
#include "app/pages/services.h"
#include "app/session/journey.h"

#include <QWidget>

namespace tercet {

class ChestButton;
class GamePainter;
class MapKeeper;
class StopButton;
class StopLabels;

/// What stands along the lane of one chapter: its levels, the chest and the keeper. It is as large as the
/// scenery.
class ChapterView : public QWidget {
    Q_OBJECT

public:
    ChapterView(const Services& services, QWidget* parent);

    /// Levels are given by their index in the journey. `next` may be in another chapter. The keeper is not
    /// shown.
    void showChapter(const Chapter& chapter, int next);
    /// Shows the stars and the chest as they are now.
    void refresh();
    void focusLevel(int level, Qt::FocusReason reason);
    /// Chooses the level that is to have the keyboard, on a page that is not on show yet.
    void setFocusedLevel(int level) { m_focusedLevel = level; }
    /// The one that has the keyboard, or had it last.
    [[nodiscard]] int focusedLevel() const { return m_focusedLevel; }
    [[nodiscard]] const World& world() const { return *m_world; }
    [[nodiscard]] MapKeeper& keeper() const { return *m_keeper; }

signals:
    void levelChosen(int level);
    void chestChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addStop();
    void arrange();
    void showLabels();
    /// Until the scenery, which has the real one, is rendered.
    void paintStandInLane(GamePainter& painter) const;
    void paintPlainLane(GamePainter& painter) const;

    Services m_services;
    Chapter m_chapter;
    const World* m_world = nullptr;
    int m_next = 0;
    int m_focusedLevel = 0;
    Lane m_lane;
    qreal m_stopScale = 1;
    /// Those past the size of the chapter are hidden.
    std::vector<StopButton*> m_stops;
    ChestButton* m_chest;
    MapKeeper* m_keeper;
    StopLabels* m_labels;
};

} // namespace tercet
