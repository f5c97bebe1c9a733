#include "app/editor/levelprints.h"

#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/scene/painting.h"
#include "app/widgets/plaintext.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>

namespace tercet {
namespace {

/// Of a PNG, in pixels.
constexpr int cellOfOneLevel = 64;
constexpr int maxPictureSide = 4096;
constexpr QSize placeInPicture(440, 400);
constexpr int dotsPerInch = 200;

void paintLine(QPainter& painter, const QRect& rect, const QString& text)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(rect.height() * 3 / 5);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(rect, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

/// With its title above it.
void paintLevel(QPainter& painter, const PrintedLevel& level, const QRect& place, int titleHeight,
                const Theme& theme)
{
    const QRect inner = place.adjusted(titleHeight / 3, 0, -titleHeight / 3, -titleHeight / 2);
    const Size board = level.picture.ground.size;
    const QSize size = QSize(board.width + 1, board.height + 1)
                           .scaled(inner.size() - QSize(0, titleHeight), Qt::KeepAspectRatio)
                           .expandedTo({8, 8});
    paintLine(painter, {inner.topLeft(), QSize(inner.width(), titleHeight)}, level.title);
    painter.drawPixmap(inner.center().x() - (size.width() / 2), inner.top() + titleHeight,
                       thumbnail(level.picture, theme, size, 1));
}

} // namespace

PrintedLevel printedLevel(const EditorDocument& document, int index)
{
    const Result<LevelPtr> level = document.levelAt(index);
    const QString number = QString::number(index + 1);
    const QString title = shownName(toQt(document.draftAt(index).about.title));
    Sheet sheet = document.sheetAt(index);
    if (level)
        sheet = cropped(sheet, {document.kit().originOf(sheet, **level), sizeOf((*level)->draft().rows)},
                        document.kit().background());
    Ground ground = document.kit().groundOf(sheet);
    // The editor's dark paper would only cost ink.
    std::erase_if(ground.layers,
                  [](const GroundLayer& layer) { return layer.patches[{0, 0}].art == paperArt; });
    return {title.isEmpty() ? number : number + QStringLiteral(". ") + title, {std::move(ground)}};
}

QByteArray pngOf(const std::vector<PrintedLevel>& levels, const Theme& theme)
{
    QPixmap picture;
    if (const Size board = levels.front().picture.ground.size; levels.size() == 1) {
        const QSize size = QSize(board.width + 1, board.height + 1) * cellOfOneLevel;
        picture =
            thumbnail(levels.front().picture, theme,
                      size.scaled(size.boundedTo({maxPictureSide, maxPictureSide}), Qt::KeepAspectRatio), 1);
    } else {
        const auto count = static_cast<int>(levels.size());
        const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
        picture = QPixmap(columns * placeInPicture.width(),
                          (count + columns - 1) / columns * placeInPicture.height());
        picture.fill(Qt::white);
        QPainter painter(&picture);
        for (int i = 0; i < count; ++i)
            paintLevel(painter, levels[i],
                       {QPoint(i % columns * placeInPicture.width(), i / columns * placeInPicture.height()),
                        placeInPicture},
                       40, theme);
    }
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray pdfOf(const QString& title, const std::vector<PrintedLevel>& levels, const Theme& theme)
{
    constexpr int headingHeight = dotsPerInch / 2;
    const Size grid = levels.size() == 1 ? Size{1, 1} : Size{2, 3};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Tercet");
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    const QSize place(writer.width() / grid.width, (writer.height() - headingHeight) / grid.height);
    for (int i = 0; i < std::ssize(levels); ++i) {
        const int slot = i % grid.area();
        if (slot == 0 && i > 0)
            writer.newPage();
        if (slot == 0)
            paintLine(painter, {0, 0, writer.width(), headingHeight * 3 / 4}, title);
        paintLevel(
            painter, levels[i],
            {QPoint(slot % grid.width * place.width(), headingHeight + (slot / grid.width * place.height())),
             place},
            dotsPerInch / 4, theme);
    }
    painter.end();
    return buffer.data();
}

} // namespace tercet
