#include "app/scene/themefolder.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSvgRenderer>

namespace tercet {
namespace {

struct ThemeTexts {
    Q_DECLARE_TR_FUNCTIONS(Themes)
};

// Limits on a player's theme, in bytes and in pixels. The messages below and docs/settings.md state them.
constexpr qint64 maxThemeFileBytes = 8 << 20;
constexpr int maxPictureSide = 4096;
/// The start of an id that tells a player's theme from a bundled one of the same name.
constexpr QLatin1String ownPrefix("own/");

QString bundledPath(const QString& id)
{
    return ":/themes/" + id;
}

bool isBundled(const QString& id)
{
    return id == defaultTheme || id == "light" || id == "grey";
}

QJsonObject readManifest(const QString& folder, QString& problem)
{
    QFile file(folder + "/theme.json");
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        problem = ThemeTexts::tr("the file is missing or cannot be read");
        return {};
    }
    QJsonParseError error{};
    const QByteArray bytes = file.read(maxThemeFileBytes);
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        problem = ThemeTexts::tr("line %1 is not valid JSON, or holds no object")
                      .arg(bytes.left(error.offset).count('\n') + 1);
    return document.object();
}

bool isPicture(const QFileInfo& file)
{
    if (file.size() > maxThemeFileBytes)
        return false;
    if (file.suffix() == "svg")
        return QSvgRenderer(file.filePath()).isValid();
    QImageReader reader(file.filePath());
    return std::max(reader.size().width(), reader.size().height()) <= maxPictureSide &&
           !reader.read().isNull();
}

/// Takes what cannot be used out of a player's theme.
void dropUnusableParts(ThemeFolder& theme, QStringList& problems)
{
    const auto complain = [&](const QString& file, const QString& why) {
        problems.append(ThemeTexts::tr("%1: %2. The usual one is used instead.")
                            .arg(QDir::toNativeSeparators(theme.path + '/' + file), why));
    };
    if (!isBundled(theme.base)) {
        complain("theme.json", ThemeTexts::tr("\"base\" must be dark, light or grey"));
        theme.base = defaultTheme;
    }
    const ThemeFolder standard = readThemeFolder(defaultTheme, {}, problems);
    for (const QString& name : theme.colors.keys()) {
        if (!standard.colors.contains(name) || !theme.colors[name].isValid()) {
            complain(
                "theme.json",
                ThemeTexts::tr("\"%1\" is no colour of a theme, or its value is not like #336699").arg(name));
            theme.colors.remove(name);
        }
    }
    for (const QFileInfo& file :
         QDir(theme.path).entryInfoList({"*.svg", "*.png"}, QDir::Files | QDir::CaseSensitive)) {
        if (!QFile::exists(standard.path + '/' + file.completeBaseName() + ".svg")) {
            complain(file.fileName(), ThemeTexts::tr("no picture of a theme has this name"));
        } else if (!isPicture(file)) {
            complain(file.fileName(),
                     ThemeTexts::tr("it is no SVG or PNG picture of at most 8 MB and 4096 pixels a side"));
            theme.broken.append(file.filePath());
        }
    }
}

} // namespace

QString ThemeFolder::pathOf(Art art) const
{
    for (const char* const ending : {".svg", ".png"}) {
        QString file = path + '/' + QLatin1String(art.name.data(), std::ssize(art.name)) + ending;
        if (QFileInfo(file).isFile() && !broken.contains(file))
            return file;
    }
    return {};
}

ThemeFolder readThemeFolder(const QString& id, const QString& ownFolder, QStringList& problems)
{
    const QString path = isBundled(id) ? bundledPath(id) : ownFolder + '/' + id.mid(ownPrefix.size());
    QString problem;
    const QJsonObject manifest = readManifest(path, problem);
    if (!problem.isEmpty() && id != defaultTheme) {
        problems.append(ThemeTexts::tr("%1: %2. The dark theme is used instead.")
                            .arg(QDir::toNativeSeparators(path + "/theme.json"), problem));
        return readThemeFolder(defaultTheme, {}, problems);
    }
    ThemeFolder theme{.path = path,
                      .name = manifest["name"].toString(),
                      .base = manifest["base"].toString(id == defaultTheme ? "" : defaultTheme),
                      .greyscale = manifest["greyscale"].toBool()};
    const QJsonObject colors = manifest["colors"].toObject();
    for (const QString& name : colors.keys())
        theme.colors.insert(name, QColor(colors[name].toString()));
    if (!isBundled(id))
        dropUnusableParts(theme, problems);
    return theme;
}

std::vector<std::pair<QString, QString>> listThemes(const QString& ownFolder)
{
    std::vector<std::pair<QString, QString>> themes{{defaultTheme, ThemeTexts::tr("Dark")},
                                                    {"light", ThemeTexts::tr("Light")},
                                                    {"grey", ThemeTexts::tr("High-contrast grey")}};
    for (const QFileInfo& folder : QDir(ownFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QString problem;
        constexpr int maxLength = 40;
        const QString name = readManifest(folder.filePath(), problem)["name"].toString(folder.fileName());
        themes.emplace_back(
            ownPrefix + folder.fileName(),
            QString::fromStdString(printable(name.simplified().left(maxLength).toStdString())));
    }
    return themes;
}

} // namespace tercet
