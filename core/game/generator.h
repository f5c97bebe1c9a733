#pragma once

#include "core/base/budget.h"
#include "core/game/record.h"

#include <array>
#include <optional>
#include <string_view>

// Generators count work and never time, so a seed gives the same level on every machine. Of a budget
// they use only the way to cancel.

namespace tercet {

/// A version of the generators never changes. Whatever makes a seed give another level is a new one.
inline constexpr int newestGeneratorVersion = 2;

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};

class Generator {
public:
    virtual ~Generator() = default;

    [[nodiscard]] virtual int version() const { return 1; }
    /// The rules version of its levels.
    [[nodiscard]] virtual int rulesVersion() const { return 1; }
    /// The mode's generator of the version before. Null for its first.
    [[nodiscard]] virtual const Generator* previous() const { return nullptr; }

    /// A valid level without a title, whose one stored game earns three stars. Empty only if cancelled.
    [[nodiscard]] virtual std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                        const Budget& budget) const = 0;
    /// Equal for levels that a player would call the same: turned, mirrored or recoloured.
    [[nodiscard]] virtual std::string likeness(const Level& level) const = 0;
};

struct BatchRequest {
    Difficulty difficulty = Difficulty::Medium;
    Seed seed = defaultSeed;
    int count = 1;
    int version = 1;
};

/// The newest of `newest` and those before it that is not newer than `version`.
[[nodiscard]] const Generator& generatorOfVersion(const Generator& newest, int version);

/// Levels that are not alike. A longer batch starts with the shorter one, for any number of threads.
/// Progress counts levels. If it is cancelled, it returns those that were done.
[[nodiscard]] std::vector<Draft> generateBatch(const Mode& mode, const Generator& newest,
                                               const BatchRequest& request, const Budget& budget);

/// The request for a day's puzzle, the same for everybody. Its generator version goes by the day.
[[nodiscard]] BatchRequest dailyRequest(int year, int month, int day);

/// A win, as a level stores it.
[[nodiscard]] StoredGame proofOf(const Record& win);

} // namespace tercet
