#include "app/pages/dialogs/solutionstable.h"

#include "app/pages/dialogs/solutionsmodel.h"
#include "app/widgets/table.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QSortFilterProxyModel>

namespace tercet {
namespace {

/// In pixels. Where the two columns of words would get less, the date makes room for them.
constexpr int leastWordsWidth = 340;

class SortedSolutions final : public QSortFilterProxyModel {
public:
    SortedSolutions(SolutionsModel& model, QObject* parent) : QSortFilterProxyModel(parent), m_model(&model)
    {
        setSourceModel(&model);
    }

    /// A heading has a line for each word, and an arrow if the rows are sorted by it.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
            return m_model->headerData(section, orientation, role);
        QString heading = m_model->headerData(section, orientation, Qt::DisplayRole).toString();
        if (role == Qt::AccessibleTextRole)
            return heading;
        heading.replace(' ', '\n');
        if (section != sortColumn())
            return heading;
        return heading +
               (sortOrder() == Qt::AscendingOrder ? QStringLiteral(" \u25be") : QStringLiteral(" \u25b4"));
    }

protected:
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return m_model->isBefore(left.row(), right.row(), left.column());
    }

private:
    const SolutionsModel* m_model;
};

} // namespace

SolutionsTable::SolutionsTable(SolutionsModel& model, const QString& textWhenEmpty)
    : m_model(&model),
      m_sorted(new SortedSolutions(model, this)),
      m_empty(makeParagraph(TextRole::Muted, textWhenEmpty))
{
    setModel(m_sorted);
    styleTable(*this, static_cast<int>(SolutionsModel::Column::Name));
    // Fitted to their contents all the time, the columns would be measured again for each game that is read.
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (const SolutionsModel::Column column : {SolutionsModel::Column::Name, SolutionsModel::Column::Whose})
        horizontalHeader()->setSectionResizeMode(static_cast<int>(column), QHeaderView::Stretch);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(m_empty);

    for (int column = 0; column <= model.dateColumn(); ++column) {
        connect(new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + column), this),
                &QShortcut::activated, this, [this, column] {
                    const bool turns =
                        m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
                    sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
                });
    }
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SolutionsTable::fitColumns);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SolutionsTable::choiceChanged);
    connect(m_sorted, &QAbstractItemModel::rowsInserted, this, &SolutionsTable::followRows);
    connect(m_sorted, &QAbstractItemModel::rowsRemoved, this, &SolutionsTable::followRows);
    followRows();
}

std::optional<int> SolutionsTable::chosenRow() const
{
    return currentIndex().isValid() ? std::optional(m_sorted->mapToSource(currentIndex()).row())
                                    : std::nullopt;
}

void SolutionsTable::choose(int modelRow)
{
    setCurrentIndex(m_sorted->mapFromSource(m_model->index(modelRow, 0)));
}

void SolutionsTable::fitColumns()
{
    const int date = m_model->dateColumn();
    int taken = 0;
    showColumn(date);
    for (int column = static_cast<int>(SolutionsModel::Column::Moves); column <= date; ++column) {
        resizeColumnToContents(column);
        taken += columnWidth(column);
    }
    setColumnHidden(date, width() - taken < leastWordsWidth);
    viewport()->update();
}

void SolutionsTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void SolutionsTable::followRows()
{
    m_empty->setVisible(m_sorted->rowCount() == 0);
    if (m_sorted->rowCount() > 0 && !selectionModel()->hasSelection())
        selectRow(std::max(0, currentIndex().row()));
    emit choiceChanged();
}

} // namespace tercet
