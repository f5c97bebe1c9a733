#include "app/shell/pages/scoremodel.h"

#include "app/files/qttext.h"
#include "app/play/scoring.h"
#include "app/shell/modeuis.h"
#include "app/widgets/widgets.h"

#include <QCollator>

#include <algorithm>

namespace tercet {
namespace {

using Column = ScoreModel::Column;

bool isFigure(Column column)
{
    return column >= Column::Score && column <= Column::Time;
}

/// Empty for a column of text, and where a mode does not count this.
std::optional<qint64> numberIn(const ScoreEntry& entry, Column column)
{
    switch (column) {
    case Column::Date: return entry.date.toMSecsSinceEpoch();
    case Column::Score: return entry.counters.score;
    case Column::Moves: return entry.counters.moves;
    case Column::Pushes: return entry.counters.pushes;
    case Column::Time: return entry.clock.count();
    default: return std::nullopt;
    }
}

int alignmentOf(Column column)
{
    return (Qt::AlignVCenter | (isFigure(column) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

ScoreModel::ScoreModel(const ModeUis& modes, QObject* parent) : QAbstractTableModel(parent), m_modes(&modes)
{
}

void ScoreModel::setEntries(std::vector<ScoreEntry> entries)
{
    m_rows.clear();
    m_entries = std::move(entries);
    arrange();
}

void ScoreModel::setFilter(Filter filter)
{
    m_filter = std::move(filter);
    arrange();
}

void ScoreModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(column);
    m_sortOrder = order;
    arrange();
}

void ScoreModel::arrange()
{
    beginResetModel();
    m_rows.clear();
    for (const ScoreEntry& entry : m_entries) {
        if ((m_filter.mode.isEmpty() || (entry.mode == m_filter.mode && entry.variant == m_filter.variant)) &&
            (!m_filter.winsOnly || entry.status == Status::Won) &&
            (!m_filter.unhelpedOnly || entry.help.empty()) &&
            (entry.player.name + '\n' + entry.title + '\n' + entry.packTitle)
                .contains(m_filter.text, Qt::CaseInsensitive))
            m_rows.push_back(&entry);
    }

    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const bool ascending = m_sortOrder == Qt::AscendingOrder;
    std::ranges::stable_sort(m_rows, [&](const ScoreEntry* a, const ScoreEntry* b) {
        const std::optional<qint64> first = numberIn(*a, m_sortColumn);
        const std::optional<qint64> second = numberIn(*b, m_sortColumn);
        // Games without the figure come last either way.
        if (first.has_value() != second.has_value())
            return first.has_value();
        if (first)
            return ascending ? first < second : second < first;
        const int order = collator.compare(text(*a, m_sortColumn), text(*b, m_sortColumn));
        return ascending ? order < 0 : order > 0;
    });
    endResetModel();
}

int ScoreModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ScoreModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(Column::Help) + 1;
}

QString ScoreModel::text(const ScoreEntry& entry, Column column) const
{
    switch (column) {
    case Column::Date: return entry.date.toLocalTime().toString("yyyy-MM-dd HH:mm");
    case Column::Player: return oneLine(entry.player.name.toStdString());
    case Column::Mode: return (m_modes->nameOf(entry.mode) + ' ' + variantName(entry.variant)).trimmed();
    case Column::Level:
        return oneLine(entry.title.toStdString()) +
               (entry.packTitle.isEmpty() ? QString() : QStringLiteral(" \u00b7 ") + entry.packTitle);
    case Column::Result: return entry.status == Status::Won ? tr("Won") : tr("Lost");
    case Column::Time: return clockText(entry.clock);
    case Column::Help: return helpText(entry.help);
    default: break;
    }
    const std::optional<qint64> number = numberIn(entry, column);
    return number ? numberText(*number) : QString();
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const
{
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole: return text(entryAt(index.row()), column);
    case Qt::ToolTipRole:
        return isFigure(column) ? QString() : plainToolTip(text(entryAt(index.row()), column));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(static_cast<Column>(section));
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    const QString name =
        std::array{tr("Date"),  tr("Player"), tr("Game"),   tr("Level"), tr("Result"),
                   tr("Score"), tr("Moves"),  tr("Pushes"), tr("Time"),  tr("Help")}[section];
    if (static_cast<Column>(section) != m_sortColumn)
        return name;
    return name + ' ' + QChar(m_sortOrder == Qt::AscendingOrder ? 0x2191 : 0x2193);
}

} // namespace tercet
