#include "app/modes/sokoban/skin/skintiles.h"

#include "app/scene/imagefile.h"
#include "core/base/grid.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace tercet::sokoban {
namespace {

struct SkinTexts {
    Q_DECLARE_TR_FUNCTIONS(Skins)
};

// Limits in pixels. docs/skins.md states them.
constexpr int maxSkinSide = 4096;
constexpr int minSkinTile = 8;
constexpr int maxSkinTile = 256;
/// Two pixels whose channels differ by no more than this count as one colour. More would cope with worse
/// JPEG files, and eat into pieces that resemble the floor.
constexpr int sameColorTolerance = 10;

// The places of the tiles, as column and row.
constexpr Cell floorPlace{0, 0};
constexpr Cell keeperPlace{1, 0};
constexpr Cell boxPlace{2, 0};
constexpr Cell goalPlace{0, 1};
constexpr Cell crossWallPlace{0, 2};
constexpr Cell horizontalWallPlace{1, 2};
constexpr Cell wallCapPlace{2, 2};
constexpr Cell verticalWallPlace{0, 3};
constexpr Cell loneWallPlace{1, 3};
constexpr Cell settingsPlace{3, 3};
/// The keepers that face up, left, down and right stand in this row. A piece on a goal is always one row
/// below the same piece on the floor.
constexpr int facingRow = 4;
/// By Direction.
constexpr std::array facingColumns{1, 0, 3, 2};

/// A picture, taken for so many columns and rows of tiles.
struct SkinSheet {
    QImage image;
    Size tiles;

    [[nodiscard]] QImage at(Cell place) const
    {
        const QSize size(image.width() / tiles.width, image.height() / tiles.height);
        return image.copy({QPoint(place.x * size.width(), place.y * size.height()), size});
    }
};

bool isSameColor(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))}) <= sameColorTolerance;
}

Size pixelsOf(const QImage& image)
{
    return {image.width(), image.height()};
}

/// The share of pixels in which two tiles agree.
double agreement(const QImage& a, const QImage& b)
{
    int same = 0;
    for (const Cell pixel : pixelsOf(a))
        same += isSameColor(a.pixel(pixel.x, pixel.y), b.pixel(pixel.x, pixel.y)) ? 1 : 0;
    return static_cast<double>(same) / pixelsOf(a).area();
}

QImage filledLike(QImage tile, QRgb color)
{
    tile.fill(color);
    return tile;
}

bool isBlank(const QImage& tile)
{
    return agreement(tile, filledLike(tile, 0)) == 1;
}

QImage laidOver(const QImage& top, QImage bottom)
{
    QPainter(&bottom).drawImage(0, 0, top);
    return bottom;
}

/// The ways to divide a picture of this size. The format does not say which is meant.
std::vector<Size> possibleLayouts(QSize size)
{
    constexpr int baseColumns = 4;
    constexpr int maxColumns = 24;
    std::vector<Size> layouts;
    const auto add = [&](int columns, int rows, double maxAspect) {
        const auto [shorter, longer] = std::minmax({size.width() / columns, size.height() / rows});
        if (size.width() % columns == 0 && size.height() % rows == 0 && shorter >= minSkinTile &&
            longer <= maxSkinTile && longer <= maxAspect * shorter)
            layouts.push_back({columns, rows});
    };
    for (const int rows : {4, 6, 7})
        add(baseColumns, rows, 1);
    // Only the four rows of animation frames make a skin wider.
    for (const int rows : {8, 10}) {
        for (int columns = baseColumns; columns <= maxColumns; ++columns)
            add(columns, rows, 1);
    }
    if (layouts.empty()) {
        constexpr double maxOblongAspect = 1.5;
        for (const int rows : {4, 6})
            add(baseColumns, rows, maxOblongAspect);
    }
    return layouts;
}

/// In a skin, a piece on a goal repeats much of that piece or of the goal, or a piece repeats the floor round
/// it. Returns the share of a tile for which that holds. Tiles of one flat colour count in full.
double kinshipIn(const SkinSheet& sheet)
{
    double sum = 0;
    for (const Cell place : {keeperPlace, boxPlace}) {
        const QImage piece = sheet.at(place);
        const QImage onGoal = sheet.at(place + Direction::Down);
        const bool isFlat = agreement(piece, filledLike(piece, piece.pixel(0, 0))) == 1;
        sum += isFlat ? 1
                      : std::max({agreement(piece, sheet.at(floorPlace)), agreement(piece, onGoal),
                                  agreement(onGoal, sheet.at(goalPlace))});
    }
    return sum / 2;
}

/// Of two layouts that fit one size, the right one has more: how well two tiles agree that show the same
/// piece.
double evidenceFor(const SkinSheet& sheet)
{
    if (sheet.tiles.height < 8)
        return agreement(sheet.at(keeperPlace), sheet.at(keeperPlace + Direction::Down));
    // The last two rows are the frames of the box.
    return agreement(sheet.at(boxPlace), sheet.at({0, sheet.tiles.height - 2}));
}

/// Empty if a board in these tiles can be read.
QString flawIn(const SkinSheet& sheet)
{
    const QImage floor = sheet.at(floorPlace);
    const std::array<std::pair<Cell, QString>, 4> needed{{{keeperPlace, SkinTexts::tr("the keeper")},
                                                          {boxPlace, SkinTexts::tr("the box")},
                                                          {goalPlace, SkinTexts::tr("the goal")},
                                                          {horizontalWallPlace, SkinTexts::tr("the wall")}}};
    for (const auto& [place, name] : needed) {
        if (agreement(laidOver(sheet.at(place), floor), floor) == 1)
            return SkinTexts::tr("%1, in column %2 of row %3, cannot be told from the floor")
                .arg(name)
                .arg(place.x + 1)
                .arg(place.y + 1);
    }
    constexpr double minKinship = 0.15;
    if (kinshipIn(sheet) < minKinship)
        return SkinTexts::tr("its first two rows do not show a keeper and a box on the floor and on a goal");
    return {};
}

/// A piece without the part of `background` that reaches it from the edge of its tile.
QImage liftedFrom(const QImage& background, QImage piece)
{
    const Size size = pixelsOf(piece);
    const auto isBackground = [&](Cell at) {
        return isSameColor(piece.pixel(at.x, at.y), background.pixel(at.x, at.y));
    };
    Grid<bool> clear(size);
    for (const Cell at : size) {
        const bool isEdge = at.x == 0 || at.y == 0 || at.x == size.width - 1 || at.y == size.height - 1;
        if (isEdge && !clear[at] && isBackground(at))
            flood(clear, at, isBackground);
    }
    for (const Cell at : size) {
        if (clear[at])
            piece.setPixel(at.x, at.y, 0);
    }
    return piece;
}

/// A colour that stands for transparency: one that is in all corners of both the keeper and the box, and is
/// not the floor's.
std::optional<QRgb> keyColorIn(const SkinSheet& sheet)
{
    const QRgb key = sheet.at(keeperPlace).pixel(0, 0);
    if (isSameColor(key, sheet.at(floorPlace).pixel(0, 0)))
        return std::nullopt;
    for (const QImage& tile : {sheet.at(keeperPlace), sheet.at(boxPlace)}) {
        const QRect all = tile.rect();
        for (const QPoint corner : {all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()}) {
            if (!isSameColor(tile.pixel(corner), key))
                return std::nullopt;
        }
    }
    return key;
}

/// A row of the settings tile holds two lengths, as lines in another colour from its left and its right end.
std::pair<int, int> lengthsCodedIn(const QImage& settings, int row)
{
    std::vector<int> runs;
    // The first and the last column belong to other codes.
    for (int x = 1; x < settings.width() - 1; ++x) {
        if (x == 1 || settings.pixel(x, row) != settings.pixel(x - 1, row))
            runs.push_back(0);
        ++runs.back();
    }
    if (runs.size() == 2)
        return runs[0] <= runs[1] ? std::pair(runs[0], 0) : std::pair(0, runs[1]);
    if (runs.size() == 3 && runs[1] > std::max(runs[0], runs[2]))
        return {runs[0], runs[2]};
    return {};
}

QMargins outerTrimIn(const SkinSheet& sheet)
{
    const QImage settings = sheet.at(settingsPlace);
    const auto [left, right] = lengthsCodedIn(settings, settings.height() - 2);
    const auto [top, bottom] = lengthsCodedIn(settings, settings.height() - 1);
    return {left, top, right, bottom};
}

/// The keeper that faces `way`, `rowsDown` rows below the one on the floor.
QImage facingKeeper(const SkinSheet& sheet, Direction way, int rowsDown)
{
    // In eight rows, the frames of an animation may stand where the four keepers would.
    const bool hasFacings =
        sheet.tiles.height > facingRow && (sheet.tiles.height != 8 || sheet.tiles.width == 4);
    const auto facing = [&](Direction to) {
        return sheet.at({facingColumns[indexOf(to)], facingRow + rowsDown});
    };
    if (!hasFacings || isBlank(facing(Direction::Up)))
        return sheet.at(keeperPlace + Cell{0, rowsDown});
    if (!isBlank(facing(way)))
        return facing(way);
    const QImage up = facing(Direction::Up);
    return up.transformed(QTransform().rotate(90 * (indexOf(way) - indexOf(Direction::Up))))
        .scaled(up.size());
}

SkinTiles tilesOf(const SkinSheet& sheet)
{
    const std::optional<QRgb> key = keyColorIn(sheet);
    const auto unkeyed = [&](const QImage& tile) {
        return key ? liftedFrom(filledLike(tile, *key), tile) : tile;
    };
    SkinTiles tiles;
    tiles.floor = sheet.at(floorPlace);
    tiles.goal = laidOver(unkeyed(sheet.at(goalPlace)), tiles.floor);
    const auto offFloor = [&](const QImage& piece) {
        return key ? unkeyed(piece) : liftedFrom(tiles.floor, piece);
    };
    const auto offGoal = [&](const QImage& piece, const QImage& onFloor) {
        if (isBlank(piece))
            return onFloor;
        return key ? unkeyed(piece) : liftedFrom(tiles.goal, piece);
    };
    tiles.box = offFloor(sheet.at(boxPlace));
    tiles.boxOnGoal = offGoal(sheet.at(boxPlace + Direction::Down), tiles.box);
    for (const Direction way : allDirections) {
        tiles.keeper[indexOf(way)] = offFloor(facingKeeper(sheet, way, 0));
        tiles.keeperOnGoal[indexOf(way)] = offGoal(facingKeeper(sheet, way, 1), tiles.keeper[indexOf(way)]);
    }

    tiles.horizontalWall = sheet.at(horizontalWallPlace);
    const auto wall = [&](Cell place) {
        return isBlank(sheet.at(place)) ? tiles.horizontalWall : sheet.at(place);
    };
    tiles.verticalWall = wall(verticalWallPlace);
    tiles.crossWall = wall(crossWallPlace);
    tiles.loneWall = wall(loneWallPlace);
    // A skin with one picture for all walls repeats it as the cap, where it would lie half a tile off.
    constexpr double repeatAgreement = 0.99;
    if (const QImage cap = sheet.at(wallCapPlace); agreement(cap, tiles.crossWall) < repeatAgreement)
        tiles.wallCap = cap;
    tiles.outerTrim = outerTrimIn(sheet);
    return tiles;
}

} // namespace

tl::expected<SkinTiles, QString> cutSkin(const QImage& picture)
{
    QImage image = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    QString firstFlaw;
    std::optional<SkinSheet> best;
    for (const Size layout : possibleLayouts(image.size())) {
        const SkinSheet sheet{image, layout};
        const QString flaw = flawIn(sheet);
        if (firstFlaw.isEmpty())
            firstFlaw = flaw;
        if (flaw.isEmpty() && (!best || evidenceFor(sheet) > evidenceFor(*best)))
            best = sheet;
    }
    if (best)
        return tilesOf(*best);
    if (!firstFlaw.isEmpty())
        return tl::unexpected(firstFlaw);
    return tl::unexpected(
        SkinTexts::tr("its %1 x %2 pixels do not divide into 4 or more columns and 4, 6, 7, 8 or "
                      "10 rows of tiles with 8 to 256 pixels a side")
            .arg(image.width())
            .arg(image.height()));
}

tl::expected<SkinTiles, QString> readSkin(const QByteArray& bytes)
{
    return readImage(bytes, maxSkinSide).and_then(cutSkin);
}

} // namespace tercet::sokoban
