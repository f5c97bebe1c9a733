#include "app/files/filenames.h"

#include <QDir>
#include <QRegularExpression>

namespace tercet {

QString fileNameFor(const QString& title)
{
    constexpr int maxLength = 48;
    QString name;
    for (const QChar c : title.left(maxLength)) {
        if (c.isLetterOrNumber())
            name += c;
        else if (!name.isEmpty() && !name.endsWith('-'))
            name += '-';
    }
    if (name.endsWith('-'))
        name.chop(1);
    return name.isEmpty() ? QStringLiteral("tercet") : windowsNameFor(name);
}

QString windowsNameFor(QString name)
{
    // Windows would drop a last dot or space, and take what follows a colon for a hidden part of the file.
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"/\\|?*]|[. ]\z)");
    // These name a device in every folder, and with any ending.
    static const QRegularExpression device(
        R"(^(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(?:COM|LPT)[0-9\xb9\xb2\xb3])(?= *(\.|\z)))",
        QRegularExpression::CaseInsensitiveOption);
    return name.replace(forbidden, "_").replace(device, "\\1_");
}

QStringList expandWildcards(const QString& path)
{
    const QFileInfo pattern(path);
    const QString name = pattern.fileName();
    QStringList paths;
    if (name.contains('*') || name.contains('?')) {
        for (const QString& match : pattern.dir().entryList({name}, QDir::Files, QDir::Name))
            paths.append(path.chopped(name.size()) + match);
    }
    return paths.isEmpty() ? QStringList{path} : paths;
}

} // namespace tercet
