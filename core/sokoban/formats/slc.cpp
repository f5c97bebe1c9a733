#include "core/sokoban/formats/slc.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/mode.h"

#include <pugixml.hpp>

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// Counts in the text, before the parser takes memory for every node.
std::optional<Error> checkLimits(std::string_view text)
{
    int depth = 0;
    int levels = 0;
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
        if (tag.starts_with('/'))
            --depth;
        else if (tag[0] != '!' && tag[0] != '?' && tag[length - 1] != '/' && ++depth > limits::nesting)
            return makeError(ErrorCode::TooDeep, limits::nesting).at({.line = lineAt(text, at)});
        if (tag.starts_with("Level") && !isLetter(tag[5]) && ++levels > limits::levels)
            return makeError(ErrorCode::TooManyLevels, limits::levels);
        at += length;
    }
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
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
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

    int line = 1;
    std::size_t counted = 0;
    for (const pugi::xml_node collection : root.children("LevelCollection")) {
        if (pack.about.author.empty())
            pack.about.author = attributeOf(collection, "Copyright");
        for (const pugi::xml_node level : collection.children("Level")) {
            const auto offset = std::clamp<std::size_t>(level.offset_debug(), counted, text.size());
            line += lineAt(text.substr(counted), offset - counted) - 1;
            counted = offset;
            Draft draft{.about = {attributeOf(level, "Id"), attributeOf(level, "Copyright")}, .line = line};
            for (const pugi::xml_node row : level.children("L"))
                draft.rows.push_back(normalized(row.text().get()));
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

    Size largest;
    for (const Draft& draft : pack.levels) {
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
    }
    setAttribute(collection, "MaxWidth", std::to_string(largest.width));
    setAttribute(collection, "MaxHeight", std::to_string(largest.height));

    TextWriter writer;
    document.save(writer, "  ");
    return writer.text;
}

} // namespace tercet::sokoban
