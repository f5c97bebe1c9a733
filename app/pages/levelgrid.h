#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QListView>

namespace tercet {

class LevelModel;

/// The levels of a pack as cards. Only the cards in sight are checked and drawn, so a pack of any
/// size opens at once.
class LevelGrid : public QListView {
    Q_OBJECT

public:
    struct Filter {
        /// Looked for in titles, authors and numbers.
        QString text;
        bool unsolvedOnly = false;
    };

    explicit LevelGrid(const Services& services);

    void showPack(const OpenPackPtr& pack, const Filter& filter);
    /// Returns false if the filter hides the level.
    bool goToLevel(int index);
    [[nodiscard]] std::optional<int> currentLevel() const;

signals:
    void levelChosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    LevelModel* m_model;
    bool m_hasPack = false;
};

} // namespace tercet
