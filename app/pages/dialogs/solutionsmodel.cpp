#include "app/pages/dialogs/solutionsmodel.h"

#include "app/files/qttext.h"
#include "app/play/resulttext.h"
#include "app/session/authors.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"

#include <QFont>
#include <QHash>

namespace tercet {
namespace {

constexpr int nameColumn = static_cast<int>(SolutionsModel::Column::Name);
constexpr int whoseColumn = static_cast<int>(SolutionsModel::Column::Whose);
constexpr int movesColumn = static_cast<int>(SolutionsModel::Column::Moves);
constexpr int pushesOrScoreColumn = static_cast<int>(SolutionsModel::Column::Measure);
constexpr int firstSecondaryColumn = pushesOrScoreColumn + 1;

QString listedName(const ScoreEntry& entry)
{
    if (!entry.name.isEmpty())
        return presentName(entry);
    if (entry.variant.traits().listedEnding)
        return outcomeText(entry.status, entry.variant);
    return entry.status == Status::Won ? SolutionsModel::tr("Solution") : SolutionsModel::tr("Saved game");
}

QString storedDateText(const ScoreEntry& entry)
{
    return entry.date.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString withRemark(const QString& text, const QString& remark)
{
    return text + QStringLiteral(" \u00b7 ") + remark;
}

} // namespace

SolutionsModel::SolutionsModel(const Mode& mode, QColor bestColor, QObject* parent)
    : QAbstractTableModel(parent),
      m_measure(&mode.measure()),
      m_optimiser(solversFor(mode).optimiser),
      m_secondary(m_optimiser != nullptr ? m_optimiser->secondaryMetrics() : std::vector<SecondaryMetric>{}),
      m_bestColor(bestColor),
      m_least(dateColumn())
{
}

void SolutionsModel::setEntries(const std::vector<ScoreEntry>& entries)
{
    QHash<QString, const ScoreEntry*> fresh;
    for (const ScoreEntry& entry : entries)
        fresh.insert(entry.id, &entry);
    for (int index = rowCount({}) - 1; index >= 0; --index) {
        Row& row = m_rows[index];
        if (const ScoreEntry* const entry = fresh.take(row.entry.id)) {
            if (entry->name != row.entry.name)
                row.name = listedName(*entry);
            row.entry = *entry;
            continue;
        }
        beginRemoveRows({}, index, index);
        m_rows.erase(m_rows.begin() + index);
        endRemoveRows();
    }
    if (!fresh.isEmpty()) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(fresh.size()) - 1);
        for (const ScoreEntry& entry : entries) {
            if (fresh.remove(entry.id))
                m_rows.push_back(
                    {entry, listedName(entry), false, {}, {entry.counters.moves, entry.counters.measured}});
        }
        endInsertRows();
    }
    findBests();
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, dateColumn()));
}

std::vector<ScoreEntry> SolutionsModel::unread() const
{
    std::vector<ScoreEntry> entries;
    for (const Row& row : m_rows) {
        if (!row.isRead)
            entries.push_back(row.entry);
    }
    return entries;
}

void SolutionsModel::setWay(const ScoreEntry& entry, const Way& way)
{
    const std::optional<int> place = rowOf(entry.id);
    if (!place || m_rows[*place].isRead)
        return;
    Row& row = m_rows[*place];
    row.isRead = true;
    row.whose = shownName(shownAuthor(authorOf(entry, way.claims)));
    if (entry.origin == ScoreEntry::Origin::Played && !entry.help.empty())
        row.whose = withRemark(row.whose, tr("helped by %1").arg(helpText(entry.help)));
    if (m_optimiser != nullptr)
        std::ranges::copy(m_optimiser->secondaryCounts(way.record.moves, way.record.variant),
                          std::back_inserter(row.counts));
    noteCounts(row);
    emit dataChanged(index(*place, 0), index(*place, dateColumn()));
}

void SolutionsModel::giveUpUnread()
{
    for (Row& row : m_rows)
        row.isRead = true;
}

std::optional<int> SolutionsModel::rowOf(const QString& id) const
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row& row) { return row.entry.id == id; });
    return found == m_rows.end() ? std::nullopt : std::optional(static_cast<int>(found - m_rows.begin()));
}

int SolutionsModel::dateColumn() const
{
    return firstSecondaryColumn + static_cast<int>(m_secondary.size());
}

bool SolutionsModel::isBefore(int rowA, int rowB, int column) const
{
    const Row& a = m_rows[rowA];
    const Row& b = m_rows[rowB];
    if (column == dateColumn())
        return a.entry.date < b.entry.date;
    if (!isCount(column))
        return QString::localeAwareCompare(textOf(a, column).toCaseFolded(),
                                           textOf(b, column).toCaseFolded()) < 0;
    // The other counts break ties, in the order of their columns.
    const auto rankOf = [&](const Row& row, int by) {
        const std::optional<Score> cost = costOf(row, by);
        return std::tuple(row.entry.status != Status::Won, !cost, cost.value_or(0));
    };
    int deciding = column;
    for (int next = movesColumn; next < dateColumn() && rankOf(a, deciding) == rankOf(b, deciding); ++next)
        deciding = next;
    return rankOf(a, deciding) < rankOf(b, deciding);
}

int SolutionsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SolutionsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : dateColumn() + 1;
}

QVariant SolutionsModel::data(const QModelIndex& index, int role) const
{
    // Ctrl+C in a table without rows asks for this.
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return (recordOf(row, column).isEmpty() ? QString() : QStringLiteral("\u2605 ")) +
               textOf(row, column);
    case Qt::AccessibleTextRole:
        return listText(recordOf(row, column).isEmpty()
                            ? QStringList{textOf(row, column)}
                            : QStringList{textOf(row, column), recordOf(row, column)});
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(row, column));
    case Qt::TextAlignmentRole:
        return ((isCount(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    case Qt::ForegroundRole: return isLeast(row, column) ? m_bestColor : QVariant();
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return isLeast(row, column) ? bold : QVariant();
    }
    default: return {};
    }
}

QVariant SolutionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return ((isCount(section) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom).toInt();
    const bool isSecondary = section >= firstSecondaryColumn && section < dateColumn();
    if (role == Qt::ToolTipRole && isSecondary)
        return plainToolTip(translated(m_secondary[section - firstSecondaryColumn].explanation));
    if (role != Qt::DisplayRole)
        return {};
    if (isSecondary)
        return translated(m_secondary[section - firstSecondaryColumn].heading);
    if (section == dateColumn())
        return tr("Date");
    return QStringList{tr("Name"), tr("Whose"), tr("Moves"), translated(m_measure->heading)}.value(section);
}

bool SolutionsModel::isCount(int column) const
{
    return column >= movesColumn && column < dateColumn();
}

std::optional<Score> SolutionsModel::countOf(const Row& row, int column) const
{
    return isCount(column) && column - movesColumn < std::ssize(row.counts)
               ? std::optional(row.counts[column - movesColumn])
               : std::nullopt;
}

std::optional<Score> SolutionsModel::costOf(const Row& row, int column) const
{
    const std::optional<Score> count = countOf(row, column);
    return count && column == pushesOrScoreColumn && m_measure->kind == Measure::Kind::Gain ? -*count : count;
}

bool SolutionsModel::isLeast(const Row& row, int column) const
{
    return m_wins > 1 && row.entry.status == Status::Won && countOf(row, column) &&
           costOf(row, column) == m_least[column];
}

QString SolutionsModel::recordOf(const Row& row, int column) const
{
    if (!m_best || row.entry.status != Status::Won)
        return {};
    if (column == movesColumn && row.entry.counters == m_best->byMoves)
        return tr("fewest moves");
    return column == pushesOrScoreColumn && row.entry.counters == m_best->byMeasure
               ? translated(m_measure->best)
               : QString();
}

QString SolutionsModel::textOf(const Row& row, int column) const
{
    if (column == nameColumn)
        return row.entry.status == Status::Playing ? withRemark(shownName(row.name), tr("unfinished"))
                                                   : shownName(row.name);
    if (column == whoseColumn)
        return row.whose;
    if (column == dateColumn())
        return storedDateText(row.entry);
    const std::optional<Score> count = countOf(row, column);
    return count ? numberText(*count) : QString();
}

QString SolutionsModel::toolTipOf(const Row& row, int column) const
{
    if (column == nameColumn)
        return textOf(row, column) + '\n' + storedDateText(row.entry);
    return column == whoseColumn ? row.whose : recordOf(row, column);
}

void SolutionsModel::findBests()
{
    m_best.reset();
    m_least.assign(m_least.size(), std::nullopt);
    m_wins = 0;
    for (const Row& row : m_rows) {
        if (row.entry.status != Status::Won)
            continue;
        ++m_wins;
        if (!m_best)
            m_best = Best{row.entry.counters, row.entry.counters};
        m_best->add(row.entry.counters, *m_measure);
        noteCounts(row);
    }
}

void SolutionsModel::noteCounts(const Row& row)
{
    for (int column = movesColumn; column < dateColumn() && row.entry.status == Status::Won; ++column) {
        if (const std::optional<Score> cost = costOf(row, column))
            m_least[column] = std::min(*cost, m_least[column].value_or(*cost));
    }
}

} // namespace tercet
