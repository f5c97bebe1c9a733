#pragma once

#include <QTableView>

class QLabel;
class QSortFilterProxyModel;

namespace tercet {

class SolutionsModel;

/// Shows a SolutionsModel. A click on a heading sorts by it, and so does Ctrl with the number of its column.
class SolutionsTable : public QTableView {
    Q_OBJECT

public:
    SolutionsTable(SolutionsModel& model, const QString& textWhenEmpty);

    /// The row of the model. One is chosen unless there is none.
    [[nodiscard]] std::optional<int> chosenRow() const;
    void choose(int modelRow);
    /// Makes the columns of numbers as wide as they need, and marks the bests anew.
    void fitColumns();

signals:
    void choiceChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followRows();

    SolutionsModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QLabel* m_empty;
};

} // namespace tercet
