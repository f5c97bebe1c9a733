#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QListWidget>

namespace tercet {

/// The chapters of a pack, with the player's progress. It hides itself if there are none.
class ChapterList : public QListWidget {
    Q_OBJECT

public:
    explicit ChapterList(const Services& services);

    void showPack(const OpenPackPtr& pack);
    /// Marks the chapter of that level.
    void follow(int level);

signals:
    void chapterChosen(int firstLevel);

private:
    Services m_services;
    std::vector<int> m_firstLevels;
};

} // namespace tercet
