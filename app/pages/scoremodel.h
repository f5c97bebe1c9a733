#pragma once

#include "app/storage/scoreentry.h"

#include <QAbstractTableModel>
#include <functional>

namespace tercet {

class ModeUis;

/// Finished games as a table that sorts and filters itself.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The places of the first columns. One for each mode's measure follows, among those for moves, time and
    /// help.
    enum class Column : std::uint8_t { Date, Player, Mode, Level };

    struct Filter {
        /// A mode's name in files; empty for all.
        QString mode;
        Variant variant = Variant::plain;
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
    struct Field {
        QString heading;
        /// If this is empty, the number is shown.
        std::function<QString(const ScoreEntry&)> text;
        /// What the column sorts by, if not by its text. It gives nothing for a game that has no such number.
        std::function<std::optional<qint64>(const ScoreEntry&)> number;
        Qt::Alignment alignment = Qt::AlignLeft;

        [[nodiscard]] QString textOf(const ScoreEntry& entry) const;
    };

    [[nodiscard]] static std::vector<Field> fieldsFor(const ModeUis& modes);
    void arrange();

    std::vector<Field> m_fields;
    std::vector<ScoreEntry> m_entries;
    std::vector<const ScoreEntry*> m_rows;
    Filter m_filter;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace tercet
