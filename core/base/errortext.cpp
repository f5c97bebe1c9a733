#include "core/base/errortext.h"

#include "core/base/text.h"

namespace tercet {
namespace {

const char* patternOf(ErrorCode code)
{
    using enum ErrorCode;
    switch (code) {
    case CannotRead: return "cannot be read: %1";
    case CannotWrite: return "cannot be written: %1";
    case FileTooLarge: return "larger than the limit of %1 MB";
    case NotText: return "this is not a text file";
    case NotTextInEncoding:
        return "this is not a text file in %1; if it is text in another encoding, such as UTF-16LE, name "
               "that with --encoding";
    case UnknownEncoding: return "unknown encoding \"%1\"";
    case BadEncoding:
        return "some bytes are not valid %1 and are shown as \xEF\xBF\xBD; choose another encoding on the "
               "pack's page, or with --encoding";
    case GuessedEncoding: return "not UTF-8; read as %1";
    case NoLevels:
        return "no level found; expected a .tercet pack, a .way replay, Sokoban boards or grids of digits";
    case TooManyLevels: return "more than the limit of %1 levels";
    case NoSuchLevel: return "there is no level %1; the levels are 1 to %2";
    case OtherMode: return "holds %1 levels, but %2 levels are needed here";
    case OtherRules: return "has rules version %1, and cannot join games of version %2; open it by itself";
    case UnknownEnding: return "the name must end in one of %1";
    case FormatLacksMode: return "a %1 file cannot hold %2 levels; use .tercet";
    case FormatLoses: return "what a %1 file has no place for was left out: %2";
    case FormatGarbles:
        return "in a %1 file some unplayable boards do not read back as they were; .tercet keeps them";
    case NewerFormat: return "format version %1 is from a newer Tercet; this one reads up to version %2";
    case NewerRules: return "rules version %1 is from a newer Tercet; this one plays up to version %2";
    case NeedsRulesVersion: return "this needs newer rules: give the pack \"rulesVersion\": %1";
    case UnknownMode: return "unknown mode \"%1\"; the modes are %2";
    case UnknownVariant: return "%1 has no variant \"%2\"";
    case BadJson: return "not valid JSON: %1";
    case BadXml: return "not valid XML: %1";
    case WrongXmlRoot: return "the root element is <%1>, not <SokobanLevels>";
    case TooDeep: return "nested deeper than the limit of %1";
    case TooManyItems: return "a list is longer than the limit of %1 items";
    case DecodedTooLarge: return "larger than the limit of %1 MB once it is decoded";
    case OutputTooLarge: return "would be larger than the limit of %1 MB, and was not written";
    case TooMuchMemory:
        return "has so many lines or values that reading them would pass the limit of %1 MB of memory";
    case LevelTooLarge: return "one level would take more than the limit of %1 MB of memory";
    case TooMuchEffort:
        return "checking the levels and games up to here takes more than the limit of %1 million steps; on "
               "the command line, choose one with --level or raise the limit with --effort";
    case BoardsTangled: return "telling the boards apart takes more than the limit of %1 million steps";
    case TextCut: return "a text or a board is longer than the limit of %1 MB, and was cut";
    case MovesWithoutLevel: return "holds only moves, and no Sokoban level is open to play them on";
    case NoSolutions: return "holds no solution to verify";
    case CommandLacksMode: return "%1 does not work on %2 levels";
    case TooFewLevels: return "only %1 different levels of this difficulty were found";
    case NoReplays: return "holds no .way file that can be read";
    case ForeignJson:
        return "this is the JSON of another program; a Tercet pack is an object with the key \"tercet\"";
    case NeedsLegend:
        return "this looks like Sokoban in other symbols (%1); say what each is with --legend, as in "
               "--legend '%2'; if it is a collapse grid, name its rules with --rules";
    case BadLegend:
        return "the legend is wrong at \"%1\": it must be pairs of a character of the file, each once, and "
               "one of %2";
    case LegendFindsNothing: return "no board is written in the symbols of this legend";
    case BadArchive: return "the archive is damaged or cannot be unpacked: %1";
    case Encrypted: return "is locked with a password; unpack it first";
    case OtherArchive: return "this is a %1 archive; unpack it first, since only ZIP, gzip and tar are read";
    case UnpackedTooLarge: return "larger than the limit of %1 MB once it is unpacked";
    case TooManyFiles: return "holds more than the limit of %1 files";
    case MissingKey: return "\"%1\" is missing";
    case UnknownKey: return "unknown key \"%1\"";
    case RepeatedKey: return "\"%1\" is given twice";
    case NeedsNumber: return "must be a whole number from %1 to %2";
    case NeedsText: return "must be a text";
    case NeedsFlag: return "must be true or false";
    case NeedsList: return "must be a list";
    case NeedsObject: return "must be an object";
    case NeedsOneOf: return "must be one of %1";
    case NeedsThresholds: return "must be two rising scores, for two stars and for three";
    case NeedsColors:
        return "must be a number from 3 to 10, or a list of at least three different colours from 0 to 9";
    case NeedsWeights: return "must be a list of %1 whole numbers from 1 to %2, one for each colour";
    case NeedsOneLimit: return "the level needs one limit: \"moves\" or \"seconds\"";
    case EmptyBoard: return "the board is empty";
    case BoardTooLarge: return "the board is larger than the limit of %1 x %1";
    case BadSymbol: return "\"%1\" is not a symbol of this game's boards";
    case RaggedRow: return "the row has %1 cells, but the first row has %2";
    case TabInBoard: return "the board has tabs, read as stops every 8 columns";
    case BlankLineInBoard: return "the empty line was read as a row of the board around it";
    case KeeperCount: return "the level has %1 keepers and needs exactly one";
    case NoKeeper: return "the level has no keeper";
    case NoBoxes: return "the keeper can reach no box";
    case UnequalBoxes: return "unequal numbers of boxes (%1) and goals (%2)";
    case FloatingTile: return "the tile floats above an empty cell";
    case ChickOnFloor: return "a chick cannot start in the bottom row, where it is free already";
    case NoColorToSave: return "the board has no tile of colour %1 to save for last";
    case TwoSavedColors: return "only one colour can be saved for last";
    case BadIdColor: return "\"%1\" is not one of the game ID's colours, 1 to %2";
    case IdCellCount: return "the game ID has %1 cells, which do not make %2 x %3";
    case TooManyColors: return "the grid has more than the limit of %1 colours";
    case NotStatedSize: return "the board is %1 x %2, but its heading says %3 x %4";
    case ReadyMatch: return "the fixed tiles already match";
    case ForcedMatch: return "the fixed tiles leave no colour for a drawn tile that would not match";
    case NoRoomToSwap: return "no way to lay out the gems allows a swap";
    case NoGoals: return "the level has no goal";
    case LayerSize: return "must have the size of the board, %1 x %2";
    case MisplacedSymbol: return "\"%1\" cannot lie on what the board has there";
    case OpenGap: return "tiles would fall into the empty cell; only a sealed pocket can start empty";
    case ItemAtExit: return "the item starts where items leave";
    case NothingToClear: return "the board has none of that to clear";
    case ColorNeverComes:
        return "colour %1 is not drawn in this level, and too few gems of it are on the board";
    case TooFewForGoal: return "the goal asks for %1, but the board has only %2 and no dispenser brings more";
    case NoExit: return "no item can leave: walls close the end of every lane";
    case NoPaint: return "no cell starts painted, so paint cannot spread";
    case TooFewKeys:
        return "the lock needs more keys (%1) than the board has (%2), and no dispenser brings any";
    case BadGeode:
        return "a geode must be a rectangle of at least 2 cells and at most %1 a side, and must not touch "
               "another";
    case FallsInCircle:
        return "gravity and portals lead from here back to here, so pieces would fall for ever";
    case UnpairedPortal: return "the portal \"%1\" has no other end \"%2\"";
    case RepeatedPortal: return "the portal \"%1\" is on the board twice";
    case BeltsHeadOn: return "two conveyors run against each other";
    case BeltsMerge: return "two conveyors lead into this cell";
    case BeltCrossesWall: return "the conveyor runs through a wall";
    case BeltTooShort: return "a conveyor needs at least two cells";
    case DispenserIsFed: return "a dispenser must be on a cell that nothing falls into";
    case NotInPuzzle: return "a level without refills can have neither random gems nor dispensers";
    case NeedsPuzzle: return "all gems can be cleared only in a level without refills";
    case NoSwapInPuzzle: return "the gems allow no swap, and a level without refills is not shuffled";
    case BadMove: return "\"%1\" is not a move; a move looks like %2";
    case UnbalancedGroup: return "a bracket has no partner";
    case BadCount: return "a count must be 1 or more, and be followed by what it repeats";
    case CountsAfterSteps: return "the moves end in a number, so each count was read as following its step";
    case TooManyMoves: return "more than the limit of %1 moves";
    case GameOver: return "the game is already over";
    case OffBoard: return "%1 is outside the board";
    case IntoWall: return "the keeper cannot walk into the wall at %1";
    case BoxBlocked: return "the box at %1 is blocked";
    case IntoBox: return "the box at %1 is in the way, and boxes cannot be pushed in reverse play";
    case NothingToPull: return "there is no box to pull at %1";
    case BadJump: return "the keeper can jump only to free floor";
    case NoTile: return "there is no tile at %1";
    case GroupTooSmall: return "the tile at %1 has no neighbour of its colour";
    case ChickClicked: return "the chick at %1 is no tile: clear those beneath it";
    case ColorAsleep: return "the tile at %1 is saved for last, and another colour is left";
    case NoMatch: return "swapping %1 and %2 makes no match";
    case HeldFast: return "what is at %1 cannot be moved";
    case WallBetween: return "a wall is between %1 and %2";
    case NothingToHit: return "there is nothing to hit at %1";
    case NothingToShuffle: return "no order of the gems allows a move";
    case NotInThisGame: return "\"%1\" is no move of this kind of game";
    case CutAtWin: return "the level is won after %1 of %2 moves; the rest was cut";
    case NotAWin: return "the moves do not solve the level";
    case NotWhole: return "cannot be written; the disk may be full or the folder read-only";
    case Damaged: return "the file is damaged";
    case SetAside: return "the file is damaged and was set aside as %1";
    case Database: return "the scores cannot be used: %1";
    case Restored: return "the last good copy is used instead";
    case Busy: return "another program has it locked";
    case NoWindowsName:
        return "Windows does not allow this name: it must not be that of a device, such as CON, end with a "
               "dot or a space, or hold any of < > : \" | ? *";
    case PackLost:
        return "the library's copy is missing or damaged, and no good one is left; open the original again";
    case PackCutShort:
        return "the library's copy is damaged, and has %1 of its %2 levels; open the original again";
    case RestoredFromOrigin: return "it was copied again from %1";
    case Missing: return "the file is missing";
    case OutOfMemory: return "there is not enough memory";
    case Unexpected: return "unexpected error: %1";
    case ChangedOnDisk: return "the file has been changed since it was opened";
    case NotAProfile: return "this is not a profile that Tercet exported";
    }
    return "";
}

std::string sentence(const char* english, const std::vector<std::string>& arguments, Translator translator)
{
    const std::string pattern = translator != nullptr ? translator(english) : english;
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments)) {
            text += printable(arguments[index]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace

std::string describe(const Error& error, Translator translator)
{
    const Place& place = error.place;
    std::vector<std::string> parts;
    const auto addNumber = [&](const char* pattern, int number) {
        if (number > 0)
            parts.push_back(sentence(pattern, {std::to_string(number)}, translator));
    };
    if (!place.file.empty())
        parts.push_back(printable(place.file));
    addNumber("level %1", place.level);
    addNumber("line %1", place.line);
    if (!place.key.empty())
        parts.push_back('"' + printable(place.key) + '"');
    addNumber("row %1", place.row);
    addNumber("column %1", place.column);
    addNumber("move %1", place.move);

    const std::string cause = sentence(patternOf(error.code), error.arguments, translator);
    return parts.empty() ? cause : join(parts, ", ") + ": " + cause;
}

} // namespace tercet
