#include "app/widgets/table.h"

#include "app/widgets/itemdelegate.h"

#include <QHeaderView>
#include <QTableView>

namespace tercet {

void styleTable(QTableView& table, int stretchedColumn)
{
    constexpr int rowHeight = 36;
    // Columns are fitted to this many rows. More fit better, and slow down a long table.
    constexpr int measuredRows = 50;
    table.setItemDelegate(new ItemDelegate(&table));
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    QHeaderView* const header = table.horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(false);
    header->setResizeContentsPrecision(measuredRows);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(stretchedColumn, QHeaderView::Stretch);
}

} // namespace tercet
