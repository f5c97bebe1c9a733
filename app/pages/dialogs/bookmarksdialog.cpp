#include "app/pages/dialogs/bookmarksdialog.h"

#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/scene/painting.h"
#include "app/session/attempt.h"
#include "app/session/notices.h"
#include "app/widgets/dialogs.h"

namespace tercet {

BookmarksDialog::BookmarksDialog(QWidget* parent, const Services& services, Attempt& attempt)
    : ListDialog(parent, tr("Bookmarks"),
                 tr("Add Bookmark, in the Level menu, marks a position to come back to.")),
      m_services(services),
      m_attempt(&attempt)
{
    const auto change = [this](const std::function<void(std::vector<Bookmark>&)>& edit) {
        std::vector<Bookmark> bookmarks = m_attempt->info().bookmarks;
        edit(bookmarks);
        m_attempt->setBookmarks(std::move(bookmarks));
        refresh();
    };
    addButton(tr("Delete"), [change](int row) {
        change([row](std::vector<Bookmark>& all) { all.erase(all.begin() + row); });
    });
    addButton(tr("Rename\u2026"), [this, change](int row) {
        askForName(this, tr("Rename"), m_attempt->info().bookmarks[row].name,
                   [change, row](const QString& name) {
                       change([&](std::vector<Bookmark>& all) { all[row].name = name; });
                   });
    });
    addButton(
        tr("Go there"),
        [this](int row) {
            accept();
            m_services.notices.check(m_attempt->goToBookmark(row));
        },
        true);
    refresh();
}

void BookmarksDialog::addBookmark(QWidget* parent, Attempt& attempt)
{
    askForName(parent, tr("Add Bookmark"), tr("Move %1").arg(attempt.history().cursor()),
               [&attempt](const QString& name) { attempt.addBookmark(name); });
}

void BookmarksDialog::refresh()
{
    const History& history = m_attempt->history();
    std::vector<Item> items;
    for (const Bookmark& bookmark : m_attempt->info().bookmarks) {
        const Replayed there =
            replay({history.level(), history.variant(), bookmark.branch.seed, bookmark.branch.moves});
        items.push_back({bookmark.name,
                         countersText(there.game->counters(), history.level()->mode().measure()),
                         thumbnail(m_services.modes.pictureOf(*history.level(), *there.game),
                                   m_services.theme, pictureSize, devicePixelRatioF())});
    }
    setItems(items);
}

} // namespace tercet
