#include "core/game/record.h"

#include "core/base/sha256.h"
#include "core/base/text.h"
#include "core/game/mode.h"

#include <algorithm>

namespace tercet {

std::string Record::moveText() const
{
    return level->mode().writeMoves(moves, variant);
}

std::string Record::fingerprint() const
{
    const Seed effective = level->mode().usesSeed(variant) ? seed : defaultSeed;
    return sha256(join({level->id().text, std::to_string(level->rulesVersion()), std::string(nameOf(variant)),
                        std::to_string(static_cast<std::uint32_t>(effective)), moveText()},
                       "\n"));
}

Replayed replay(Record record, Effort maxEffort)
{
    std::unique_ptr<Game> game = record.level->start(record.seed, record.variant);
    std::optional<Error> error;
    for (int i = 0; i < std::ssize(record.moves); ++i) {
        const Result<Move> played = game->effort() <= maxEffort
                                        ? game->play(record.moves[i])
                                        : fail(ErrorCode::TooMuchEffort, maxEffort / millionSteps);
        if (played) {
            record.moves[i] = *played;
        } else {
            error = played.error().at({.move = i + 1});
            record.moves.resize(i);
        }
    }
    return {std::move(record), std::move(game), std::move(error)};
}

Record asScored(const Record& record)
{
    return {record.level, scoredAs(record.variant), record.seed,
            record.level->scoredMoves(record.moves, record.variant)};
}

ImportedGame importGame(const LevelPtr& level, const StoredGame& stored, AfterWin afterWin, Effort maxEffort)
{
    const Seed seed = stored.seed.value_or(level->fixedSeed().value_or(defaultSeed));
    Result<MoveText> text = level->mode().readMoves(stored.moves, stored.variant);
    const std::size_t written = text ? text->moves.size() : 0;
    ImportedGame imported{
        replay({level, stored.variant, seed, text ? std::move(text->moves) : Moves{}}, maxEffort)};
    Replayed& replayed = imported.replayed;
    const Place place{.line = stored.line};
    if (!text) {
        replayed.error = text.error().at(place);
        return imported;
    }

    const int length = static_cast<int>(replayed.record.moves.size());
    imported.cursor = std::min(text->cursor.value_or(length), length);
    if (replayed.error && afterWin == AfterWin::Cut && replayed.game->status() == Status::Won) {
        imported.warning = makeError(ErrorCode::CutAtWin, length, written).at(place);
        replayed.error.reset();
    } else if (replayed.error) {
        replayed.error = replayed.error->at(place);
    }
    return imported;
}

} // namespace tercet
