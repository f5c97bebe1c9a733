#pragma once

#include "app/pages/services.h"
#include "app/widgets/itemdelegate.h"

class QTableView;

// Gives the ordinary widgets of the scores page the look of the game's cards, and has them scale with it.
// `unit` is that of the page's DesignSpace.
namespace tercet {

class ScoreModel;

/// For a table on a card, and for a combo box and a line edit over scenery.
[[nodiscard]] QString scoreStyleSheet(const Theme& theme, qreal unit);
void fitScoreRows(QTableView& table, qreal unit);

/// Puts its mode's emblem before the name of a game, and bounds the width of a column by the size of the
/// font.
class ScoreDelegate final : public ItemDelegate {
public:
    ScoreDelegate(const Services& services, const ScoreModel& model, QObject* parent);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    Services m_services;
    const ScoreModel* m_model;
};

} // namespace tercet
