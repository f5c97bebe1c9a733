#pragma once

#include "app/storage/scoreentry.h"

#include <QAbstractTableModel>

namespace tercet {

class ModeUis;

/// Finished games as a table that sorts and filters itself.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { Date, Player, Mode, Level, Result, Score, Moves, Pushes, Time, Help };

    struct Filter {
        /// A mode's name in files; empty for all.
        QString mode;
        Variant variant = Variant::Plain;
        /// Looked for in the player's name and the titles of the level and its pack.
        QString text;
        bool winsOnly = false;
        bool unhelpedOnly = false;
    };

    ScoreModel(const ModeUis& modes, QObject* parent);

    void setEntries(std::vector<ScoreEntry> entries);
    void setFilter(Filter filter);
    [[nodiscard]] const ScoreEntry& entryAt(int row) const { return *m_rows[row]; }
    [[nodiscard]] int total() const { return static_cast<int>(m_entries.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString text(const ScoreEntry& entry, Column column) const;
    void arrange();

    const ModeUis* m_modes;
    std::vector<ScoreEntry> m_entries;
    std::vector<const ScoreEntry*> m_rows;
    Filter m_filter;
    Column m_sortColumn = Column::Date;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace tercet
