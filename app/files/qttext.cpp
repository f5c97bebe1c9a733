#include "app/files/qttext.h"

#include "core/base/errortext.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>

namespace tercet {

QString oneLine(std::string_view text)
{
    return toQt(printable(text));
}

QString translated(Phrase phrase, int count)
{
    return phrase.text != nullptr ? QCoreApplication::translate(phrase.context, phrase.text, nullptr, count)
                                  : QString();
}

QString listText(const QStringList& items)
{
    return items.join(QCoreApplication::translate("List", ", "));
}

QString errorText(const Error& error)
{
    return toQt(describe(error, [](const char* pattern) {
        return QCoreApplication::translate("Error", pattern).toStdString();
    }));
}

Place placeOfFile(const QString& path)
{
    return {.file = QDir::toNativeSeparators(path).toStdString()};
}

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
    return name.isEmpty() ? QStringLiteral("tercet") : name;
}

} // namespace tercet
