#include "app/session/inbox.h"

#include "app/files/qttext.h"
#include "app/storage/library.h"
#include "core/base/text.h"
#include "core/game/packchecker.h"

#include <algorithm>
#include <map>

namespace tercet {
namespace {

/// What the pasted pack says of itself goes to its levels.
Draft asInboxLevel(const Pack& pasted, int index)
{
    Draft draft = pasted.levels[index];
    const About& about = pasted.about;
    if (draft.about.author.empty())
        draft.about.author = about.author;
    if (pasted.size() == 1 && draft.about.title.empty())
        draft.about.title = about.title;
    if (pasted.size() > 1 && draft.chapter.empty())
        draft.chapter = about.title;
    if (index == 0 && !about.notes.empty())
        draft.about.notes = std::string(trimmed(about.notes + '\n' + draft.about.notes));
    return draft;
}

/// `inbox` is null for a new one.
Result<PackLevel> addTo(Library& library, const OpenPackPtr& inbox, const Pack& pasted, int shown)
{
    Pack all = inbox ? inbox->pack() : Pack{pasted.mode, 1, {translated(inboxTitle).toStdString()}};
    // The library has its title in the present language.
    if (inbox && inbox->info().fileTitle.isEmpty())
        all.about.title = inbox->info().title.toStdString();
    // Later rules play an earlier level as its own do.
    all.rulesVersion = std::max(all.rulesVersion, pasted.rulesVersion);
    std::map<LevelId, int> places;
    for (int index = 0; index < all.size(); ++index)
        places.emplace(inbox->idAt(index), index);

    int shownAt = 0;
    PackChecker checker;
    for (int index = 0; index < pasted.size(); ++index) {
        const LevelPtr level = checker.isSpent() ? nullptr : checker.level(pasted, index).value_or(nullptr);
        const int place = level ? places.emplace(level->id(), all.size()).first->second : all.size();
        if (place == all.size())
            all.levels.push_back(asInboxLevel(pasted, index));
        if (index == shown)
            shownAt = place;
    }
    if (inbox && all.size() == inbox->size())
        return PackLevel{inbox, shownAt};
    return library.storeInbox(all, inbox ? inbox->info().id : QString()).map([&](const OpenPackPtr& stored) {
        return PackLevel{stored, shownAt};
    });
}

} // namespace

Result<PackLevel> addToInbox(Library& library, const Pack& pasted, int shown)
{
    const OpenPackPtr inbox = library.inbox(*pasted.mode);
    const Result<PackLevel> added = addTo(library, inbox, pasted, shown);
    return added || !inbox ? added : addTo(library, nullptr, pasted, shown);
}

} // namespace tercet
