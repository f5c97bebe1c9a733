#pragma once

#include "app/editor/document.h"
#include "app/editor/levelanalyzer.h"
#include "app/widgets/widgets.h"

#include <QFrame>

namespace tercet {

class Theme;

/// Says what is wrong with the level on show, or else what the solver thinks of it.
class AnalysisCard : public QFrame {
    Q_OBJECT

public:
    AnalysisCard(const Theme& theme, EditorDocument& document);

    void setFlaws(const std::vector<Flaw>& flaws);
    /// For a low window: the card folds to its heading and buttons, and one more button unfolds it.
    void setFoldable(bool isFoldable);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Chart;

    void ask();
    void refresh();
    [[nodiscard]] QString findings() const;
    /// Those that the level does not have already.
    [[nodiscard]] Json::Object suggestions() const;

    EditorDocument* m_document;
    LevelAnalyzer m_analyzer;
    QStringList m_flaws;
    bool m_isFoldable = false;
    /// Of the level's own proof; empty without one.
    std::optional<Counters> m_proof;
    QLabel* m_heading = makeParagraph(TextRole::Section);
    QLabel* m_text = makeParagraph(TextRole::Small);
    Chart* m_chart;
    QWidget* m_details = new QWidget;
    QPushButton* m_unfold = makeButton(ButtonRole::Flat, tr("Details"));
    QPushButton* m_apply = makeButton(ButtonRole::Raised, tr("Apply"));
    QPushButton* m_again = makeButton(ButtonRole::Raised, tr("Search again"));
    QPushButton* m_keep = makeButton(ButtonRole::Raised, tr("Keep this win"));
};

} // namespace tercet
