#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QPointer>
#include <QStackedWidget>

#include <array>

namespace tercet {

class BoardView;
class EditorPage;
class EditorSession;
class LevelPage;
class MapPage;
class PlayPage;
class ReviewPage;
class Session;
struct ReviewSubject;

enum class Page : std::uint8_t { Home, Map, Levels, Play, Scores, Awards, Calendar, Editor, Review };

/// How the player chooses among the levels of a journey. Other packs have only the grid.
enum class LevelView : std::uint8_t { Map, Grid };

/// Holds the pages, and leads from one to another as the session and the editor open things. A page is made
/// when it is first needed.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(const Services& services, Session& session, EditorSession& editor);

    [[nodiscard]] Page page() const { return m_page; }
    void showPage(Page page);
    /// Shows the map or the grid, as the player has chosen, at the level that is open if there is one.
    void showLevelSelect();
    /// The same, but always the grid.
    LevelPage& showLevels();
    /// Shows the grid at a pack, or at the first mode's if `id` is empty.
    void showPack(const QString& id, int level = 0);
    /// Goes on from the level that is open or marked, through all packs of its mode.
    void playNextUnsolved();
    /// Shows the grid at the packs that the player has added.
    void showLibrary();
    /// Goes from the map to the grid or back, and remembers the choice.
    void chooseLevelView(LevelView view);
    /// Leaves the page for the one that leads to it.
    void goBack();
    /// From the game on show to the next level. The way leads over the map if a chapter ends or a chest is
    /// earned.
    void goOnward();
    /// From the editor to its level's test play, or back.
    void toggleTestPlay();
    void showReview(ReviewSubject subject);
    void showPractice();
    /// Deletes every page, and leaves none on show.
    void clear();

    [[nodiscard]] PlayPage& playPage();
    [[nodiscard]] ReviewPage& reviewPage();
    /// Only while the editor has a document.
    [[nodiscard]] EditorPage& editorPage();

    /// Whether the play page is on show, with a game on it.
    [[nodiscard]] bool showsGame() const;
    /// Of the play page, the review or the editor, whichever is on show; else null.
    [[nodiscard]] BoardView* boardOnShow();
    /// The pack of level select or of the level on the play page; null on other pages.
    [[nodiscard]] OpenPackPtr packOnShow();
    /// Null on a page that is about no one mode.
    [[nodiscard]] const Mode* modeOnShow();
    /// That mode, or else the open game's, or else the first.
    [[nodiscard]] const Mode& modeInMind();

signals:
    void pageShown();

private:
    [[nodiscard]] QPointer<QWidget>& slotOf(Page page) { return m_pages[static_cast<int>(page)]; }
    [[nodiscard]] QWidget& widgetOf(Page page);
    [[nodiscard]] QWidget* makePage(Page page);
    [[nodiscard]] LevelPage& levelPage();
    [[nodiscard]] MapPage& mapPage();
    [[nodiscard]] bool prefersMap() const;
    /// The map if the mode has one and the player prefers it, and else the grid.
    void showMode(const Mode& mode);
    /// Without a `level`, where the keeper stands.
    void showMap(const OpenPackPtr& journey, std::optional<int> level = {});
    void showGrid(const Mode& mode);
    void leaveGame();
    void leaveReview();
    void closeEditorPage();

    Services m_services;
    Session* m_session;
    EditorSession* m_editor;

    std::array<QPointer<QWidget>, 9> m_pages;
    Page m_page = Page::Home;
    /// The pages from which the player last came to the play page, to the grid, and to the review.
    Page m_beforePlay = Page::Home;
    Page m_beforeGrid = Page::Home;
    Page m_beforeReview = Page::Home;
    /// Whose map was shown last, for when that page is made anew.
    const Mode* m_mapMode = nullptr;
};

} // namespace tercet
