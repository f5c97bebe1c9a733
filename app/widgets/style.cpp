#include "app/widgets/style.h"

#include "app/scene/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFont>
#include <QFontDatabase>
#include <QIcon>
#include <QLibraryInfo>
#include <QPalette>

namespace tercet {

void applyStyle(const Theme& theme, const QStringList& fallbackFonts)
{
    constexpr int fontPixelSize = 14;
    constexpr int iconPixelSize = 128;
    static bool isFirstCall = true;
    if (std::exchange(isFirstCall, false)) {
        QApplication::setStyle("Fusion");
        // The first style sheet brings back the system's own fonts for menus, lists and tips. Ours must come
        // after it.
        qApp->setStyleSheet("* {}");
        // The packages that bring Qt along have the house font beside it.
        for (const QFileInfo& file : QDir(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/fonts")
                                         .entryInfoList({"Inter-*.otf"}, QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
    }
    QFont font = QApplication::font();
    font.setFamilies(QStringList{"Inter"} + fallbackFonts +
                     QStringList{QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
    font.setPixelSize(fontPixelSize);
    QApplication::setFont(font);
    QApplication::setWindowIcon(theme.pixmap({"icon-app"}, iconPixelSize, 1));

    QPalette palette(theme.color("card"), theme.color("window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.color("text"));
        palette.setColor(QPalette::Disabled, role, theme.color("faint"));
    }
    palette.setColor(QPalette::Base, theme.color("panel"));
    palette.setColor(QPalette::AlternateBase, theme.color("card"));
    palette.setColor(QPalette::Highlight, theme.color("accent"));
    palette.setColor(QPalette::HighlightedText, theme.color("onAccent"));
    palette.setColor(QPalette::PlaceholderText, theme.color("muted"));
    QApplication::setPalette(palette);

    // In the style sheet, @name stands for a picture or a colour of the theme.
    QFile file(":/themes/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const char* const name : {"icon-check", "icon-tick", "icon-up", "icon-down"})
        sheet.replace(QString("@%1)").arg(name), '"' + theme.pathOf({name}) + "\")");
    for (auto color = theme.colors().begin(); color != theme.colors().end(); ++color)
        sheet.replace('@' + color.key(), color.value().name());
    qApp->setStyleSheet(sheet);
}

} // namespace tercet
