#pragma once

#include "app/editor/canvas.h"
#include "app/editor/heatmap.h"
#include "app/editor/packprover.h"
#include "app/widgets/widgets.h"

#include <QWidget>

class QBoxLayout;

namespace tercet {

class AnalysisCard;
class BoardView;
class Commands;
class LevelForm;
class NumberBox;
class Palette;
class Theme;

/// The editor of every mode. It knows nothing of files: saving and test play are commands of the window.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(const Theme& theme, EditorDocument& document, Commands& commands);
    ~EditorPage() override;

    [[nodiscard]] BoardView& view() const { return *m_view; }
    [[nodiscard]] Canvas& canvas() { return m_canvas; }

    void copy() const;
    void cut();
    /// A part of a board that was copied here, or whole levels as text.
    [[nodiscard]] Result<void> paste();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A button for a command, which is named after that unless it has a `name`.
    [[nodiscard]] QPushButton* makeIconButton(Art art, const QString& command,
                                              const QString& name = {}) const;
    /// A button that opens a menu of these commands.
    [[nodiscard]] QPushButton* makeMenuButton(Art art, const QString& name,
                                              const QStringList& commands) const;
    [[nodiscard]] QLayout* makeTopRow();
    [[nodiscard]] QLayout* makeLevelColumn();
    [[nodiscard]] QLayout* makeToolRow();
    [[nodiscard]] QWidget* makeSidePanel();
    [[nodiscard]] LevelForm* makeLevelForm();
    [[nodiscard]] LevelForm* makePackForm();
    void refresh();
    void followSolver();
    void describeCursor();
    [[nodiscard]] QString cellText(Cell cell) const;

    const Theme* m_theme;
    EditorDocument* m_document;
    Commands* m_commands;
    std::unique_ptr<Stage> m_stage;
    BoardView* m_view;
    Canvas m_canvas;
    PackProver m_prover;
    HeatMap m_heatMap;
    QPushButton* m_prove = makeButton(ButtonRole::Normal, tr("Prove all"));
    /// What those two have found.
    QLabel* m_findings = makeParagraph(TextRole::Small);
    QLabel* m_title = makeElidedLabel(TextRole::Heading);
    QPushButton* m_test = makeButton(ButtonRole::Raised, tr("Test play"));
    QPushButton* m_save = makeButton(ButtonRole::Primary, tr("Save"));
    NumberBox* m_columns;
    NumberBox* m_rows;
    std::vector<LevelForm*> m_levelForms;
    LevelForm* m_packForm = nullptr;
    /// Holds the board and the palette.
    QBoxLayout* m_easel = nullptr;
    Palette* m_palette = nullptr;
    AnalysisCard* m_card = nullptr;
};

} // namespace tercet
