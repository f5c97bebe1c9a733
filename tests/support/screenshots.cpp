#include "tests/support/screenshots.h"

#include "app/scene/groundcache.h"
#include "app/scene/theme.h"
#include "core/sokoban/level.h"
#include "tests/support/skins.h"

#include <QPainter>

#include <cmath>

namespace tercet::test {
namespace {

using sokoban::screenshot::Reading;
using sokoban::screenshot::TileGroup;

const sokoban::Layout& layoutOf(const Screenshot& shot)
{
    return dynamic_cast<const sokoban::Level&>(*shot.level).layout();
}

QColor anyColor(Random& random)
{
    const int hue = random.below(360);
    const int saturation = random.below(130);
    return QColor::fromHsv(hue, saturation, 40 + random.below(200));
}

/// A gradient under a pattern that repeats: squares, dots or stripes.
void paintBackground(QPainter& painter, const QRect& all, Random& random)
{
    const QColor color = anyColor(random);
    QLinearGradient gradient(all.topLeft(), all.bottomLeft());
    gradient.setStops({{0, color}, {1, color.darker(100 + random.below(50))}});
    painter.fillRect(all, gradient);
    const int pitch = 12 + random.below(50);
    const int pattern = random.below(3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 25 + random.below(40)));
    for (const Cell at : Size{(all.width() / pitch) + 1, (all.height() / pitch) + 1}) {
        const QRect square(at.x * pitch, at.y * pitch, pitch, pitch);
        if (pattern == 0 && (at.x + at.y) % 2 == 0)
            painter.drawRect(square);
        else if (pattern == 1)
            painter.drawEllipse(square.center(), pitch / 4, pitch / 4);
        else if (pattern == 2)
            painter.drawPolygon(QPolygon({square.topLeft(), square.topRight(), square.bottomLeft()}));
    }
}

constexpr int barsHeight = 84;
constexpr int panelWidth = 170;

void paintBarsAndPanel(QPainter& painter, const QRect& all, Random& random)
{
    const QColor paper(236, 236, 232);
    for (const QRect part : {QRect(0, 0, all.width(), barsHeight), QRect(0, 0, panelWidth, all.height()),
                             QRect(0, all.height() - 22, all.width(), 22)})
        painter.fillRect(part, paper);
    painter.fillRect(0, 0, all.width(), 26, anyColor(random));
    painter.setPen(Qt::black);
    painter.drawText(8, 18, "Warehouse 2.1");
    painter.drawText(8, 43, "File    Edit    Level    Solver    Settings    Help");
    painter.drawText(8, all.height() - 6, "Moves: 0     Pushes: 0     Time: 0:00");
    for (int i = 0; i < 12; ++i) {
        painter.setBrush(anyColor(random));
        painter.drawRoundedRect(8 + (30 * i), 54, 24, 24, 4, 4);
    }
    for (int row = 0; barsHeight + 44 + (19 * row) < all.height(); ++row)
        painter.drawText(12, barsHeight + 16 + (19 * row),
                         QString("Level %1   %2 moves").arg(row + 1).arg(random.below(900)));
}

void addNoise(QImage& image, int levels, Random& random)
{
    for (uchar& channel : std::span(image.bits(), image.sizeInBytes()))
        channel = static_cast<uchar>(std::clamp(channel + random.below((2 * levels) + 1) - levels, 0, 255));
    // The fourth byte of a pixel must stay 255.
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4))
        pixel |= qRgb(0, 0, 0);
}

/// Where the level's first cell is in the reading, if the grids agree to a quarter of a tile.
std::optional<Cell> originIn(const Screenshot& shot, const Reading& reading)
{
    const auto inTiles = [&](double x, double y) {
        return QPointF((x - reading.grid.area.left) / reading.grid.tileWidth(),
                       (y - reading.grid.area.top) / reading.grid.tileHeight());
    };
    const QPointF first = inTiles(shot.grid.area.left, shot.grid.area.top);
    const QPointF end = inTiles(shot.grid.area.right(), shot.grid.area.bottom());
    const QPoint origin = first.toPoint();
    for (const QPointF error :
         {first - origin, end - origin - QPoint(shot.grid.size.width, shot.grid.size.height)}) {
        if (std::max(std::abs(error.x()), std::abs(error.y())) > 0.25)
            return std::nullopt;
    }
    return Cell{origin.x(), origin.y()};
}

} // namespace

Screenshot screenshotOf(const LevelPtr& level, const Theme& theme, sokoban::Skin* skin, int tileSide,
                        Wear wear, Random& random)
{
    const std::unique_ptr<Game> any = level->start(defaultSeed, Variant::plain);
    const auto& game = dynamic_cast<const sokoban::Game&>(*any);
    const Picture picture = skin != nullptr
                                ? skin->pictureOf(game)
                                : Picture{sokoban::groundOf(game, {}), sokoban::piecesOf(game, {})};
    const Size tiles = picture.ground.size;
    QMargins margins;
    for (const auto set : {&QMargins::setLeft, &QMargins::setTop, &QMargins::setRight, &QMargins::setBottom})
        (margins.*set)(random.below(wear.isInWindow ? 160 : 20));
    if (wear.isInWindow)
        margins += QMargins(panelWidth + 10, barsHeight + 10, 10, 32);
    const QRect board(margins.left(), margins.top(), tiles.width * tileSide, tiles.height * tileSide);

    QImage image((board + margins).size(), QImage::Format_RGB32);
    image.fill(anyColor(random));
    QPainter painter(&image);
    if (wear.isInWindow) {
        paintBackground(painter, image.rect(), random);
        paintBarsAndPanel(painter, image.rect(), random);
    }
    painter.translate(board.topLeft());
    const Scale scale{static_cast<qreal>(tileSide)};
    const QRectF exposed = image.rect().translated(-board.topLeft());
    GroundCache ground(theme);
    ground.setGround(picture.ground);
    ground.setScale(scale);
    if (skin == nullptr)
        ground.setRim(tones::indigo);
    ground.paint(painter, exposed);
    paintPieces(painter, picture.pieces, theme, scale, exposed);
    painter.end();

    QRectF area = board;
    if (wear.isScaled) {
        const double factor = 0.75 + (random.below(550) / 1000.0);
        const double stretch = random.below(3) == 0 ? 1 + (random.below(250) / 1000.0) : 1;
        const QSize size(qRound(image.width() * factor * stretch), qRound(image.height() * factor));
        area = QTransform::fromScale(1.0 * size.width() / image.width(), 1.0 * size.height() / image.height())
                   .mapRect(area);
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (wear.noise > 0)
        addNoise(image, wear.noise, random);
    if (wear.jpegQuality > 0)
        image = QImage::fromData(fileOf(image, "jpeg", wear.jpegQuality));
    return {image, {{area.left(), area.top(), area.width(), area.height()}, tiles}, level};
}

bool isReadRight(const Screenshot& shot, const Reading& reading)
{
    const Result<sokoban::Layout> read = sokoban::readLayout(xsbOf(reading.roles()));
    return read && canonicalRows(*read) == canonicalRows(layoutOf(shot));
}

std::optional<int> correctionsOf(const Screenshot& shot, const Reading& reading)
{
    const sokoban::Layout& layout = layoutOf(shot);
    const std::optional<Cell> origin = originIn(shot, reading);
    if (!origin)
        return std::nullopt;
    const Rows truth = writeRows(layout, layout.start);
    const auto matters = [&](Cell cell) {
        return layout.isFloor(cell) ||
               std::ranges::any_of(allDirections, [&](Direction way) { return layout.isFloor(cell + way); });
    };
    for (const Cell cell : layout.size()) {
        if (matters(cell) && !reading.grid.size.contains(cell + *origin))
            return std::nullopt;
    }
    int corrections = 0;
    for (const TileGroup& group : reading.groups) {
        std::map<char, int> counts;
        int all = 0;
        for (const Cell shown : group.cells) {
            if (const Cell cell = shown - *origin; layout.size().contains(cell) && matters(cell)) {
                ++counts[cell.x < std::ssize(truth[cell.y]) ? truth[cell.y][cell.x] : ' '];
                ++all;
            }
        }
        int fewest = all - counts[symbolOf(group.role)];
        for (const auto& [symbol, count] : counts)
            fewest = std::min(fewest, 1 + all - count);
        corrections += fewest;
    }
    return corrections;
}

} // namespace tercet::test
