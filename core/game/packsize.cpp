#include "core/game/packsize.h"

#include "core/base/text.h"

namespace tercet {
namespace {

constexpr std::size_t maxTextBytes = std::size_t{limits::textMegabytes} << 20U;

std::int64_t heapBytesOf(const About& about)
{
    return heapBytesOfText(about.title.size()) + heapBytesOfText(about.author.size()) +
           heapBytesOfText(about.notes.size());
}

/// Each of these returns how many it has cut.
int cutTexts(std::initializer_list<std::string*> texts)
{
    int count = 0;
    for (std::string* const text : texts) {
        if (text->size() <= maxTextBytes)
            continue;
        text->resize(leftOf(*text, maxTextBytes).size());
        text->shrink_to_fit();
        ++count;
    }
    return count;
}

int cutBoard(Rows& rows)
{
    int count = 0;
    Allowance memory(maxTextBytes);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        count += rows[y].size() > maxTextBytes ? cutTexts({&rows[y]}) : 0;
        if (!memory.take(bytesOfText(rows[y].size())) && y + 1 < rows.size()) {
            rows.resize(y + 1);
            rows.shrink_to_fit();
            ++count;
        }
    }
    return count;
}

} // namespace

std::int64_t bytesOf(const Draft& draft)
{
    std::int64_t bytes = std::int64_t{sizeof(Draft)} + heapBytesOf(draft.about) + bytesOf(draft.fields) +
                         (draft.asWritten ? bytesOf(*draft.asWritten) : 0);
    for (const std::string& row : draft.rows)
        bytes += bytesOfText(row.size());
    for (const StoredGame& game : draft.games)
        bytes += std::int64_t{sizeof(StoredGame)} + heapBytesOfText(game.title.size()) +
                 heapBytesOfText(game.notes.size()) + heapBytesOfText(game.moves.size());
    return bytes;
}

bool makeRoomToWrite(std::string& text)
{
    if (text.size() > maxTextBytes)
        text.reserve(2 * limits::fileBytes);
    return std::ssize(text) <= limits::fileBytes;
}

void cutLongTexts(Pack& pack, Warnings& warnings)
{
    const Error warning = makeError(ErrorCode::TextCut, limits::textMegabytes);
    if (cutTexts({&pack.about.title, &pack.about.author, &pack.about.notes}) > 0)
        warnings.push_back(warning);
    for (int index = 0; index < pack.size(); ++index) {
        Draft& draft = pack.levels[index];
        int count = cutBoard(draft.rows) + cutTexts({&draft.about.title, &draft.about.author,
                                                     &draft.about.notes, &draft.guidance, &draft.chapter});
        for (StoredGame& game : draft.games)
            count += cutTexts({&game.title, &game.notes});
        if (count > 0)
            warnings.push_back(warning.at({.level = index + 1}));
    }
}

} // namespace tercet
