#include "app/modes/match3/piecelooks.h"

#include "app/play/tileui.h"
#include "app/scene/collage.h"
#include "app/sound/soundplayer.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

/// A gem or a special of one of the colours.
Art coloredArt(Piece piece)
{
    constexpr int kinds = 5;
    static const auto names = [] {
        // The last is for a gem in the editor whose colour is yet to be drawn.
        std::array<std::array<std::string, kinds>, maxColors + 1> all;
        for (int color = 0; color <= maxColors; ++color) {
            const std::string gem = "gem-" + (color < maxColors ? std::to_string(color) : "any");
            all[color] = {gem, gem + "-row", gem + "-column", gem + "-wrapped", gem + "-flyer"};
        }
        return all;
    }();
    const int special =
        piece.isSpecial() ? 1 + static_cast<int>(piece.kind) - static_cast<int>(Piece::Kind::RowStriped) : 0;
    return {names[std::min(indexOf(piece.color), maxColors)][special]};
}

Art bombArt(Piece bomb)
{
    const Art gem = coloredArt(bomb);
    const bool isUrgent = bomb.count <= shortFuse;
    std::vector<CollagePart> parts{{{isUrgent ? "bomb-urgent" : "bomb"}}, {gem, {-0.02, 0.04}, 0.76}};
    if (bomb.count == 0)
        parts.push_back({.art = {"smoke"}, .center = {0, -0.06}, .size = 0.86, .opacity = 0.9});
    parts.push_back({.art = {isUrgent ? "badge-urgent" : "badge"},
                     .center = {0.26, 0.26},
                     .size = 0.48,
                     .label = QString::number(bomb.count)});
    return collage(std::string(gem.name) + "+bomb-" + std::to_string(bomb.count), std::move(parts));
}

Art keyArt(Piece key)
{
    const Art gem = coloredArt(key);
    return collage(std::string(gem.name) + "+key", {{gem}, {{"key"}, {0.1, 0.12}, 0.74}});
}

Art lockArt(Piece lock)
{
    return collage(
        "lock+" + std::to_string(lock.count),
        {{{"lock"}},
         {.art = {"badge"}, .center = {0, 0.15}, .size = 0.46, .label = QString::number(lock.count)}});
}

Art crateArt(Piece crate)
{
    return {std::array{"crate-1", "crate-2", "crate-3"}[crate.count - 1]};
}

/// In the order of Piece::Kind.
constexpr std::array<PieceLook, Piece::kindCount> pieceLooks{{
    {[](Piece) { return Art{}; }, QT_TRANSLATE_NOOP("Match3", "Empty")},
    {crateArt, QT_TRANSLATE_N_NOOP("Match3", "Crate that takes %n hit(s)"), {}, Sound::Crack, Sound::Crack},
    {[](Piece) { return Art{"moss"}; }, QT_TRANSLATE_NOOP("Match3", "Moss"), {}, {}, Sound::Crack},
    {lockArt,
     QT_TRANSLATE_N_NOOP("Match3", "Lock that needs %n key(s)"),
     {"twinkle"},
     Sound::Lock,
     Sound::Unlock,
     {"lock-open"}},
    {[](Piece) { return Art{"icon-geode"}; },
     QT_TRANSLATE_NOOP("Match3", "Geode"),
     {"crystal"},
     Sound::GeodeCrack,
     Sound::GeodeCrack},
    {[](Piece) { return Art{"stone"}; }, QT_TRANSLATE_NOOP("Match3", "Stone"), {}, {}, Sound::Stone},
    {[](Piece) { return Art{"item"}; }, QT_TRANSLATE_NOOP("Match3", "Acorn")},
    {coloredArt, "%1"},
    {bombArt, QT_TRANSLATE_N_NOOP("Match3", "%1, bomb with %n move(s) left"), {"smoke"}, {}, Sound::Defuse},
    {keyArt, QT_TRANSLATE_NOOP("Match3", "%1, with a key"), {}, {}, Sound::Key},
    {coloredArt, QT_TRANSLATE_NOOP("Match3", "%1, striped across")},
    {coloredArt, QT_TRANSLATE_NOOP("Match3", "%1, striped down")},
    {coloredArt, QT_TRANSLATE_NOOP("Match3", "%1, wrapped")},
    {coloredArt, QT_TRANSLATE_NOOP("Match3", "%1, flyer")},
    {[](Piece) { return Art{"rainbow"}; }, QT_TRANSLATE_NOOP("Match3", "Rainbow")},
}};
static_assert(pieceLooks.back().art != nullptr, "each kind of piece needs an entry");

} // namespace

const PieceLook& lookOf(Piece::Kind kind)
{
    return pieceLooks[static_cast<std::size_t>(kind)];
}

Art pieceArt(Piece piece)
{
    return lookOf(piece.kind).art(piece);
}

Art tileArt(Tile tile)
{
    const Art piece = pieceArt(tile.piece);
    return tile.isChained() ? collage(std::string(piece.name) + "+chain", {{piece}, {chainArt(tile)}})
                            : piece;
}

Art chainArt(Tile tile)
{
    return {tile.isChained() ? "chain" : ""};
}

Art iceArt(Tile tile)
{
    return {std::array{"", "ice-1", "ice-2"}[tile.floor.ice]};
}

Art kindArt(Piece::Kind kind)
{
    switch (kind) {
    case Piece::Kind::Bomb: return {"icon-bomb"};
    case Piece::Kind::Key: return {"key"};
    case Piece::Kind::Lock: return {"lock"};
    case Piece::Kind::RowStriped: return {"icon-striped"};
    case Piece::Kind::ColumnStriped: return turned({"icon-striped"}, Direction::Left);
    default: return pieceArt({kind, noColor, 1});
    }
}

QString tileName(Tile tile)
{
    if (tile.isHole())
        return QCoreApplication::translate("Match3", "Hole");
    const char* const source = lookOf(tile.piece.kind).name;
    const bool isCounted = std::string_view(source).find("%n") != std::string_view::npos;
    QString name = QCoreApplication::translate("Match3", source, nullptr, isCounted ? tile.piece.count : -1);
    name.replace("%1", tile.piece.color == noColor ? QCoreApplication::translate("Match3", "random gem")
                                                   : colorName(tile.piece.color));
    return tile.isChained() ? QCoreApplication::translate("Match3", "%1, chained").arg(name) : name;
}

QString iceName(Tile tile)
{
    return tile.floor.ice > 0
               ? QCoreApplication::translate("Match3", "%n layer(s) of ice", nullptr, tile.floor.ice)
               : QString();
}

} // namespace tercet::match3
