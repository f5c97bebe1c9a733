#pragma once

#include "app/pages/services.h"
#include "app/session/packlevel.h"
#include "app/storage/levelref.h"

#include <QListView>

namespace tercet {

struct LevelList;
class LevelModel;

/// Levels as cards. Only the cards in sight are checked and drawn, so a list of any size opens at once.
class LevelGrid : public QListView {
    Q_OBJECT

public:
    explicit LevelGrid(const Services& services);

    /// `emptyText` stands in place of no cards.
    void showLevels(LevelList levels, const QString& emptyText);
    /// Returns false if it is not among them.
    bool goToLevel(const LevelRef& level);
    [[nodiscard]] std::optional<PackLevel> currentLevel() const;

signals:
    void levelChosen(const tercet::PackLevel& level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    LevelModel* m_model;
    QString m_emptyText;
};

} // namespace tercet
