#pragma once

#include "app/pages/services.h"
#include "app/session/browsing.h"
#include "app/storage/levelref.h"
#include "app/widgets/award.h"

#include <QAbstractItemDelegate>
#include <QAbstractListModel>
#include <QCache>
#include <QSet>

class QListView;

namespace tercet {

/// All that a level's card shows.
struct LevelCard {
    int number = 0;
    QString title;
    /// Empty unless levels of several packs are shown.
    QString pack;
    /// The best result, or that a game is under way.
    QString status;
    Award award;
    /// Why the level cannot be played; then there is no thumbnail.
    QString problem;
    QPixmap thumbnail;
    bool isHard = false;
};

/// A pack is read only when one of its cards is wanted.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    LevelModel(const Services& services, QObject* parent);

    void setLevels(LevelList levels);
    [[nodiscard]] bool namesPacks() const { return m_levels.namesPacks; }
    /// Empty if its pack cannot be read.
    [[nodiscard]] std::optional<PackLevel> levelAt(int row) const;
    [[nodiscard]] std::optional<int> rowOf(const LevelRef& level) const;
    [[nodiscard]] LevelCard card(int row, QSize thumbnailSize, qreal ratio) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Services m_services;
    LevelList m_levels;
    /// The packs that could not be read. They are not tried again for each card.
    mutable QSet<QString> m_unreadable;
    /// By row.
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
