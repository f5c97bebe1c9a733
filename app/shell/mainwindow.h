#pragma once

#include "app/shell/modeuis.h"
#include "app/shell/services.h"
#include "app/storage/openpack.h"

#include <QMainWindow>

class QStackedWidget;

namespace tercet {

class Importer;
class LevelPage;
class Menus;
class PlayPage;
class Session;
class SoundPlayer;

/// Holds the pages, and leads from one to another.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Home, Levels, Play, Scores };

    MainWindow(Profile& profile, const Theme& theme, SoundPlayer& sounds);
    ~MainWindow() override;

    [[nodiscard]] Session& session() const { return *m_session; }
    [[nodiscard]] Importer& importer() const { return *m_importer; }
    [[nodiscard]] PlayPage& playPage() const { return *m_playPage; }
    [[nodiscard]] NoticeBar& notices() const { return m_services.notices; }
    [[nodiscard]] const ModeUis& modes() const { return m_modes; }

    [[nodiscard]] Page page() const;
    void showPage(Page page);
    /// Shows level select, at the level that is open if there is one.
    LevelPage& showLevels();
    void showSolutions();
    /// The pack of level select or of the level on the play page; null on other pages.
    [[nodiscard]] OpenPackPtr packOnShow() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void onOpened();
    void goBack();

    ModeUis m_modes;
    Services m_services;
    QStackedWidget* m_pages;
    PlayPage* m_playPage;
    LevelPage* m_levelPage;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Importer> m_importer;
    Menus* m_menus;
    QMetaObject::Connection m_watchingAttempt;
};

} // namespace tercet
