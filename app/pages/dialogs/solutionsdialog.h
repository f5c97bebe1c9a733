#pragma once

#include "app/pages/services.h"
#include "app/session/gamereader.h"
#include "app/widgets/widgets.h"

#include <QDialog>

class QBoxLayout;
class QHBoxLayout;

namespace tercet {

class OptimiserPanel;
class Session;
class SolutionsModel;
class SolutionsTable;

/// The player's wins of the level that is open, and the games imported for it. It deletes itself when it
/// closes.
class SolutionsDialog : public QDialog {
    Q_OBJECT

public:
    SolutionsDialog(QWidget* parent, const Services& services, Session& session);

private:
    using Action = std::function<void(const ScoreEntry& entry, const QString& name)>;

    void addOptimiser(QBoxLayout& column);
    void addButtons();
    /// It acts on the chosen game.
    QPushButton* addButton(const QString& text, const Action& action, ButtonRole role = ButtonRole::Normal);
    [[nodiscard]] Action withWay(const std::function<void(const ScoreEntry&, const Way&)>& use);
    void followChoice();
    void refresh();

    Services m_services;
    Session* m_session;
    LevelPtr m_level;
    Variant m_variant;
    GameReader m_reader;
    SolutionsModel* m_model;
    SolutionsTable* m_table;
    /// Null for a mode without an optimiser.
    OptimiserPanel* m_optimiser = nullptr;
    QHBoxLayout* m_buttons;
    QList<QPushButton*> m_needGame;
    QPushButton* m_open = nullptr;
};

} // namespace tercet
