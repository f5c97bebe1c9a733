#include "app/storage/archivednames.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tercet {

bool isArchived(const QString& name)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        R"(settings\.ini|players/[0-9a-f-]{36}/(player|(progress|slots)/[\w-]+)\.ini|packs/[\w-]+\.(pack|ini)|)"
        R"(editor/[\w-]+\.ini|replays/[^./\\:][^/\\:]*\.way|themes/[^./\\:][^/\\:]*/[\w-]+\.(json|svg|png)|)"
        R"(skins/[^./\\:][^/\\:]*\.(png|bmp|jpg|jpeg))"));
    return pattern.match(name).hasMatch();
}

QStringList archivedNamesIn(const QDir& folder)
{
    static const QRegularExpression backupEnding(R"((?<=\.ini)\.bak$)");
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString name = folder.relativeFilePath(files.next()).remove(backupEnding); isArchived(name))
            names.append(name);
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

} // namespace tercet
