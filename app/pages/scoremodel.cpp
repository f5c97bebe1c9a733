#include "app/pages/scoremodel.h"

#include "app/files/qttext.h"
#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

#include <QCollator>

#include <algorithm>

namespace tercet {

ScoreModel::ScoreModel(const ModeUis& modes, QObject* parent)
    : QAbstractTableModel(parent),
      m_fields(fieldsFor(modes))
{
}

std::vector<ScoreModel::Field> ScoreModel::fieldsFor(const ModeUis& modes)
{
    using Entry = const ScoreEntry&;
    std::vector<Field> fields{
        {tr("Date"), [](Entry entry) { return entry.date.toLocalTime().toString("yyyy-MM-dd HH:mm"); },
         [](Entry entry) { return entry.date.toMSecsSinceEpoch(); }},
        {tr("Player"), [](Entry entry) { return oneLine(entry.player.name.toStdString()); }},
        {tr("Game"),
         [&modes](Entry entry) {
             return (modes.nameOf(entry.mode) + ' ' + variantName(entry.variant)).trimmed();
         }},
        {tr("Level"),
         [](Entry entry) {
             return oneLine(entry.title.toStdString()) +
                    (entry.packTitle.isEmpty()
                         ? QString()
                         : QStringLiteral(" \u00b7 ") + oneLine(entry.packTitle.toStdString()));
         }},
        {tr("Result"), [](Entry entry) { return outcomeText(entry.status, entry.variant); }}};
    const auto addMeasures = [&](Measure::Kind kind) {
        for (const Measure* const measure : allMeasures()) {
            const auto amount = [measure](Entry entry) {
                return entry.measure == measure ? std::optional<qint64>(entry.counters.measured)
                                                : std::nullopt;
            };
            if (measure->kind == kind)
                fields.push_back({translated(measure->heading), {}, amount, Qt::AlignRight});
        }
    };
    addMeasures(Measure::Kind::Gain);
    fields.push_back({tr("Moves"), {}, [](Entry entry) { return entry.counters.moves; }, Qt::AlignRight});
    addMeasures(Measure::Kind::Cost);
    fields.push_back({tr("Time"), [](Entry entry) { return clockText(entry.clock); },
                      [](Entry entry) { return entry.clock.count(); }, Qt::AlignRight});
    fields.push_back({tr("Help"), [](Entry entry) { return helpText(entry.help); }});
    return fields;
}

QString ScoreModel::Field::textOf(const ScoreEntry& entry) const
{
    if (text)
        return text(entry);
    const std::optional<qint64> amount = number(entry);
    return amount ? numberText(*amount) : QString();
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
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
}

void ScoreModel::arrange()
{
    beginResetModel();
    m_rows.clear();
    for (const ScoreEntry& entry : m_entries) {
        if ((m_filter.mode.isEmpty() || (entry.mode == m_filter.mode && entry.variant == m_filter.variant)) &&
            (!m_filter.winsOnly || (entry.status == Status::Won && !entry.variant.traits().listedEnding)) &&
            (!m_filter.unhelpedOnly || entry.help.empty()) &&
            (entry.player.name + '\n' + entry.title + '\n' + entry.packTitle)
                .contains(m_filter.text, Qt::CaseInsensitive))
            m_rows.push_back(&entry);
    }

    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const bool ascending = m_sortOrder == Qt::AscendingOrder;
    const Field& field = m_fields[m_sortColumn];
    std::ranges::stable_sort(m_rows, [&](const ScoreEntry* a, const ScoreEntry* b) {
        const std::optional<qint64> first = field.number ? field.number(*a) : std::nullopt;
        const std::optional<qint64> second = field.number ? field.number(*b) : std::nullopt;
        // Games without the figure come last either way.
        if (first.has_value() != second.has_value())
            return first.has_value();
        if (first)
            return ascending ? first < second : second < first;
        const int order = collator.compare(field.textOf(*a), field.textOf(*b));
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
    return static_cast<int>(m_fields.size());
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};

    const Field& field = m_fields[index.column()];
    switch (role) {
    case Qt::DisplayRole: return field.textOf(entryAt(index.row()));
    case Qt::ToolTipRole:
        return field.alignment == Qt::AlignRight ? QString()
                                                 : plainToolTip(field.textOf(entryAt(index.row())));
    case Qt::TextAlignmentRole: return (field.alignment | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (m_fields[section].alignment | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole)
        return {};
    const QString& name = m_fields[section].heading;
    if (section != m_sortColumn)
        return name;
    return name + ' ' + QChar(m_sortOrder == Qt::AscendingOrder ? 0x2191 : 0x2193);
}

} // namespace tercet
