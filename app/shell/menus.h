#pragma once

#include "app/pages/services.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace tercet {

class MainWindow;

/// The menu bar: every command of the window, its shortcuts, and when it applies.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, const Services& services);

    /// Enables what applies now.
    void refresh();

    struct Shortcuts {
        QAction* open = nullptr;
        QAction* daily = nullptr;
        QAction* editor = nullptr;
        QAction* players = nullptr;
        QAction* scores = nullptr;
        QAction* settings = nullptr;
        QAction* help = nullptr;
    };
    /// The commands that pages have buttons for.
    [[nodiscard]] const Shortcuts& shortcuts() const { return m_shortcuts; }

private:
    using Condition = std::function<bool()>;

    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run, const Condition& applies = {});
    void addGameMenu(QMenu& menu);
    void addProfileMenu(QMenu& menu);
    void addEditorMenu(QMenu& menu);
    void addEditMenu(QMenu& menu);
    void addLevelMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);
    /// A game is on show; and it is the player's own, without a clock.
    [[nodiscard]] Condition onBoard(const Condition& also = {}) const;
    [[nodiscard]] Condition playing() const;
    /// A game is on show, and it is no test play.
    [[nodiscard]] Condition inEarnest(const Condition& also = {}) const;
    [[nodiscard]] bool isEditing() const;

    MainWindow* m_window;
    Services m_services;
    Shortcuts m_shortcuts;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    QMenu* m_viewMenu = nullptr;
    QAction* m_reverse = nullptr;
    QAction* m_sound = nullptr;
};

} // namespace tercet
