#include "core/base/json.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tercet {
namespace {

class Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(std::string_view text) : m_text(text) {}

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
        m_result = fail(makeError(ErrorCode::BadJson, cause.substr(0, 120)),
                        {.line = lineAt(m_text, offset > 0 ? offset - 1 : 0)});
        return false;
    }

private:
    /// Whether the innermost container is the list "levels" of the outermost, and has all it may.
    [[nodiscard]] bool levelsAreFull() const
    {
        const auto* const root = m_open.size() == 2 ? m_open.front().as<Json::Object>() : nullptr;
        const auto* const list = root != nullptr ? m_open.back().as<Json::List>() : nullptr;
        return list != nullptr && std::ssize(*list) == limits::levels && root->back().first == "levels";
    }

    bool add(Json value)
    {
        if (levelsAreFull()) {
            m_result = fail(ErrorCode::TooManyLevels, limits::levels);
            return false;
        }
        if (const auto* const full = m_open.empty() ? nullptr : m_open.back().as<Json::List>();
            full != nullptr && std::ssize(*full) == limits::items) {
            m_result = fail(ErrorCode::TooManyItems, limits::items);
            return false;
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
        return add(std::move(container));
    }

    std::string_view m_text;
    std::vector<Json> m_open;
    Result<Json> m_result;
};

std::string quoted(const std::string& text)
{
    return printableJson(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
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

/// `depth` is negative on one line.
void write(const Json& value, int depth, std::string& out)
{
    const bool spread = depth >= 0 && spreads(value);
    const int inner = spread ? depth + 1 : -1;
    const auto separate = [&](bool first) {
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
            write(item, inner, out);
        }
        close(']');
    } else if (const auto* const object = value.as<Json::Object>()) {
        out += '{';
        for (const auto& member : *object) {
            separate(&member == object->data());
            out += quoted(member.first) + ": ";
            write(member.second, inner, out);
        }
        close('}');
    } else if (const auto* const text = value.as<std::string>()) {
        out += quoted(*text);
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
    Builder builder(text);
    nlohmann::json::sax_parse(text, &builder);
    return builder.take();
}

std::string writeJson(const Json& value, JsonLayout layout)
{
    std::string text;
    write(value, layout == JsonLayout::Indented ? 0 : -1, text);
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
