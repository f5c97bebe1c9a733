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

} // namespace tercet
