#pragma once

#include <tl/expected.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

/// Each code's sentence, and with it the meaning of its arguments, is in errortext.cpp.
enum class ErrorCode : std::uint8_t {
    // Files
    CannotRead,
    CannotWrite,
    FileTooLarge,
    NotText,
    NotTextInEncoding,
    UnknownEncoding,
    BadEncoding,
    GuessedEncoding,
    NoLevels,
    TooManyLevels,
    NoSuchLevel,
    OtherMode,
    OtherRules,
    UnknownEnding,
    FormatLacksMode,
    FormatLoses,
    FormatGarbles,
    NewerFormat,
    NewerRules,
    NeedsRulesVersion,
    UnknownMode,
    UnknownVariant,
    BadJson,
    BadXml,
    WrongXmlRoot,
    TooDeep,
    TooManyItems,
    DecodedTooLarge,
    OutputTooLarge,
    TooMuchMemory,
    LevelTooLarge,
    TooMuchEffort,
    BoardsTangled,
    TextCut,
    MovesWithoutLevel,
    NoSolutions,
    CommandLacksMode,
    TooFewLevels,
    NoReplays,
    ForeignJson,
    NeedsLegend,
    BadLegend,
    LegendFindsNothing,
    // Folders and archives
    BadArchive,
    Encrypted,
    OtherArchive,
    UnpackedTooLarge,
    TooManyFiles,
    // Keys and values
    MissingKey,
    UnknownKey,
    RepeatedKey,
    NeedsNumber,
    NeedsText,
    NeedsFlag,
    NeedsList,
    NeedsObject,
    NeedsOneOf,
    NeedsThresholds,
    NeedsColors,
    NeedsWeights,
    NeedsOneLimit,
    // Boards
    EmptyBoard,
    BoardTooLarge,
    BadSymbol,
    RaggedRow,
    TabInBoard,
    BlankLineInBoard,
    KeeperCount,
    NoKeeper,
    NoBoxes,
    UnequalBoxes,
    FloatingTile,
    ChickOnFloor,
    NoColorToSave,
    TwoSavedColors,
    BadIdColor,
    IdCellCount,
    TooManyColors,
    NotStatedSize,
    ReadyMatch,
    ForcedMatch,
    NoRoomToSwap,
    NoGoals,
    LayerSize,
    MisplacedSymbol,
    OpenGap,
    ItemAtExit,
    NothingToClear,
    ColorNeverComes,
    TooFewForGoal,
    NoExit,
    NoPaint,
    TooFewKeys,
    BadGeode,
    FallsInCircle,
    UnpairedPortal,
    RepeatedPortal,
    BeltsHeadOn,
    BeltsMerge,
    BeltCrossesWall,
    BeltTooShort,
    DispenserIsFed,
    NotInPuzzle,
    NeedsPuzzle,
    NoSwapInPuzzle,
    // Moves
    BadMove,
    UnbalancedGroup,
    BadCount,
    CountsAfterSteps,
    TooManyMoves,
    GameOver,
    OffBoard,
    IntoWall,
    BoxBlocked,
    IntoBox,
    NothingToPull,
    BadJump,
    NoTile,
    GroupTooSmall,
    ChickClicked,
    ColorAsleep,
    NoMatch,
    HeldFast,
    WallBetween,
    NothingToHit,
    NothingToShuffle,
    NotInThisGame,
    CutAtWin,
    NotAWin,
    // The profile
    NotWhole,
    Damaged,
    SetAside,
    Database,
    Restored,
    ChangedOnDisk,
    NotAProfile,
    Busy,
    NoWindowsName,
    PackLost,
    PackCutShort,
    RestoredFromOrigin,
    Missing,
    // Anywhere
    OutOfMemory,
    Unexpected,
};

/// Where an error is. Numbers count from 1; 0 and empty texts mean that a part does not apply.
struct Place {
    std::string file;
    int level = 0;
    int line = 0;
    std::string key;
    int row = 0;
    int column = 0;
    int move = 0;
};

/// A cause and its place. It becomes a sentence only where the reader's language is known.
struct Error {
    ErrorCode code;
    std::vector<std::string> arguments;
    Place place;

    /// This error with the parts of its place that it lacks taken from `outer`.
    [[nodiscard]] Error at(const Place& outer) const;
};

template <typename T>
using Result = tl::expected<T, Error>;

/// Problems that a reader worked round, and that did not stop it.
using Warnings = std::vector<Error>;

namespace detail {
inline std::string argument(std::string_view text)
{
    return std::string(text);
}
std::string argument(std::integral auto number)
{
    return std::to_string(number);
}
} // namespace detail

template <typename... Arguments>
[[nodiscard]] Error makeError(ErrorCode code, const Arguments&... arguments)
{
    return {code, {detail::argument(arguments)...}, {}};
}

/// `return fail(...)` is how a function that returns a Result reports an error.
template <typename... Arguments>
[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, const Arguments&... arguments)
{
    return tl::unexpected(makeError(code, arguments...));
}

[[nodiscard]] inline tl::unexpected<Error> fail(const Error& error, const Place& outer = {})
{
    return tl::unexpected(error.at(outer));
}

} // namespace tercet
