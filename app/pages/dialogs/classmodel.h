#pragma once

#include "app/files/results.h"
#include "app/session/packlevel.h"
#include "app/session/review/stumble.h"

#include <QAbstractTableModel>

#include <map>

namespace tercet {

/// The results of a class: a row for each pupil with their totals, and a column for each level. Two more rows
/// say how many have won the level, and where most went wrong.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Before those of the levels: the levels won, the stars, and the help.
    static constexpr int totalColumns = 3;

    /// The levels that are in a pack of the library stand in its order.
    ClassModel(const std::vector<PlayerResult>& results, const std::map<LevelId, PackLevel>& places,
               QObject* parent);

    [[nodiscard]] int levelCount() const { return static_cast<int>(m_levels.size()); }
    /// One for each pupil who has played it.
    [[nodiscard]] std::vector<PlayerResult> resultsOf(int level) const;
    void setStumble(int level, std::optional<Stumble> stumble);

    /// The pupil's best game, or one that went wrong where most did. Null for any other cell.
    [[nodiscard]] const Way* gameAt(const QModelIndex& index) const;
    [[nodiscard]] PackLevel placeAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct LevelColumn {
        QString title;
        PackLevel place;
        /// By the pupil's row.
        std::map<int, PlayerResult> results;
        bool isSearched = false;
        std::optional<Stumble> stumble;
    };

    [[nodiscard]] int pupilCount() const { return static_cast<int>(m_pupils.size()); }
    [[nodiscard]] QString totalText(int pupil, int column) const;
    [[nodiscard]] QString levelText(int row, const LevelColumn& level) const;

    QStringList m_pupils;
    std::vector<LevelColumn> m_levels;
};

} // namespace tercet
