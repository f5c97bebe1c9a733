#pragma once

#include "app/pages/services.h"
#include "app/session/journey.h"

#include <QPointer>
#include <QWidget>

#include <map>

namespace tercet {

class ChapterRibbon;
class ChapterView;
class GameButton;
class MapOverlay;
class Session;
class SideGameBar;
class StarTally;

/// A journey's map, one chapter at a time. Every level is open, and nothing waits for the keeper.
class MapPage : public QWidget {
    Q_OBJECT

public:
    MapPage(const Services& services, Session& session);

    /// Whether the map has something to show after a win of this level of a journey: a chest to open, or the
    /// way out of a chapter.
    [[nodiscard]] static bool hasNewsAfter(Profile& profile, const PackLevel& level);

    /// Levels are given by their index in the journey. Without one it shows where the keeper stands.
    void showJourney(const OpenPackPtr& journey, std::optional<int> level = {});
    /// Whether the keeper has yet to be seen going from this level to the one after it.
    [[nodiscard]] bool hasAdvancedFrom(int level) const;
    /// Opens the chapter's chest if that is ready, and leads on to the following level. `level` must be on
    /// show.
    void travelOnFrom(int level);

    /// Null until one has been shown.
    [[nodiscard]] const OpenPackPtr& journey() const { return m_journey; }
    [[nodiscard]] PackLevel focusedLevel() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addButtons();
    [[nodiscard]] const Chapter& chapter() const { return m_chapters[m_chapter]; }
    [[nodiscard]] bool isOnShow(int level) const
    {
        return level >= chapter().first && level <= chapter().finale();
    }
    void showChapter(int index);
    void showScenery();
    void refresh();
    /// Shows the level's chapter, and gives the level the keyboard.
    void goToLevel(int level, Qt::FocusReason reason = Qt::OtherFocusReason);
    /// Does nothing if there is no such chapter.
    void turnTo(int index, Qt::FocusReason reason = Qt::OtherFocusReason);
    void walkOnFrom(int level);
    void enterNextChapter();
    [[nodiscard]] bool isLeavingChapter() const;
    void chooseChapter();
    /// The map has the keyboard again when `afterwards` runs.
    void openOverlay(MapOverlay& overlay, const std::function<void()>& afterwards = {});

    Services m_services;
    Session* m_session;
    OpenPackPtr m_journey;
    std::vector<Chapter> m_chapters;
    int m_chapter = 0;
    /// The level at which the keeper stands, and where the keeper stood when this map was last on show.
    int m_next = 0;
    std::map<const Mode*, int> m_nextSeen;
    /// Of the wheel, in eighths of a degree that have not turned a chapter yet.
    int m_wheelTurn = 0;

    ChapterView* m_view;
    GameButton* m_previousChapter = nullptr;
    GameButton* m_nextChapter = nullptr;
    SideGameBar* m_sideGames = nullptr;
    GameButton* m_home = nullptr;
    GameButton* m_grid = nullptr;
    GameButton* m_library = nullptr;
    ChapterRibbon* m_ribbon = nullptr;
    StarTally* m_stars = nullptr;
    QPointer<MapOverlay> m_overlay;
};

} // namespace tercet
