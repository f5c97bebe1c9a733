#pragma once

#include "core/base/json.h"
#include "core/base/random.h"

#include <optional>

namespace tercet {

/// Reads the typed values of a JSON object. A bad value reads as absent and is remembered, so a
/// caller reads all it knows and then asks `problem()` once. The object must outlive the reader.
class Fields {
public:
    /// `path` is put before the keys in errors, as in "goals.".
    explicit Fields(const Json::Object& object, std::string path = {});

    /// Each of these marks its key as known, and returns nothing if the key is absent or its value is bad.
    [[nodiscard]] std::optional<std::int64_t> bigNumber(std::string_view key, std::int64_t min,
                                                        std::int64_t max);
    [[nodiscard]] std::optional<int> number(std::string_view key, int min, int max);
    [[nodiscard]] std::optional<Seed> seed(std::string_view key);
    [[nodiscard]] std::string text(std::string_view key);
    [[nodiscard]] std::optional<bool> flag(std::string_view key);
    /// The index of the key's text in `names`.
    [[nodiscard]] std::optional<int> choice(std::string_view key, const std::vector<std::string>& names);
    [[nodiscard]] std::vector<std::string> texts(std::string_view key);
    [[nodiscard]] std::vector<const Json::Object*> objects(std::string_view key);
    [[nodiscard]] const Json* value(std::string_view key);

    /// Makes it a problem if the key is absent.
    void require(std::string_view key);
    /// Makes it a problem of the key, unless there is an earlier one.
    void reject(std::string_view key, const Error& error);
    /// Takes over the problem of a reader of an inner object.
    void include(const Fields& inner);

    /// The first bad value.
    [[nodiscard]] const std::optional<Error>& badValue() const { return m_error; }
    /// The members that nobody asked for.
    [[nodiscard]] Json::Object unread() const;
    /// The first bad value, or else the first key that nobody asked for.
    [[nodiscard]] std::optional<Error> problem() const;

private:
    template <typename T>
    const T* typed(std::string_view key, const Error& otherwise);

    const Json::Object* m_object;
    std::string m_path;
    std::vector<bool> m_read;
    std::optional<Error> m_error;
};

} // namespace tercet
