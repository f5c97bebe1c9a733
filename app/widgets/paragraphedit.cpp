#include "app/widgets/paragraphedit.h"

#include <QMimeData>

namespace tercet {

void ParagraphEdit::insertFromMimeData(const QMimeData* source)
{
    if (source != nullptr && source->hasText())
        QPlainTextEdit::insertFromMimeData(source);
}

} // namespace tercet
