#pragma once

#include "app/pages/library/packmenu.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace tercet {

class ChapterList;
class EncodingBar;
class FilterBar;
class LevelGrid;
class SideGameBar;

/// Level select as a grid: the tree of one mode's packs, and the levels of one pack or folder. Every level is
/// open.
class LevelPage : public QWidget {
    Q_OBJECT

public:
    LevelPage(const Services& services, Session& session, EditorSession& editor);

    /// Shows the pack of this mode that was shown last; a journey at its next level.
    void showMode(const Mode& mode);
    /// Shows the pack that the player has added last, of this mode unless that is null; or else a bundled
    /// one.
    void showLibrary(const Mode* mode);
    void showPack(const QString& packId, int level = 0);
    /// Goes back to the folder or the search that was on show, if the level or its pack was chosen there;
    /// else to its pack.
    void returnTo(const PackLevel& level);
    /// Null while a folder is on show.
    [[nodiscard]] const OpenPackPtr& pack() const { return m_pack; }
    [[nodiscard]] const Mode* mode() const { return m_mode; }

    void focusSearch();
    void focusNumber();
    void searchAllPacks();
    /// The next level of `mode` after `from` that is not solved, in the order of the tree and within the
    /// filter.
    [[nodiscard]] std::optional<PackLevel> nextUnsolved(const Mode& mode, const PackLevel& from);
    /// The one that is marked.
    [[nodiscard]] std::optional<PackLevel> currentLevel() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTopRow();
    [[nodiscard]] QLayout* makeToolRow();
    void connectParts();
    void showScope(const Mode& mode, const PackScope& scope);
    void listPacks();
    void listLevels();
    /// Lists the levels anew, and stays at the one that is marked.
    void relistLevels();
    void showScenery();
    /// What the lists stand on, in front of the scenery.
    [[nodiscard]] QRect panelRect() const;
    /// Goes to a level of the pack on show, and drops a filter that hides it.
    void reveal(int index);
    [[nodiscard]] PackMenu::Subject subject() const { return {m_scope, m_mode, m_pack, currentLevel()}; }
    [[nodiscard]] const SolvedLevels& solved();

    Services m_services;
    Session* m_session;
    const Mode* m_mode = nullptr;
    PackScope m_scope;
    /// Null for a folder, or if its copy cannot be read.
    OpenPackPtr m_pack;
    ShelfEntry m_shelves;
    /// Empty until it is needed, and after the player's progress has changed.
    std::optional<SolvedLevels> m_solved;
    bool m_waitsForIndex = false;
    std::map<const Mode*, QString> m_lastPack;
    std::map<const Mode*, QPushButton*> m_tabs;
    PackTree* m_tree;
    PackMenu* m_menu;
    ChapterList* m_chapters;
    QLabel* m_title;
    QLineEdit* m_search;
    QLineEdit* m_number;
    QPushButton* m_filterButton;
    FilterBar* m_filters;
    QLabel* m_count;
    /// Leads from a search in one pack or folder to the same in all.
    QPushButton* m_elsewhere;
    EncodingBar* m_encoding;
    LevelGrid* m_grid;
    SideGameBar* m_sideGames;
};

} // namespace tercet
