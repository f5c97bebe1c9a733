#include "tests/support/samples.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/files/source.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/collapse/game.h"
#include "core/match3/game.h"
#include "core/sokoban/game.h"

#include <QDir>
#include <QDirIterator>

#include <stdexcept>

namespace tercet::test {

void failWith(const Error& error)
{
    throw std::runtime_error(describe(error));
}

Pack packOf(std::string_view text)
{
    return must(readDocument(text)).pack;
}

LevelPtr levelOf(std::string_view text, int index)
{
    return must(checkLevel(packOf(text), index));
}

std::string jsonPack(std::string_view mode, std::string_view keys)
{
    return R"({"tercet": 1, "mode": ")" + std::string(mode) + R"(", "levels": [{)" + std::string(keys) +
           "}]}";
}

QString problemOf(std::string_view text)
{
    const Result<LevelPtr> level =
        readDocument(text).and_then([](const Document& document) { return checkLevel(document.pack, 0); });
    return level ? QString() : toQt(describe(level.error()));
}

Replayed played(const LevelPtr& level, std::string_view moves, Variant variant)
{
    return importGame(level, {.moves = std::string(moves), .variant = variant}, AfterWin::Refuse).replayed;
}

QString boardOf(const Game& game)
{
    return toQt(join(game.board(), "|"));
}

QString detailOf(const Game& game, std::string_view key)
{
    const Json::Object details = game.details();
    const Json* const value = find(details, key);
    return value != nullptr ? toQt(writeJson(*value)).remove('"') : QString();
}

std::vector<Pack> bundledPacks()
{
    std::vector<Pack> packs;
    for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.tercet"}))
        packs.push_back(must(readSource(file.filePath())).document.pack);
    return packs;
}

int journeySize(std::string_view mode)
{
    return must(readSource(sourcePath("levels/" + toQt(mode) + ".tercet"))).document.pack.size();
}

LevelPtr bundledLevel(std::string_view mode, int index)
{
    return must(
        checkLevel(must(readSource(sourcePath("levels/" + toQt(mode) + ".tercet"))).document.pack, index));
}

std::optional<Move> randomMove(const Game& game, Random& random)
{
    Moves moves;
    if (const auto* const gems = dynamic_cast<const match3::Game*>(&game)) {
        moves = gems->legalMoves();
    } else if (const auto* const blocks = dynamic_cast<const collapse::Game*>(&game)) {
        moves = blocks->legalMoves();
    } else {
        for (const Direction direction : allDirections) {
            for (const Move move : {sokoban::walkMove(direction), sokoban::pushMove(direction)}) {
                if (game.clone()->play(move))
                    moves.push_back(move);
            }
        }
    }
    return moves.empty() ? std::nullopt : std::optional(moves[random.below(static_cast<int>(moves.size()))]);
}

QString sourcePath(const QString& relative)
{
    // Under Wine, the path gets the letter of its drive here.
    return QDir(QFileInfo(TERCET_ROOT).absoluteFilePath()).filePath(relative);
}

QString dataPath(const QString& relative)
{
    const QString path =
        qEnvironmentVariable("TERCET_TEST_DATA", sourcePath("../shared/data")) + '/' + relative;
    return QFile::exists(path) ? path : QString();
}

Pack dataPack(const QString& relative)
{
    return must(readSource(dataPath(relative))).document.pack;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    must(makeFolderFor(path));
    must(writeBytes(path, viewOf(bytes)));
}

void copyGoldenProfile(const QString& name, const QString& folder)
{
    QDir(folder).removeRecursively();
    const QDir golden(sourcePath("tests/golden/" + name));
    for (QDirIterator files(golden.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        writeFile(QDir(folder).filePath(golden.relativeFilePath(path)), readFile(path));
    }
}

QByteArray readFile(const QString& path)
{
    return must(readBytes(path));
}

} // namespace tercet::test
