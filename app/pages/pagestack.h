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
class PlayPage;
class Session;

enum class Page : std::uint8_t { Home, Map, Levels, Play, Scores, Awards, Calendar, Editor };

/// Holds the pages, and leads from one to another as the session and the editor open things. A page is made
/// when it is first needed.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(const Services& services, Session& session, EditorSession& editor);

    [[nodiscard]] Page page() const { return m_page; }
    void showPage(Page page);
    /// Shows level select, at the level that is open if there is one.
    LevelPage& showLevels();
    /// Shows level select at a pack, or at the first mode's if `id` is empty.
    void showPack(const QString& id);
    /// Leaves the page for the one that leads to it.
    void goBack();
    /// From the editor to its level's test play, or back.
    void toggleTestPlay();
    /// Deletes every page, and leaves none on show.
    void clear();

    [[nodiscard]] PlayPage& playPage();
    /// Only while the editor has a document.
    [[nodiscard]] EditorPage& editorPage();

    /// Whether the play page is on show, with a game on it.
    [[nodiscard]] bool showsGame() const;
    /// Of the play page or the editor, whichever is on show; else null.
    [[nodiscard]] BoardView* boardOnShow();
    /// The pack of level select or of the level on the play page; null on other pages.
    [[nodiscard]] OpenPackPtr packOnShow();
    /// Null on a page that is about no one mode.
    [[nodiscard]] const Mode* modeOnShow();

signals:
    void pageShown();

private:
    [[nodiscard]] QPointer<QWidget>& slotOf(Page page) { return m_pages[static_cast<int>(page)]; }
    [[nodiscard]] QWidget& widgetOf(Page page);
    [[nodiscard]] QWidget* makePage(Page page);
    [[nodiscard]] LevelPage& levelPage();
    void showMode(const Mode& mode);
    void closeEditorPage();

    Services m_services;
    Session* m_session;
    EditorSession* m_editor;

    std::array<QPointer<QWidget>, 8> m_pages;
    Page m_page = Page::Home;
};

} // namespace tercet
