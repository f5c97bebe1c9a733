#pragma once

#include "app/pages/commands/windowcommands.h"
#include "app/pages/editorsession.h"
#include "app/play/modeuis.h"
#include "app/scene/scenery.h"
#include "app/session/awards/awards.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/shell/builtinmodes.h"

#include <QMainWindow>

namespace tercet {

class NoticeBar;

/// Puts the parts of the program together, and makes them anew for another language, theme or player.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, Theme& theme, SoundPlayer& sounds, ModeUis modes = builtInModes());
    ~MainWindow() override;

    [[nodiscard]] const Services& services() const { return m_services; }
    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Importer& importer() { return m_importer; }
    [[nodiscard]] EditorSession& editor() { return m_editor; }
    [[nodiscard]] PageStack& pages() const { return *m_pages; }
    [[nodiscard]] NoticeBar& noticeBar() const { return *m_noticeBar; }

    /// Soon, with no game open and no page alive, runs what makes another player the present one.
    void changePlayer(const std::function<void()>& change);
    /// Unlike closing the window, it does not ask about the editor's changes, which are kept aside. It asks
    /// only if something that the player made cannot be stored.
    void quit();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectParts();
    void showResults(const QString& path);
    /// Widgets and commands take their texts and pictures when they are made, so these two replace them all.
    void takeDown();
    void putUp();
    void followAppearance();
    void applyManner();
    void applyVolumes();
    void updateTitle();
    void storeEverything();

    Theme* m_theme;
    SoundPlayer* m_sounds;
    ModeUis m_modes;
    Notices m_notices;
    Commands m_commands;
    Scenery m_scenery;
    Awards m_awards;
    Services m_services;
    Session m_session;
    Importer m_importer;
    EditorSession m_editor;
    PageStack* m_pages;
    NoticeBar* m_noticeBar;
    WindowCommands m_windowCommands;
    /// The language and the theme that the pages were made in.
    std::pair<QString, QString> m_appearance;
    bool m_quitting = false;
    /// Whether the window may close although some writes have not succeeded.
    bool m_abandonsUnsaved = false;
};

} // namespace tercet
