#pragma once

#include "app/pages/services.h"
#include "app/play/modeui.h"
#include "app/storage/openpack.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QPushButton;

namespace tercet {

class ChapterList;
class EncodingBar;
class LevelGrid;
class EditorSession;
class SideGameBar;

/// Level select as a grid: the packs of one mode, and the levels of one of them. Every level is open.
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
    [[nodiscard]] const OpenPackPtr& pack() const { return m_pack; }

    void focusSearch();
    void focusNumber();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTopRow();
    [[nodiscard]] QLayout* makeToolRow();
    void listPacks(const Mode& mode);
    void showScenery();
    /// What the lists stand on, in front of the scenery.
    [[nodiscard]] QRect panelRect() const;
    void filter();
    /// Goes to the level, and drops a filter that hides it.
    void reveal(int index);
    void fillPackMenu(QMenu& menu);
    void addEditActions(QMenu& menu);
    void reread(const ReadOptions& options);
    void addRereadMenu(QMenu& menu, const QString& title,
                       const std::vector<std::pair<QString, ReadOptions>>& choices);

    Services m_services;
    Session* m_session;
    EditorSession* m_editor;
    const Mode* m_mode = nullptr;
    QString m_packId;
    /// Null if its copy cannot be read.
    OpenPackPtr m_pack;
    std::map<const Mode*, QString> m_lastPack;
    std::map<const Mode*, QPushButton*> m_tabs;
    QListWidget* m_packs;
    ChapterList* m_chapters;
    QLabel* m_title;
    QLineEdit* m_search;
    QLineEdit* m_number;
    QCheckBox* m_unsolved;
    EncodingBar* m_encoding;
    LevelGrid* m_grid;
    SideGameBar* m_sideGames;
};

} // namespace tercet
