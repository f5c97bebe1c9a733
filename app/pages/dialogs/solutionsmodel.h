#pragma once

#include "app/storage/scoreentry.h"
#include "core/game/search.h"

#include <QAbstractTableModel>
#include <QColor>

namespace tercet {

struct Way;

/// The stored games of one level: what each is called, whose it is, and all that its mode counts, with the
/// best of each count marked. What only the moves tell is filled in as they are read.
class SolutionsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The places of the first columns. The mode's secondary metrics follow, and the date is last.
    enum class Column : std::uint8_t { Name, Whose, Moves, Measure };

    SolutionsModel(const Mode& mode, QColor bestColor, QObject* parent);

    /// Games that were there before keep their rows.
    void setEntries(const std::vector<ScoreEntry>& entries);
    /// Those for which `setWay` has not been called.
    [[nodiscard]] std::vector<ScoreEntry> unread() const;
    void setWay(const ScoreEntry& entry, const Way& way);
    /// They cannot be read, and are not to be tried again.
    void giveUpUnread();

    [[nodiscard]] const ScoreEntry& entryAt(int row) const { return m_rows[row].entry; }
    [[nodiscard]] QString nameAt(int row) const { return m_rows[row].name; }
    [[nodiscard]] std::optional<int> rowOf(const QString& id) const;
    [[nodiscard]] int dateColumn() const;
    /// The order of a column. A count puts the best win first, and unfinished games last.
    [[nodiscard]] bool isBefore(int rowA, int rowB, int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        ScoreEntry entry;
        QString name;
        bool isRead = false;
        QString whose;
        /// Moves, the measure, and once the moves are read the secondary metrics.
        std::vector<Score> counts;
    };

    [[nodiscard]] bool isCount(int column) const;
    [[nodiscard]] std::optional<Score> countOf(const Row& row, int column) const;
    /// The same, signed so that less is better.
    [[nodiscard]] std::optional<Score> costOf(const Row& row, int column) const;
    [[nodiscard]] bool isLeast(const Row& row, int column) const;
    /// "fewest moves" if the row is the level's best win by the column's metric; else empty.
    [[nodiscard]] QString recordOf(const Row& row, int column) const;
    [[nodiscard]] QString textOf(const Row& row, int column) const;
    [[nodiscard]] QString toolTipOf(const Row& row, int column) const;
    void findBests();
    /// Lowers `m_least` by a row.
    void noteCounts(const Row& row);

    const Measure* m_measure;
    /// Null for a mode without secondary metrics.
    const Optimiser* m_optimiser;
    std::vector<SecondaryMetric> m_secondary;
    QColor m_bestColor;
    std::vector<Row> m_rows;
    /// Of the wins: the best by each metric, and the least cost of each column.
    std::optional<Best> m_best;
    std::vector<std::optional<Score>> m_least;
    int m_wins = 0;
};

} // namespace tercet
