#include "app/pages/dialogs/classmodel.h"

#include "app/files/qttext.h"
#include "app/play/modeui.h"
#include "app/play/resulttext.h"
#include "app/session/titles.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

namespace tercet {
namespace {

constexpr int maxHeadingLength = 28;

bool isWin(const PlayerResult& result)
{
    return result.status == Status::Won;
}

} // namespace

ClassModel::ClassModel(const std::vector<PlayerResult>& results, const std::map<LevelId, PackLevel>& places,
                       QObject* parent)
    : QAbstractTableModel(parent)
{
    std::map<std::pair<LevelId, Variant>, std::size_t> columns;
    for (const PlayerResult& result : results) {
        if (m_pupils.isEmpty() || m_pupils.last() != toQt(result.pupil))
            m_pupils.append(toQt(result.pupil));
        const auto [column, isNew] = columns.try_emplace({result.level, result.variant}, m_levels.size());
        if (isNew) {
            const PackLevel place = places.contains(result.level) ? places.at(result.level) : PackLevel{};
            const QString title = place.pack ? titleOf(place).shown() : presentTitle(oneLine(result.title));
            m_levels.push_back(
                {((title.isEmpty() ? tr("Untitled") : title) + ' ' + variantName(result.variant)).trimmed(),
                 place});
        }
        m_levels[column->second].results.emplace(pupilCount() - 1, result);
    }
    std::ranges::stable_sort(m_levels, {}, [](const LevelColumn& level) {
        return std::tuple(!level.place.pack, level.place.pack ? level.place.pack->info().id : QString(),
                          level.place.index);
    });
}

std::vector<PlayerResult> ClassModel::resultsOf(int level) const
{
    std::vector<PlayerResult> results;
    for (const auto& [pupil, result] : m_levels[level].results)
        results.push_back(result);
    return results;
}

void ClassModel::setStumble(int level, std::optional<Stumble> stumble)
{
    m_levels[level].isSearched = true;
    m_levels[level].stumble = std::move(stumble);
    const QModelIndex cell = index(pupilCount() + 1, totalColumns + level);
    emit dataChanged(cell, cell);
}

const Way* ClassModel::gameAt(const QModelIndex& index) const
{
    if (index.column() < totalColumns)
        return nullptr;
    const LevelColumn& level = m_levels[index.column() - totalColumns];
    if (const auto found = level.results.find(index.row()); found != level.results.end())
        return &found->second.best;
    return index.row() == pupilCount() + 1 && level.stumble ? &level.stumble->example : nullptr;
}

PackLevel ClassModel::placeAt(const QModelIndex& index) const
{
    return m_levels.at(index.column() - totalColumns).place;
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : pupilCount() + 2;
}

int ClassModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : totalColumns + levelCount();
}

QString ClassModel::totalText(int pupil, int column) const
{
    int won = 0;
    int stars = 0;
    HelpSet help;
    for (const LevelColumn& level : m_levels) {
        if (const auto found = level.results.find(pupil); found != level.results.end()) {
            won += isWin(found->second) ? 1 : 0;
            stars += found->second.stars.value_or(0);
            help.add(found->second.helpInAll);
        }
    }
    return std::array{tr("%1 of %2").arg(won).arg(levelCount()), numberText(stars), helpText(help)}[column];
}

QString ClassModel::levelText(int row, const LevelColumn& level) const
{
    if (row == pupilCount())
        return tr("%1 of %2")
            .arg(std::ranges::count_if(level.results, [](const auto& entry) { return isWin(entry.second); }))
            .arg(pupilCount());
    if (row > pupilCount() && level.stumble)
        return tr("Column %1, row %2").arg(level.stumble->place.x + 1).arg(level.stumble->place.y + 1) +
               '\n' + tr("%n pupil(s)", nullptr, level.stumble->pupils);
    if (row > pupilCount())
        return level.isSearched ? QStringLiteral("\u2013") : QStringLiteral("\u2026");
    const auto found = level.results.find(row);
    if (found == level.results.end())
        return {};
    const PlayerResult& result = found->second;
    QStringList standing{
        result.stars ? QString(*result.stars, QChar(0x2605)) : outcomeText(result.status, result.variant),
        result.games > 1 ? tr("%n game(s)", nullptr, result.games) : QString(), helpText(result.help)};
    standing.removeAll(QString());
    return standing.join(QStringLiteral(" \u00b7 ")) + '\n' + countersText(result.counters, *result.measure);
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    if (index.column() >= totalColumns)
        return levelText(index.row(), m_levels[index.column() - totalColumns]);
    return index.row() < pupilCount() ? totalText(index.row(), index.column()) : QString();
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return section < totalColumns ? std::array{tr("Won"), tr("Stars"), tr("Help")}[section]
                                      : shownName(m_levels[section - totalColumns].title, maxHeadingLength);
    if (section >= pupilCount())
        return section == pupilCount() ? tr("Won by") : tr("Most went wrong at");
    return m_pupils[section].isEmpty() ? tr("No name") : shownName(m_pupils[section], maxHeadingLength);
}

} // namespace tercet
