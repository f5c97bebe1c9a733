#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"
#include "app/widgets/award.h"

#include <QAbstractItemDelegate>
#include <QAbstractListModel>
#include <QCache>

class QListView;

namespace tercet {

/// All that a level's card shows.
struct LevelCard {
    int number = 0;
    QString title;
    /// The best result, or that a game is under way.
    QString status;
    Award award;
    /// Why the level cannot be played; then there is no thumbnail.
    QString problem;
    QPixmap thumbnail;
    bool isHard = false;
};

/// The levels of a pack that pass a filter.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    LevelModel(const Services& services, QObject* parent);

    void setLevels(const OpenPackPtr& pack, const QString& search, bool unsolvedOnly);
    [[nodiscard]] int levelAt(int row) const { return m_levels[row]; }
    [[nodiscard]] std::optional<int> rowOf(int level) const;
    [[nodiscard]] LevelCard card(int row, QSize thumbnailSize, qreal ratio) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Services m_services;
    OpenPackPtr m_pack;
    std::vector<int> m_levels;
    mutable QCache<int, LevelCard> m_cards{200};
};

class LevelDelegate : public QAbstractItemDelegate {
public:
    LevelDelegate(const Theme& theme, const LevelModel& model, QListView& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Theme* m_theme;
    const LevelModel* m_model;
    const QListView* m_view;
};

} // namespace tercet
