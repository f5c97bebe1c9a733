#pragma once

#include "core/game/generator.h"
#include "core/game/mode.h"
#include "core/game/search.h"

namespace tercet {

struct Feats;
struct LegendSupport;
class Reviewer;

/// The searches that a mode has. Each is null if it has none, and what needs that one is not offered.
struct Solvers {
    const Solver* solver = nullptr;
    const Rater* rater = nullptr;
    const Generator* generator = nullptr;
    const Optimiser* optimiser = nullptr;
    const Reviewer* reviewer = nullptr;
};

/// Version 1 is how the first release found the boards in a text. A later one may find others, so a file that
/// was stored is always read again by the version that read it first.
inline constexpr int newestReaderVersion = 2;

/// What a text does not say about itself.
struct ReadHints {
    /// One of a reader's `ruleNames`, or empty. It also settles that a doubtful text is that reader's.
    std::string rules;
    /// Pairs of a character of the text and the symbol that it stands for, or empty.
    std::string legend;
    int version = newestReaderVersion;
};

/// What a PackReader made of a text.
struct PackReading {
    /// The error NoLevels means that nothing in the text is of the reader's format.
    Result<Pack> pack;
    /// If false, this stands only if no other reader is sure of the text.
    bool isSure = true;
    Warnings warnings;
};

/// Reads a file format that belongs to one mode.
struct PackReader {
    /// The text has LF line ends.
    PackReading (*read)(std::string_view text, const ReadHints& hints) = nullptr;
    /// For a format that can be told from its first characters. If null, the format is tried on any text that
    /// has no known signature.
    bool (*hasSignature)(std::string_view text) = nullptr;
    /// For a format that does not name its rules: those that it can be read under, the default first.
    std::vector<std::string> ruleNames;
    /// Whether the games in such a file are a player's own, rather than the proofs of its author.
    bool holdsPlayersGames = false;
    /// Set if it reads boards in other symbols by a legend.
    const LegendSupport* legends = nullptr;
};

/// Writes a file format that belongs to one mode.
struct PackWriter {
    /// As ".sok".
    std::string_view ending;
    /// Adds a warning for whatever the format has no place for. It may stop once the text is past the limit
    /// of a file.
    std::string (*write)(const Pack& pack, std::string_view ending, Warnings& warnings) = nullptr;
    /// Set if a broken board may be taken for other text when the file is read again: the levels that a
    /// reader would find in what `write` returned.
    int (*countLevels)(std::string_view text) = nullptr;
};

/// All that the core and the command line know about a game. The window's half of it is a ModeUi.
struct ModeDescriptor {
    const Mode& rules;
    Solvers solvers;
    /// Its formats beside .tercet and .way, which every mode has. The most usual writer comes first.
    std::vector<PackReader> readers;
    std::vector<PackWriter> writers;
    /// Null for a mode without achievements and statistics of its own.
    const Feats* feats = nullptr;
    /// The runs of moves in a text of prose, without markup and with LF line ends. If null, a run is a block
    /// of lines that are nothing but moves.
    std::vector<StoredGame> (*findMoves)(std::string_view text) = nullptr;
};

} // namespace tercet
