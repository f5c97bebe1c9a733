#pragma once

#include "app/files/source.h"
#include "core/base/parallel.h"
#include "core/game/generator.h"
#include "core/game/search.h"

#include <QStringList>

namespace tercet::cli {

enum class Exit : std::uint8_t { Done = 0, No = 1, Unusable = 2 };

/// The command line, parsed. Each command reads the parts that it has.
struct Arguments {
    bool json = false;
    QStringList files;
    ReadOptions read;
    /// From 1.
    std::optional<int> level;
    std::optional<Seed> seed;
    std::optional<std::string> variant;
    std::optional<std::string> moves;
    QString movesFile;
    QString out;
    QString profile;
    std::chrono::duration<double> time{10};
    int threads = availableThreads();
    std::int64_t memoryBytes = Budget{}.memoryBytes;
    int games = 200;
    /// In place of the limit for checking a file or for playing a game.
    std::optional<Effort> effort;
    Metric metric = Metric::Measure;
    std::string mode;
    Difficulty difficulty = Difficulty::Medium;
    int count = 1;
    /// The first, so that a call gives the levels that it has always given.
    int generatorVersion = 1;
    QString folder;
    QString pack;
};

[[nodiscard]] Exit list(const Arguments& arguments);
[[nodiscard]] Exit convert(const Arguments& arguments);
[[nodiscard]] Exit play(const Arguments& arguments);
[[nodiscard]] Exit verify(const Arguments& arguments);
[[nodiscard]] Exit review(const Arguments& arguments);
[[nodiscard]] Exit solve(const Arguments& arguments);
[[nodiscard]] Exit optimize(const Arguments& arguments);
[[nodiscard]] Exit rate(const Arguments& arguments);
[[nodiscard]] Exit scores(const Arguments& arguments);
[[nodiscard]] Exit generate(const Arguments& arguments);
[[nodiscard]] Exit results(const Arguments& arguments);
[[nodiscard]] Exit exportProfile(const Arguments& arguments);
[[nodiscard]] Exit importProfile(const Arguments& arguments);

/// Writes a pack to the output file, and lists what that file then holds.
[[nodiscard]] Exit writeAndList(const Arguments& arguments, Pack pack);

} // namespace tercet::cli
