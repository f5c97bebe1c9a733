#pragma once

#include "core/base/allowance.h"
#include "core/base/error.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tercet {

/// A JSON value whose objects keep their order. It keeps the JSON library out of every header.
class Json {
public:
    using List = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;

    Json() = default;
    // These are defined in json.cpp. Inline, their code would be compiled anew wherever a level or a pack is
    // copied.
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    template <std::same_as<bool> Bool>
    Json(Bool value) : m_value(value)
    {
    }
    Json(int value) : m_value(std::int64_t{value}) {}
    Json(std::int64_t value) : m_value(value) {}
    Json(double value) : m_value(value) {}
    Json(std::string value) : m_value(std::move(value)) {}
    Json(std::string_view value) : m_value(std::string(value)) {}
    Json(const char* value) : m_value(std::string(value)) {}
    Json(List value) : m_value(std::move(value)) {}
    Json(Object value) : m_value(std::move(value)) {}
    Json(const std::vector<std::string>& texts) : m_value(List(texts.begin(), texts.end())) {}

    /// Null unless the value is a T.
    template <typename T>
    [[nodiscard]] const T* as() const
    {
        return std::get_if<T>(&m_value);
    }
    template <typename T>
    [[nodiscard]] T* as()
    {
        return std::get_if<T>(&m_value);
    }

    [[nodiscard]] bool operator==(const Json& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object> m_value;
};

/// Null if the object has no such key.
[[nodiscard]] const Json* find(const Json::Object& object, std::string_view key);
/// A new key comes last. A null value removes the key.
void assign(Json::Object& object, std::string_view key, Json value);

/// Refuses repeated keys, and what is past the limits of nesting, items and memory.
[[nodiscard]] Result<Json> parseJson(std::string_view text);
/// The same, for a reader that shares `memory` between the value and what it makes of it.
[[nodiscard]] Result<Json> parseJson(std::string_view text, Allowance& memory);

/// About the memory that it takes.
[[nodiscard]] std::int64_t bytesOf(const Json& value);
[[nodiscard]] std::int64_t bytesOf(const Json::Object& object);

enum class JsonLayout : std::uint8_t { OneLine, Indented };

[[nodiscard]] std::string writeJson(const Json& value, JsonLayout layout = JsonLayout::OneLine);
/// Appends a value as it stands `depth` containers deep in an indented text. It stops soon after the text has
/// grown past `maxBytes`, and that is then no JSON.
void appendJson(const Json& value, int depth, std::string& text, std::size_t maxBytes);

} // namespace tercet
