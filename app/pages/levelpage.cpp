#include "app/pages/levelpage.h"

#include "app/pages/chapterlist.h"
#include "app/pages/encodingbar.h"
#include "app/pages/levelgrid.h"
#include "app/pages/library/filterbar.h"
#include "app/pages/sidegamebar.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/session/journey.h"
#include "app/storage/libraryindex.h"
#include "app/storage/profile.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QLineEdit>

namespace tercet {
namespace {

/// Null if there is none.
const ShelfEntry* folderNamed(const ShelfEntry& top, const QString& folder)
{
    if (top.id.isEmpty() && top.folder == folder)
        return &top;
    for (const ShelfEntry& child : top.children) {
        if (const ShelfEntry* const found = folderNamed(child, folder))
            return found;
    }
    return nullptr;
}

} // namespace

void LevelPage::showMode(const Mode& mode)
{
    const std::vector<PackInfo>& packs = m_services.profile.library().packs();
    auto found = std::ranges::find(packs, m_lastPack[&mode], &PackInfo::id);
    if (found == packs.end())
        found = std::ranges::find(packs, &mode, &PackInfo::mode);
    if (found == packs.end())
        return;
    const OpenPackPtr journey = journeyOf(m_services.profile, mode);
    const bool showsJourney = journey && journey->info().id == found->id;
    showPack(QString(found->id), showsJourney ? nextStopOn(m_services.profile, journey) : 0);
}

void LevelPage::showLibrary(const Mode* mode)
{
    const std::vector<PackInfo>& packs = m_services.profile.library().packs();
    const auto isAdded = [mode](const PackInfo& info) {
        return !info.bundled && (mode == nullptr || info.mode == mode);
    };
    if (const auto newest = std::find_if(packs.rbegin(), packs.rend(), isAdded); newest != packs.rend())
        showPack(QString(newest->id));
    else
        showMode(mode != nullptr ? *mode : (*m_services.modes.begin())->rules());
}

void LevelPage::showPack(const QString& packId, int level)
{
    const PackInfo* const info = m_services.profile.library().find(packId);
    if (info == nullptr)
        return;
    const QString id = info->id;
    if (m_scope.pack != id) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
    }
    showScope(*info->mode, {id});
    m_grid->goToLevel({id, level});
}

void LevelPage::returnTo(const PackLevel& level)
{
    const PackInfo& info = level.pack->info();
    const std::optional<PackLevel> marked = currentLevel();
    const bool isOfMarkedPack = marked && marked->pack->info().id == info.id;
    if (m_scope.isPack() || !(m_grid->goToLevel({info.id, level.index}) || isOfMarkedPack)) {
        showPack(info.id, level.index);
        return;
    }
    // A level that the filter now hides, since it is solved, leaves its place to the next.
    const int row = m_grid->currentIndex().row();
    showScope(*m_mode, PackScope(m_scope));
    if (!m_grid->goToLevel({info.id, level.index}))
        m_grid->setCurrentIndex(m_grid->model()->index(std::min(row, m_grid->model()->rowCount() - 1), 0));
}

void LevelPage::showScope(const Mode& mode, const PackScope& scope)
{
    Library& library = m_services.profile.library();
    m_mode = &mode;
    m_scope = scope;
    m_pack = library.open(scope.pack);
    const PackInfo* const info = library.find(scope.pack);
    if (info != nullptr)
        m_lastPack[&mode] = scope.pack;
    const QString folderName =
        scope.folder.isEmpty() ? PackTree::tr("All packs") : scope.folder.section('/', -1);
    m_tabs[&mode]->setChecked(true);
    m_title->setText(shownName(info != nullptr ? info->title : folderName));
    setPlainToolTip(*m_title, info != nullptr ? info->title : folderName);
    m_encoding->showPack(info != nullptr ? *info : PackInfo{}, m_pack);
    m_chapters->showPack(m_pack);
    m_filters->showMode(mode);
    m_number->clear();
    m_number->setVisible(scope.isPack());
    m_sideGames->showMode(m_services.modes.of(mode));
    if (isVisible())
        showScenery();
    library.index().complete();
    listPacks();
    listLevels();
    m_services.commands.refresh();
}

const SolvedLevels& LevelPage::solved()
{
    if (!m_solved)
        m_solved.emplace(m_services.profile.progress());
    return *m_solved;
}

void LevelPage::listPacks()
{
    if (m_mode == nullptr)
        return;
    m_shelves = shelvesOf(m_services.profile.library(), *m_mode, solved(), m_menu->order());
    m_tree->showShelves(m_shelves, m_scope);
    // A few packs leave the room to the chapters.
    constexpr int maxRowsOverChapters = 4;
    const int rows = m_tree->topLevelItemCount();
    const bool isShort = !m_chapters->isHidden() && rows <= maxRowsOverChapters && !m_tree->rootIsDecorated();
    m_tree->setMaximumHeight(isShort ? 14 + (m_tree->sizeHintForRow(0) * rows) : QWIDGETSIZE_MAX);
}

void LevelPage::listLevels()
{
    Library& library = m_services.profile.library();
    LevelFilter filter = m_filters->filter();
    filter.words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    LevelList levels;
    if (m_pack)
        levels = levelsPassing(library, *m_pack, filter, solved());
    else if (const ShelfEntry* const folder =
                 m_scope.isPack() ? nullptr : folderNamed(m_shelves, m_scope.folder))
        levels = levelsPassing(library, folder->packs(), filter, solved());

    const auto found = static_cast<int>(levels.rows.size());
    const bool searchesAPart = !filter.words.isEmpty() && m_scope != PackScope{};
    const LevelList all =
        searchesAPart ? levelsPassing(library, m_shelves.packs(), filter, solved()) : LevelList();
    m_waitsForIndex = !levels.isComplete || !all.isComplete;
    m_count->setText(levels.isComplete ? tr("%Ln level(s)", nullptr, found)
                                       : tr("%Ln level(s) so far", nullptr, found));
    m_count->setVisible(filter != LevelFilter{} || !m_scope.isPack());
    m_elsewhere->setText(tr("%Ln in all packs \u203a", nullptr, static_cast<int>(all.rows.size())));
    m_elsewhere->setVisible(std::ssize(all.rows) > found);

    QString emptyText = levels.isComplete ? tr("No level matches.") : tr("Reading the packs\u2026");
    if (m_scope.isPack() && !m_pack)
        emptyText = tr("This pack cannot be read.");
    m_grid->showLevels(std::move(levels), emptyText);
}

void LevelPage::relistLevels()
{
    const std::optional<PackLevel> marked = currentLevel();
    listLevels();
    if (marked)
        m_grid->goToLevel({marked->pack->info().id, marked->index});
}

void LevelPage::reveal(int index)
{
    if (m_pack && index >= 0 && index < m_pack->size() && !m_grid->goToLevel({m_scope.pack, index})) {
        m_search->clear();
        m_filterButton->setChecked(false);
        m_grid->goToLevel({m_scope.pack, index});
    }
}

std::optional<PackLevel> LevelPage::currentLevel() const
{
    return m_grid->currentLevel();
}

std::optional<PackLevel> LevelPage::nextUnsolved(const Mode& mode, const PackLevel& from)
{
    Library& library = m_services.profile.library();
    LevelFilter filter = &mode == m_mode ? m_filters->filter() : LevelFilter();
    filter.show = std::max(filter.show, LevelFilter::Show::NotSolved);
    return nextPassing(library, shelvesOf(library, mode, solved(), m_menu->order()).packs(), from, filter,
                       solved());
}

void LevelPage::searchAllPacks()
{
    showScope(*m_mode, {});
    focusSearch();
}

void LevelPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LevelPage::focusNumber()
{
    if (const std::optional<PackLevel> level = currentLevel(); level && !m_scope.isPack())
        showPack(level->pack->info().id, level->index);
    m_number->setFocus();
    m_number->selectAll();
}

} // namespace tercet
