#pragma once

#include "app/session/packlevel.h"
#include "app/storage/levelsummary.h"

// Finding one's way among many packs: their order, filters, and the next level to solve.
namespace tercet {

enum class PackOrder : std::uint8_t { Name, Newest, Size, Progress };

/// How far a player is in a pack, or in several.
struct PackTally {
    int solved = 0;
    int levels = 0;
    /// Whether every pack has been counted. Until then `solved` may be too low.
    bool isComplete = true;

    PackTally& operator+=(const PackTally& other);
};

/// A pack or a folder in the library's tree.
struct ShelfEntry {
    /// The pack's, or empty for a folder.
    QString id;
    /// The shelf that a folder stands for; empty for the top.
    QString folder;
    QString title;
    /// Of a folder, that of its newest pack.
    QString added;
    /// The path that a pack was opened from, if there is one.
    QString origin;
    PackTally tally;
    bool isBundled = false;
    std::vector<ShelfEntry> children;

    /// The ids of the packs in it, from top to bottom.
    [[nodiscard]] QStringList packs() const;
};

/// The packs of one mode. The bundled ones and the inbox come first, and folders before packs.
[[nodiscard]] ShelfEntry shelvesOf(Library& library, const Mode& mode, const SolvedLevels& solved,
                                   PackOrder order);

struct LevelFilter {
    enum class Show : std::uint8_t { All, NotSolved, NotSolvedByPlayer };

    /// Both ends belong to it. An end of 0 is open.
    struct Range {
        int least = 0;
        int most = 0;

        [[nodiscard]] bool holds(int value) const { return value >= least && (most == 0 || value <= most); }
        friend bool operator==(Range, Range) = default;
    };

    /// Each must be in the level's title or author, or be its number.
    QStringList words;
    Show show = Show::All;
    /// The longer side of the board.
    Range side;
    Range pieces;

    /// `index` is from 0.
    [[nodiscard]] bool passes(const LevelSummary& level, int index, const SolvedLevels& solved) const;
    friend bool operator==(const LevelFilter&, const LevelFilter&) = default;
};

/// Levels of one pack or of several.
struct LevelList {
    struct Part {
        QString pack;
        /// It may be null if all of one pack is listed.
        PackSummaryPtr summary;
    };
    struct Row {
        int part = 0;
        int level = 0;
    };

    std::vector<Part> parts;
    std::vector<Row> rows;
    /// Whether it was looked for in several packs.
    bool namesPacks = false;
    /// False if it lacks packs that are not in the library's index yet.
    bool isComplete = true;
};

/// The levels of those packs that pass the filter, which may find words in the packs' titles too. It reads no
/// pack.
[[nodiscard]] LevelList levelsPassing(Library& library, const QStringList& packs, const LevelFilter& filter,
                                      const SolvedLevels& solved);
/// The same for one pack. The title of that is not searched.
[[nodiscard]] LevelList levelsPassing(Library& library, const OpenPack& pack, const LevelFilter& filter,
                                      const SolvedLevels& solved);

/// The first playable level after `from` that passes the filter, going through `packs` and round to the
/// start. If `from` is in none of them, it begins with the first.
[[nodiscard]] std::optional<PackLevel> nextPassing(Library& library, const QStringList& packs,
                                                   const PackLevel& from, const LevelFilter& filter,
                                                   const SolvedLevels& solved);

} // namespace tercet
