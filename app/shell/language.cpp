#include "app/shell/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace tercet {

void installLanguage()
{
    auto* const translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/tercet_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace tercet
