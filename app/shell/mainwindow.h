#pragma once

#include "app/pages/modeuis.h"
#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QMainWindow>
#include <QPointer>

#include <array>
#include <functional>
#include <memory>

class QStackedWidget;
class QDialog;

namespace tercet {

class BoardView;
class EditorPage;
class Importer;
class LevelPage;
class Menus;
class PlayPage;
class Session;
class SoundPlayer;
class EditorSession;

/// Holds the pages, and leads from one to another. A page is made when it is first needed.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Home, Levels, Play, Scores, Editor };

    MainWindow(Profile& profile, Theme& theme, SoundPlayer& sounds);
    ~MainWindow() override;

    [[nodiscard]] Session& session() const { return *m_session; }
    [[nodiscard]] Importer& importer() const { return *m_importer; }
    [[nodiscard]] EditorSession& editor() const { return *m_editor; }
    [[nodiscard]] NoticeBar& notices() const { return m_services.notices; }
    [[nodiscard]] const ModeUis& modes() const { return m_modes; }
    [[nodiscard]] PlayPage& playPage();
    /// Only while the editor has a document.
    [[nodiscard]] EditorPage& editorPage();
    /// Of the play page or the editor, whichever is on show; else null.
    [[nodiscard]] BoardView* boardOnShow();
    /// The pack of level select or of the level on the play page; null on other pages.
    [[nodiscard]] OpenPackPtr packOnShow();
    /// Null on a page that is about no one mode.
    [[nodiscard]] const Mode* modeOnShow();

    [[nodiscard]] Page page() const { return m_page; }
    void showPage(Page page);
    /// Shows level select, at the level that is open if there is one.
    LevelPage& showLevels();
    void showSolutions();
    void showSettings();
    /// From the editor to its level's test play, or back.
    void toggleTestPlay();

    /// Soon, with no game open and no page alive, runs what makes another player the present one.
    void changePlayer(const std::function<void()>& change);
    /// Unlike closing the window, it asks nothing.
    void quit();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget& widgetOf(Page page);
    [[nodiscard]] LevelPage& levelPage();
    [[nodiscard]] QWidget* makeHomePage();
    [[nodiscard]] QWidget* makeLevelPage();
    [[nodiscard]] QWidget* makePlayPage();
    [[nodiscard]] QWidget* makeScoresPage();
    [[nodiscard]] QWidget* makeEditorPage();
    void connectParts();
    /// Texts and pictures are set when a widget is made, so a new language or theme makes them all anew.
    void takeDown();
    void putUp();
    void followSettings();
    void applyVolumes();
    void goBack();

    ModeUis m_modes;
    Services m_services;
    Theme* m_theme;
    SoundPlayer* m_sounds;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Importer> m_importer;
    std::unique_ptr<EditorSession> m_editor;
    QStackedWidget* m_stack;
    std::array<QPointer<QWidget>, 5> m_pages;
    Page m_page = Page::Home;
    Menus* m_menus = nullptr;
    QPointer<QDialog> m_settingsDialog;
    /// The language and the theme that the pages were made in.
    std::pair<QString, QString> m_appearance;
    bool m_quitting = false;
};

} // namespace tercet
