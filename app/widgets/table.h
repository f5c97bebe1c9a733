#pragma once

class QTableView;

namespace tercet {

/// Sets a table up for choosing one row. `stretchedColumn` takes the width that the others leave.
void styleTable(QTableView& table, int stretchedColumn);

} // namespace tercet
