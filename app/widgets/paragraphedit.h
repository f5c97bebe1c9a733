#pragma once

#include <QPlainTextEdit>

namespace tercet {

/// A field for a few lines of plain text. Use it instead of QPlainTextEdit, which in Qt 6.4 crashes when an
/// empty clipboard or selection is pasted into it.
class ParagraphEdit : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace tercet
