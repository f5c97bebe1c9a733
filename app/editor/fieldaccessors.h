#pragma once

#include "core/base/json.h"

#include <functional>
#include <optional>

// Where the values of a form stand among a level's keys. Reading takes a value of the wrong type for absent.

namespace tercet {

/// Reads and writes one value among a level's keys.
template <typename T>
struct FieldAccessor {
    std::function<T(const Json::Object&)> get;
    std::function<void(Json::Object&, T)> set;
};

using Number = std::optional<std::int64_t>;

[[nodiscard]] Number numberIn(const Json* value);
[[nodiscard]] Json::List listIn(const Json::Object& fields, std::string_view key);

[[nodiscard]] FieldAccessor<Number> numberKey(const char* key);
/// The goal {KIND: N}, with the members of `fixed` beside it.
[[nodiscard]] FieldAccessor<Number> goalKey(const char* kind, const Json::Object& fixed = {});
/// Whether exactly this goal is there.
[[nodiscard]] FieldAccessor<bool> fixedGoalKey(const Json::Object& goal);
/// The score for two or for three stars. Setting one keeps the other on its side of it.
[[nodiscard]] FieldAccessor<Number> starsKey(int stars);

} // namespace tercet
