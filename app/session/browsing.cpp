#include "app/session/browsing.h"

#include "app/storage/library.h"
#include "app/storage/libraryindex.h"

#include <QCollator>
#include <QDir>

#include <algorithm>

namespace tercet {
namespace {

ShelfEntry& folderIn(ShelfEntry& parent, const QString& name)
{
    // The packs of a folder mostly come in a row.
    const auto found =
        std::find_if(parent.children.rbegin(), parent.children.rend(),
                     [&](const ShelfEntry& entry) { return entry.id.isEmpty() && entry.title == name; });
    if (found != parent.children.rend())
        return *found;
    return parent.children.emplace_back(
        ShelfEntry{.folder = parent.folder.isEmpty() ? name : parent.folder + '/' + name, .title = name});
}

/// Whether `a` stands above `b`. They may be alike.
bool standsAbove(const ShelfEntry& a, const ShelfEntry& b, PackOrder order)
{
    switch (order) {
    case PackOrder::Newest: return a.added > b.added;
    case PackOrder::Size: return a.tally.levels > b.tally.levels;
    case PackOrder::Progress:
        return qint64{a.tally.solved} * b.tally.levels > qint64{b.tally.solved} * a.tally.levels;
    case PackOrder::Name: break;
    }
    return false;
}

void sortShelf(ShelfEntry& folder, PackOrder order, const QCollator& collator)
{
    for (ShelfEntry& child : folder.children)
        sortShelf(child, order, collator);
    std::ranges::stable_sort(folder.children, [&](const ShelfEntry& a, const ShelfEntry& b) {
        if (a.id.isEmpty() != b.id.isEmpty())
            return a.id.isEmpty();
        return standsAbove(a, b, order) || (!standsAbove(b, a, order) && collator(a.title, b.title));
    });
}

/// A word in the title of a pack is found for each of its levels.
LevelFilter withoutWordsOf(const QString& packTitle, LevelFilter filter)
{
    filter.words.removeIf([&](const QString& word) { return packTitle.contains(word, Qt::CaseInsensitive); });
    return filter;
}

void addPassing(LevelList& list, const LevelList::Part& part, const LevelFilter& filter,
                const SolvedLevels& solved)
{
    if (!part.summary) {
        list.isComplete = false;
        return;
    }
    for (int level = 0; level < std::ssize(*part.summary); ++level) {
        if (filter.passes((*part.summary)[level], level, solved))
            list.rows.push_back({static_cast<int>(list.parts.size()), level});
    }
    list.parts.push_back(part);
}

} // namespace

PackTally& PackTally::operator+=(const PackTally& other)
{
    solved += other.solved;
    levels += other.levels;
    isComplete = isComplete && other.isComplete;
    return *this;
}

QStringList ShelfEntry::packs() const
{
    QStringList ids = id.isEmpty() ? QStringList() : QStringList{id};
    for (const ShelfEntry& child : children)
        ids += child.packs();
    return ids;
}

ShelfEntry shelvesOf(Library& library, const Mode& mode, const SolvedLevels& solved, PackOrder order)
{
    ShelfEntry top;
    std::vector<ShelfEntry> pinned;
    for (const PackInfo& info : library.packs()) {
        if (info.mode != &mode)
            continue;
        const PackSummaryPtr summary = library.index().find(info);
        const ShelfEntry pack{
            .id = info.id,
            .title = info.title,
            .added = info.added,
            .origin = QDir::toNativeSeparators(info.origin),
            .tally = {summary ? solved.countIn(*summary) : 0, info.levelCount, summary != nullptr},
            .isBundled = info.bundled};
        ShelfEntry* folder = &top;
        top.tally += pack.tally;
        for (const QString& name : info.shelf.split('/', Qt::SkipEmptyParts)) {
            folder = &folderIn(*folder, name);
            folder->tally += pack.tally;
            folder->added = std::max(folder->added, pack.added);
        }
        (info.bundled || info.isInbox ? pinned : folder->children).push_back(pack);
    }

    // The collator of the C locale knows nothing of numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    sortShelf(top, order, collator);
    top.children.insert(top.children.begin(), pinned.begin(), pinned.end());
    return top;
}

bool LevelFilter::passes(const LevelSummary& level, int index, const SolvedLevels& solved) const
{
    const bool asksForBoard = show != Show::All || side != Range{} || pieces != Range{};
    if (asksForBoard && (!level.isPlayable() || !side.holds(std::max(level.size.width, level.size.height)) ||
                         !pieces.holds(level.pieces)))
        return false;
    if (show != Show::All &&
        solved.of(level) >= (show == Show::NotSolved ? SolvedBy::Others : SolvedBy::Player))
        return false;
    return std::ranges::all_of(words, [&](const QString& word) {
        return level.title.contains(word, Qt::CaseInsensitive) ||
               level.author.contains(word, Qt::CaseInsensitive) ||
               (word.front().isDigit() && word.toInt() == index + 1);
    });
}

LevelList levelsPassing(Library& library, const QStringList& packs, const LevelFilter& filter,
                        const SolvedLevels& solved)
{
    QHash<QString, const PackInfo*> infos;
    for (const PackInfo& info : library.packs())
        infos.insert(info.id, &info);
    LevelList list{.namesPacks = true};
    for (const QString& id : packs) {
        if (const PackInfo* const info = infos.value(id))
            addPassing(list, {id, library.index().find(*info)}, withoutWordsOf(info->title, filter), solved);
    }
    return list;
}

LevelList levelsPassing(Library& library, const OpenPack& pack, const LevelFilter& filter,
                        const SolvedLevels& solved)
{
    // So many levels are summarised before anyone would notice. For more it waits for the index.
    constexpr int maxLevelsAtOnce = 2000;
    LevelList list;
    if (filter != LevelFilter{}) {
        LibraryIndex& index = library.index();
        addPassing(
            list, {pack.info().id, pack.size() <= maxLevelsAtOnce ? index.of(pack) : index.find(pack.info())},
            filter, solved);
        return list;
    }
    list.parts.push_back({pack.info().id});
    for (int level = 0; level < pack.size(); ++level)
        list.rows.push_back({0, level});
    return list;
}

std::optional<PackLevel> nextPassing(Library& library, const QStringList& packs, const PackLevel& from,
                                     const LevelFilter& filter, const SolvedLevels& solved)
{
    const qsizetype home = from.pack ? packs.indexOf(from.pack->info().id) : -1;
    // The pack of `from` comes twice: its levels after `from` first, and those before it last.
    for (qsizetype step = 0; step < packs.size() + (home >= 0 ? 1 : 0); ++step) {
        const QString& id = packs[(std::max<qsizetype>(home, 0) + step) % packs.size()];
        const PackInfo* const info = library.find(id);
        PackSummaryPtr summary = info != nullptr ? library.index().find(*info) : nullptr;
        if (const OpenPackPtr pack = summary ? nullptr : library.open(id))
            summary = library.index().of(*pack);
        const int size = summary ? static_cast<int>(summary->size()) : 0;
        const int end = step == packs.size() ? std::min(from.index, size) : size;
        for (int index = step == 0 && home >= 0 ? from.index + 1 : 0; index < end; ++index) {
            if (!(*summary)[index].isPlayable() || !filter.passes((*summary)[index], index, solved))
                continue;
            if (const OpenPackPtr pack = library.open(id); pack && index < pack->size())
                return PackLevel{pack, index};
            break;
        }
    }
    return std::nullopt;
}

} // namespace tercet
