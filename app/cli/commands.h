#pragma once

#include "app/files/source.h"
#include "core/base/parallel.h"
#include "core/game/generator.h"
#include "core/game/search.h"

#include <QStringList>

namespace tercet::cli {

enum class Exit : std::uint8_t { Done = 0, No = 1, Unusable = 2 };

/// The command line, parsed. Each command reads the parts that it has.
struct Call {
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
    Metric metric = Metric::Measure;
    std::string mode;
    Difficulty difficulty = Difficulty::Medium;
    int count = 1;
    QString folder;
    QString pack;
};

[[nodiscard]] Exit list(const Call& call);
[[nodiscard]] Exit convert(const Call& call);
[[nodiscard]] Exit play(const Call& call);
[[nodiscard]] Exit verify(const Call& call);
[[nodiscard]] Exit solve(const Call& call);
[[nodiscard]] Exit optimize(const Call& call);
[[nodiscard]] Exit rate(const Call& call);
[[nodiscard]] Exit scores(const Call& call);
[[nodiscard]] Exit generate(const Call& call);
[[nodiscard]] Exit results(const Call& call);
[[nodiscard]] Exit exportProfile(const Call& call);
[[nodiscard]] Exit importProfile(const Call& call);

/// Writes a pack to the call's output file, and lists what that file then holds.
[[nodiscard]] Exit writeAndList(const Call& call, const Pack& pack);

} // namespace tercet::cli
