// contact-sheet PACK OUT.png [FIRST COUNT]: a picture of the levels of a pack, ten to a row.

#include "app/files/source.h"
#include "app/play/modeuis.h"
#include "app/scene/painting.h"
#include "app/scene/theme.h"
#include "core/base/errortext.h"

#include <QGuiApplication>
#include <QPainter>

#include <cstdio>

using namespace tercet;

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const auto refuse = [](const Error& error) {
        std::fprintf(stderr, "%s\n", describe(error).c_str());
        return 2;
    };
    const auto source = readSource(arguments.value(1));
    if (!source)
        return refuse(source.error());
    const Pack& pack = source->document.pack;
    const int first = arguments.value(3, "1").toInt() - 1;
    const int count = std::min(arguments.value(4, "1000").toInt(), pack.size() - first);

    constexpr int side = 160;
    const Theme theme;
    const ModeUis modes;
    QImage sheet(10 * side, (count + 9) / 10 * side, QImage::Format_RGB32);
    sheet.fill(theme.color("window"));
    QPainter painter(&sheet);
    painter.setPen(theme.color("text"));
    for (int i = 0; i < count; ++i) {
        const Result<LevelPtr> level = checkLevel(pack, first + i);
        if (!level)
            return refuse(level.error());
        const QPoint corner(i % 10 * side, i / 10 * side);
        painter.drawPixmap(corner + QPoint(6, 14),
                           thumbnail(modes.pictureOf(**level), theme, {side - 12, side - 16}, 1));
        painter.drawText(corner + QPoint(4, 14), QString::number(first + i + 1));
    }
    return sheet.save(arguments.value(2)) ? 0 : 1;
}
