#include "core/sokoban/formats/slc.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/packsize.h"
#include "core/sokoban/mode.h"

#include <pugixml.hpp>

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// The nodes that the parser makes of a tag and of the text after it. The first text in an element takes
/// none.
int nodesOf(std::string_view tag, bool opens, std::string_view after)
{
    const bool textFollows = !opens && !trimmed(after.substr(0, after.find('<'))).empty();
    return (tag.starts_with('/') || tag.starts_with("!--") ? 0 : 1) + (textFollows ? 1 : 0);
}

/// Counts in the text, before the parser takes memory for every node.
std::optional<Error> checkLimits(std::string_view text)
{
    int depth = 0;
    int levels = 0;
    // The parser has a copy of the text.
    constexpr std::int64_t nodeBytes = 65;
    constexpr std::int64_t attributeBytes = 41;
    Allowance memory = memoryToRead(text);
    // A tenth more is for the drafts that are made before the nodes' memory has come free.
    memory.take((memory.amount() / 10) + std::ssize(text) + (attributeBytes * std::ranges::count(text, '=')));
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at + 1);
        std::string_view closer = ">";
        if (tag.starts_with("!--"))
            closer = "-->";
        else if (tag.starts_with("![CDATA["))
            closer = "]]>";
        const std::size_t length = tag.find(closer);
        if (length == std::string_view::npos || length == 0)
            break;
        const bool opens = tag[0] != '/' && tag[0] != '!' && tag[0] != '?' && tag[length - 1] != '/';
        if (tag.starts_with('/'))
            --depth;
        else if (opens && ++depth > limits::nesting)
            return makeError(ErrorCode::TooDeep, limits::nesting).at({.line = lineAt(text, at)});
        if (tag.starts_with("Level") && !isLetter(tag[5]) && ++levels > limits::levels)
            return makeError(ErrorCode::TooManyLevels, limits::levels);
        memory.take(nodeBytes * nodesOf(tag, opens, tag.substr(length + closer.size())));
        at += length;
    }
    if (memory.isSpent())
        return makeError(ErrorCode::TooMuchMemory, limits::readingMegabytes);
    return std::nullopt;
}

std::string textOf(const pugi::xml_node& parent, const char* name)
{
    return std::string(trimmed(parent.child(name).text().get()));
}

std::string attributeOf(const pugi::xml_node& node, const char* name)
{
    return std::string(trimmed(node.attribute(name).value()));
}

std::size_t countLevels(const pugi::xml_node& root)
{
    std::ptrdiff_t count = 0;
    for (const pugi::xml_node collection : root.children("LevelCollection"))
        count += std::distance(collection.children("Level").begin(), collection.children("Level").end());
    return count;
}

/// It stops at one more than any board may have.
Rows readRows(const pugi::xml_node& level)
{
    Rows rows;
    rows.reserve(std::min<std::ptrdiff_t>(
        limits::items + 1, std::distance(level.children("L").begin(), level.children("L").end())));
    for (pugi::xml_node row = level.child("L"); !row.empty() && std::ssize(rows) <= limits::items;
         row = row.next_sibling("L"))
        rows.push_back(normalized(row.text().get()));
    return rows;
}

// XML 1.0 cannot hold control characters other than tabs and line ends, even as references.
void setAttribute(pugi::xml_node node, const char* name, const std::string& value)
{
    node.append_attribute(name).set_value(printableLines(value).c_str());
}

void addText(pugi::xml_node parent, const char* name, const std::string& value)
{
    parent.append_child(name).text().set(printableLines(value).c_str());
}

struct TextWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override
    {
        text.append(static_cast<const char*>(data), size);
    }

    std::string text;
};

} // namespace

Result<Pack> readSlc(std::string_view text)
{
    if (const std::optional<Error> error = checkLimits(text))
        return fail(*error);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(),
        pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata, pugi::encoding_utf8);
    if (!parsed)
        return fail(makeError(ErrorCode::BadXml, parsed.description()),
                    {.line = lineAt(text, parsed.offset)});
    const pugi::xml_node root = document.document_element();
    if (std::string_view(root.name()) != "SokobanLevels")
        return fail(ErrorCode::WrongXmlRoot, excerpt(root.name()));

    Pack pack{.mode = &mode(),
              .about = {.title = textOf(root, "Title"), .notes = textOf(root, "Description")}};
    for (const char* const name : {"Email", "Url"}) {
        if (const std::string value = textOf(root, name); !value.empty())
            pack.about.notes.append(pack.about.notes.empty() ? "" : "\n")
                .append(name)
                .append(": ")
                .append(value);
    }

    pack.levels.reserve(countLevels(root));
    int line = 1;
    std::size_t counted = 0;
    Allowance memory = memoryToRead(text);
    memory.take(std::ssize(text));
    for (pugi::xml_node collection : root.children("LevelCollection")) {
        if (pack.about.author.empty())
            pack.about.author = attributeOf(collection, "Copyright");
        // Each level is removed once it has been read, so that its memory serves the pack.
        for (pugi::xml_node level = collection.child("Level"); !level.empty();
             collection.remove_child(std::exchange(level, level.next_sibling("Level")))) {
            const auto offset = std::clamp<std::size_t>(level.offset_debug(), counted, text.size());
            line += lineAt(text.substr(counted), offset - counted) - 1;
            counted = offset;
            Draft draft{.about = {attributeOf(level, "Id"), attributeOf(level, "Copyright")},
                        .rows = readRows(level),
                        .line = line};
            if (std::ssize(draft.rows) > limits::items)
                return fail(makeError(ErrorCode::BoardTooLarge, limits::sokobanSide), {.line = line});
            if (!memory.take(bytesOf(draft)))
                return fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
            pack.levels.push_back(std::move(draft));
        }
    }
    if (pack.levels.empty())
        return fail(ErrorCode::NoLevels);
    return pack;
}

std::string writeSlc(const Pack& pack)
{
    pugi::xml_document document;
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    setAttribute(declaration, "version", "1.0");
    setAttribute(declaration, "encoding", "UTF-8");
    pugi::xml_node root = document.append_child("SokobanLevels");
    addText(root, "Title", pack.about.title);
    addText(root, "Description", pack.about.notes);
    pugi::xml_node collection = root.append_child("LevelCollection");
    setAttribute(collection, "Copyright", pack.about.author);

    // Each level is written by itself, because as nodes they would all take several times their memory.
    Size largest;
    TextWriter levels;
    for (const Draft& draft : pack.levels) {
        if (!makeRoomToWrite(levels.text))
            break;
        const Rows rows = mode().plainRows(draft);
        const Size size = sizeOf(rows);
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
        const pugi::xml_node level = collection.append_child("Level");
        setAttribute(level, "Id", draft.about.title);
        setAttribute(level, "Width", std::to_string(size.width));
        setAttribute(level, "Height", std::to_string(size.height));
        if (!draft.about.author.empty())
            setAttribute(level, "Copyright", draft.about.author);
        for (const std::string& row : rows)
            addText(level, "L", row);
        level.print(levels, "  ", pugi::format_default, pugi::encoding_utf8, 2);
        collection.remove_child(level);
    }
    setAttribute(collection, "MaxWidth", std::to_string(largest.width));
    setAttribute(collection, "MaxHeight", std::to_string(largest.height));

    constexpr std::string_view placeholder = "    <Level />\n";
    collection.append_child("Level");
    TextWriter frame;
    document.save(frame, "  ");
    const std::size_t place = frame.text.rfind(placeholder);
    levels.text.insert(0, frame.text, 0, place).append(frame.text, place + placeholder.size());
    return std::move(levels.text);
}

} // namespace tercet::sokoban
