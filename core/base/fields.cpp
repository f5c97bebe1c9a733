#include "core/base/fields.h"

#include "core/base/text.h"

#include <algorithm>
#include <limits>

namespace tercet {

Fields::Fields(const Json::Object& object, std::string path)
    : m_object(&object),
      m_path(std::move(path)),
      m_read(object.size())
{
}

const Json* Fields::value(std::string_view key)
{
    for (std::size_t i = 0; i < m_object->size(); ++i) {
        if ((*m_object)[i].first == key) {
            m_read[i] = true;
            return &(*m_object)[i].second;
        }
    }
    return nullptr;
}

template <typename T>
const T* Fields::typed(std::string_view key, const Error& otherwise)
{
    const Json* const found = value(key);
    if (found == nullptr)
        return nullptr;
    if (found->as<T>() == nullptr)
        reject(key, otherwise);
    return found->as<T>();
}

std::optional<std::int64_t> Fields::bigNumber(std::string_view key, std::int64_t min, std::int64_t max)
{
    const Json* const found = value(key);
    if (found == nullptr)
        return std::nullopt;
    if (const auto* const whole = found->as<std::int64_t>();
        whole != nullptr && *whole >= min && *whole <= max)
        return *whole;
    reject(key, makeError(ErrorCode::NeedsNumber, min, max));
    return std::nullopt;
}

std::optional<int> Fields::number(std::string_view key, int min, int max)
{
    const auto found = bigNumber(key, min, max);
    return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
}

std::optional<Seed> Fields::seed(std::string_view key)
{
    const auto found = bigNumber(key, 0, std::numeric_limits<std::uint32_t>::max());
    return found ? std::optional(Seed{static_cast<std::uint32_t>(*found)}) : std::nullopt;
}

std::string Fields::text(std::string_view key)
{
    const auto* const found = typed<std::string>(key, makeError(ErrorCode::NeedsText));
    return found != nullptr ? *found : std::string();
}

std::optional<bool> Fields::flag(std::string_view key)
{
    const auto* const found = typed<bool>(key, makeError(ErrorCode::NeedsFlag));
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<int> Fields::choice(std::string_view key, const std::vector<std::string>& names)
{
    const Json* const found = value(key);
    if (found == nullptr)
        return std::nullopt;
    if (const auto* const name = found->as<std::string>()) {
        if (const auto match = std::ranges::find(names, *name); match != names.end())
            return static_cast<int>(match - names.begin());
    }
    reject(key, makeError(ErrorCode::NeedsOneOf, join(names, ", ")));
    return std::nullopt;
}

std::vector<std::string> Fields::texts(std::string_view key)
{
    std::vector<std::string> items;
    if (const auto* const list = typed<Json::List>(key, makeError(ErrorCode::NeedsList))) {
        items.reserve(list->size());
        for (const Json& item : *list) {
            if (item.as<std::string>() == nullptr) {
                reject(key, makeError(ErrorCode::NeedsText).at({.row = static_cast<int>(items.size()) + 1}));
                return {};
            }
            items.push_back(*item.as<std::string>());
        }
    }
    return items;
}

std::vector<const Json::Object*> Fields::objects(std::string_view key)
{
    std::vector<const Json::Object*> items;
    if (const auto* const list = typed<Json::List>(key, makeError(ErrorCode::NeedsList))) {
        for (const Json& item : *list) {
            if (item.as<Json::Object>() == nullptr) {
                reject(std::string(key) + '[' + std::to_string(items.size() + 1) + ']',
                       makeError(ErrorCode::NeedsObject));
                return {};
            }
            items.push_back(item.as<Json::Object>());
        }
    }
    return items;
}

void Fields::require(std::string_view key)
{
    if (!m_error && find(*m_object, key) == nullptr)
        m_error = makeError(ErrorCode::MissingKey, m_path + std::string(key));
}

void Fields::reject(std::string_view key, const Error& error)
{
    if (!m_error)
        m_error = error.at({.key = m_path + std::string(key)});
}

void Fields::include(const Fields& inner)
{
    if (!m_error)
        m_error = inner.problem();
}

Json::Object Fields::unread() const
{
    Json::Object rest;
    for (std::size_t i = 0; i < m_read.size(); ++i) {
        if (!m_read[i])
            rest.push_back((*m_object)[i]);
    }
    return rest;
}

std::optional<Error> Fields::problem() const
{
    // A misspelt key also leaves the right one missing; naming the misspelling helps more.
    if (m_error && m_error->code != ErrorCode::MissingKey)
        return m_error;
    if (const auto first = std::find(m_read.begin(), m_read.end(), false); first != m_read.end())
        return makeError(ErrorCode::UnknownKey, m_path + excerpt((*m_object)[first - m_read.begin()].first));
    return m_error;
}

} // namespace tercet
