#include "app/pages/appearance.h"

#include "app/files/platform.h"
#include "app/scene/theme.h"
#include "app/widgets/style.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tercet {
namespace {

bool wantsChinese(const QString& chosen)
{
    for (const QString& language : chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}) {
        if (language.startsWith("zh") || language.startsWith("en"))
            return language.startsWith("zh");
    }
    return false;
}

/// The system's own font first.
QStringList chineseFonts()
{
    const QString noto = "Noto Sans CJK SC";
    if (thisSystem == System::Linux)
        return {noto};
    return {thisSystem == System::Windows ? "Microsoft YaHei UI" : "PingFang SC", noto};
}

void install(const QString& file)
{
    auto* const translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList applyAppearance(const Settings& settings, const QString& themeFolder, Theme& theme)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const bool chinese = wantsChinese(settings.get(languageSetting));
    if (chinese)
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm");
    // English needs a translation too, for its plurals.
    install(chinese ? ":/translations/tercet_zh_CN.qm" : ":/translations/tercet_en.qm");

    const QStringList problems = theme.load(settings.get(themeSetting), themeFolder);
    // Left to itself, a system may draw Chinese in Japanese letter forms. Windows also mixes in a serif font,
    // which would spoil a Chinese title in the English window too.
    applyStyle(theme, chinese || thisSystem == System::Windows ? chineseFonts() : QStringList{});
    return problems;
}

} // namespace tercet
