#include "core/base/json.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tercet {
namespace {

/// Hands a text to the parser, which keeps all that it has read since its last string or number and quotes
/// that several times in an error. So needless white space is left out, and the text ends in a value that is
/// too long.
class Cursor {
public:
    // The standard library fixes these names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Cursor() = default;
    Cursor(std::string_view text, bool& isCut) : m_rest(text), m_isCut(&isCut) {}

    char operator*() const { return m_rest.front(); }
    /// Only the end is ever compared with.
    bool operator==(const Cursor& other) const { return m_rest.size() == other.m_rest.size(); }
    [[nodiscard]] std::size_t bytesLeft() const { return m_rest.size(); }

    Cursor& operator++()
    {
        static constexpr ByteSet blanks(" \t\r\n");
        static constexpr ByteSet separators(" \t\r\n[]{},:");
        const char passed = m_rest.front();
        m_rest.remove_prefix(1);
        m_inString = m_inString != (passed == '"' && !m_isEscaped);
        m_isEscaped = m_inString && passed == '\\' && !m_isEscaped;
        if (!m_inString && separators.has(passed)) {
            m_valueBytes = 0;
            while (!m_rest.empty() && blanks.has(m_rest.front()))
                m_rest.remove_prefix(1);
        } else if (++m_valueBytes > maxValueBytes) {
            *m_isCut = true;
            m_rest = {};
        }
        return *this;
    }

private:
    /// While it is read, a string takes twice its length.
    static constexpr int maxValueBytes = (limits::levelMegabytes << 20) / 2;

    std::string_view m_rest;
    bool* m_isCut = nullptr;
    int m_valueBytes = 0;
    bool m_inString = false;
    bool m_isEscaped = false;
};

/// The memory of a value, without that of the values in it.
std::int64_t ownBytesOf(const Json& value)
{
    constexpr std::int64_t heapOverhead = 16;
    if (const auto* const text = value.as<std::string>())
        return std::int64_t{sizeof(Json)} + heapBytesOfText(text->size());
    const bool isContainer = value.as<Json::List>() != nullptr || value.as<Json::Object>() != nullptr;
    return std::int64_t{sizeof(Json)} + (isContainer ? heapOverhead : 0);
}

class Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(std::string_view text, Allowance& memory) : m_text(text), m_memory(&memory) {}

    Result<Json> take() { return std::move(m_result); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(std::int64_t{value}); }
    bool number_unsigned(number_unsigned_t value) override
    {
        return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value))
                                                  : add(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(Json::List{}); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        if (!takeMemory(bytesOfText(name.size())))
            return false;
        m_open.back().as<Json::Object>()->emplace_back(std::move(name), Json{});
        return true;
    }

    bool end_object() override
    {
        std::vector<std::string_view> names;
        for (const auto& member : *m_open.back().as<Json::Object>())
            names.emplace_back(member.first);
        std::ranges::sort(names);
        if (const auto twice = std::ranges::adjacent_find(names); twice != names.end()) {
            m_result = fail(ErrorCode::RepeatedKey, excerpt(*twice));
            return false;
        }
        return close();
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        // The library says "[id] parse error at ...: syntax error while ... - CAUSE; last read: '...'".
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
            cause.remove_prefix(dash + 3);
        m_result = fail(makeError(ErrorCode::BadJson, cause.substr(0, 120)), {.line = lineOf(offset)});
        return false;
    }

private:
    /// The line of the last of so many bytes that the parser was given.
    [[nodiscard]] int lineOf(std::size_t bytesRead) const
    {
        bool isCut = false;
        Cursor cursor(m_text, isCut);
        for (; bytesRead > 1 && cursor.bytesLeft() > 0; --bytesRead)
            ++cursor;
        return lineAt(m_text, m_text.size() - cursor.bytesLeft());
    }

    /// The innermost container, if it is the list "levels" of the outermost.
    [[nodiscard]] const Json::List* openLevels() const
    {
        const auto* const root = m_open.size() == 2 ? m_open.front().as<Json::Object>() : nullptr;
        return root != nullptr && root->back().first == "levels" ? m_open.back().as<Json::List>() : nullptr;
    }

    bool takeMemory(std::int64_t bytes)
    {
        if (!m_levelMemory.take(bytes))
            m_result = fail(ErrorCode::LevelTooLarge, limits::levelMegabytes);
        else if (!m_memory->take(bytes))
            m_result = fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
        return m_result.has_value();
    }

    bool add(Json value)
    {
        if (!takeMemory(ownBytesOf(value)))
            return false;
        if (const Json::List* const levels = openLevels()) {
            if (std::ssize(*levels) == limits::levels) {
                m_result = fail(ErrorCode::TooManyLevels, limits::levels);
                return false;
            }
            m_levelMemory = Allowance(m_levelMemory.amount());
        }
        if (const auto* const full = m_open.empty() ? nullptr : m_open.back().as<Json::List>();
            full != nullptr && std::ssize(*full) == limits::items) {
            m_result = fail(ErrorCode::TooManyItems, limits::items);
            return false;
        }
        // A list holds its items twice more while it grows, and that memory serves the next list.
        if (const auto* const list = m_open.empty() ? nullptr : m_open.back().as<Json::List>();
            list != nullptr && list->size() == m_longestList) {
            ++m_longestList;
            m_memory->take(2 * sizeof(Json));
        }
        if (m_open.empty())
            m_result = std::move(value);
        else if (auto* const list = m_open.back().as<Json::List>())
            list->push_back(std::move(value));
        else
            m_open.back().as<Json::Object>()->back().second = std::move(value);
        return true;
    }

    bool open(Json container)
    {
        if (std::ssize(m_open) == limits::nesting) {
            m_result = fail(ErrorCode::TooDeep, limits::nesting);
            return false;
        }
        m_open.push_back(std::move(container));
        return true;
    }

    bool close()
    {
        Json container = std::move(m_open.back());
        m_open.pop_back();
        if (auto* const list = container.as<Json::List>())
            list->shrink_to_fit();
        else
            container.as<Json::Object>()->shrink_to_fit();
        return add(std::move(container));
    }

    std::string_view m_text;
    Allowance* m_memory;
    /// For what has been read since the last level ended. A level is copied when it is checked.
    Allowance m_levelMemory{std::int64_t{limits::levelMegabytes} << 20};
    std::size_t m_longestList = 0;
    std::vector<Json> m_open;
    Result<Json> m_result;
};

std::string quoted(const std::string& text)
{
    return printableJson(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

/// Piece by piece, because escapes can make a text six times as long.
void appendQuoted(std::string_view text, std::string& out, std::size_t maxBytes)
{
    constexpr std::size_t pieceBytes = 1U << 20U;
    out += '"';
    while (!text.empty() && out.size() <= maxBytes) {
        const std::string_view piece = leftOf(text, pieceBytes);
        if (std::ranges::all_of(piece,
                                [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
            out += piece;
        } else {
            const std::string escaped = quoted(std::string(piece));
            out.append(escaped, 1, escaped.size() - 2);
        }
        text.remove_prefix(piece.size());
    }
    out += '"';
}

/// Lists of texts are boards, and get a line to a row; other short values read best on one line.
bool spreads(const Json& value)
{
    if (const auto* const list = value.as<Json::List>()) {
        return std::ranges::any_of(
            *list, [](const Json& item) { return item.as<std::string>() != nullptr || spreads(item); });
    }
    const auto* const object = value.as<Json::Object>();
    return object != nullptr && (object->size() > 3 || std::ranges::any_of(*object, [](const auto& member) {
                                     return spreads(member.second);
                                 }));
}

/// `depth` is negative on one line. Once `out` is longer than `maxBytes`, values are left out.
void write(const Json& value, int depth, std::string& out, std::size_t maxBytes)
{
    if (out.size() > maxBytes)
        return;
    const bool spread = depth >= 0 && spreads(value);
    const int inner = spread ? depth + 1 : -1;
    const auto separate = [&](bool first) {
        if (out.size() > maxBytes)
            return;
        if (!first)
            out += spread ? "," : ", ";
        if (spread)
            out.append("\n").append(std::size_t{2} * inner, ' ');
    };
    const auto close = [&](char bracket) {
        if (spread)
            out.append("\n").append(std::size_t{2} * depth, ' ');
        out += bracket;
    };

    if (const auto* const list = value.as<Json::List>()) {
        out += '[';
        for (const Json& item : *list) {
            separate(&item == list->data());
            write(item, inner, out, maxBytes);
        }
        close(']');
    } else if (const auto* const object = value.as<Json::Object>()) {
        out += '{';
        for (const auto& member : *object) {
            separate(&member == object->data());
            appendQuoted(member.first, out, maxBytes);
            out += ": ";
            write(member.second, inner, out, maxBytes);
        }
        close('}');
    } else if (const auto* const text = value.as<std::string>()) {
        appendQuoted(*text, out, maxBytes);
    } else if (const auto* const integer = value.as<std::int64_t>()) {
        out += std::to_string(*integer);
    } else if (const auto* const real = value.as<double>()) {
        out += nlohmann::json(*real).dump();
    } else if (const auto* const flag = value.as<bool>()) {
        out += *flag ? "true" : "false";
    } else {
        out += "null";
    }
}

} // namespace

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::operator==(const Json& other) const
{
    return m_value == other.m_value;
}

const Json* find(const Json::Object& object, std::string_view key)
{
    const auto found = std::ranges::find_if(object, [&](const auto& member) { return member.first == key; });
    return found == object.end() ? nullptr : &found->second;
}

Result<Json> parseJson(std::string_view text)
{
    Allowance memory = memoryToRead(text);
    return parseJson(text, memory);
}

Result<Json> parseJson(std::string_view text, Allowance& memory)
{
    Builder builder(text, memory);
    bool isCut = false;
    nlohmann::json::sax_parse(Cursor(text, isCut), Cursor(), &builder);
    if (isCut)
        return fail(ErrorCode::LevelTooLarge, limits::levelMegabytes);
    return builder.take();
}

std::int64_t bytesOf(const Json& value)
{
    std::int64_t bytes = ownBytesOf(value);
    if (const auto* const list = value.as<Json::List>()) {
        for (const Json& item : *list)
            bytes += bytesOf(item);
    } else if (const auto* const object = value.as<Json::Object>()) {
        bytes += bytesOf(*object);
    }
    return bytes;
}

std::int64_t bytesOf(const Json::Object& object)
{
    std::int64_t bytes = 0;
    for (const auto& [key, value] : object)
        bytes += bytesOfText(key.size()) + bytesOf(value);
    return bytes;
}

void appendJson(const Json& value, int depth, std::string& text, std::size_t maxBytes)
{
    write(value, depth, text, maxBytes);
}

std::string writeJson(const Json& value, JsonLayout layout)
{
    std::string text;
    write(value, layout == JsonLayout::Indented ? 0 : -1, text, std::string::npos);
    return text;
}

void assign(Json::Object& object, std::string_view key, Json value)
{
    const auto found = std::ranges::find(object, key, &Json::Object::value_type::first);
    if (value == Json())
        std::erase_if(object, [&](const auto& member) { return member.first == key; });
    else if (found == object.end())
        object.emplace_back(key, std::move(value));
    else
        found->second = std::move(value);
}

} // namespace tercet
