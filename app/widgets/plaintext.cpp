#include "app/widgets/plaintext.h"

#include "core/base/text.h"

#include <QStringList>

namespace tercet {
namespace {

constexpr QChar ellipsis(0x2026);
/// In characters. It leaves room for a long path and the cause of an error, and is about five lines of a
/// notice.
constexpr int maxLineLength = 500;
/// In characters. So many fit a dialog, and a lower number would break the names of files.
constexpr int maxWordLength = 32;

/// `position`, or the one before it if it is inside a character.
qsizetype startOfCharacter(const QString& text, qsizetype position)
{
    return position - (position > 0 && position < text.size() && text[position].isLowSurrogate() ? 1 : 0);
}

} // namespace

QString shownName(const QString& name, int maxLength)
{
    const bool fits = name.size() <= maxLength;
    const QString kept = fits ? name : name.left(startOfCharacter(name, maxLength - 1)) + ellipsis;
    return QString::fromStdString(printable(kept.toStdString()));
}

QString shownText(const QString& text)
{
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        if (line.size() > maxLineLength)
            line = line.left(startOfCharacter(line, maxLineLength / 2)) + ellipsis +
                   line.mid(startOfCharacter(line, line.size() - (maxLineLength / 2) + 2));
    }
    return QString::fromStdString(printableLines(lines.join('\n').toStdString()));
}

QString withBreaks(const QString& text)
{
    constexpr QChar zeroWidthSpace(0x200B);
    // Chinese and the scripts after it in Unicode break between any two characters already.
    constexpr char16_t firstIdeograph = 0x2E80;
    QString broken;
    int wordLength = 0;
    for (const QChar c : text) {
        const bool endsWord =
            c.isSpace() || c == '/' || c == '-' || c == zeroWidthSpace || c.unicode() >= firstIdeograph;
        wordLength = endsWord ? 0 : wordLength + 1;
        if (wordLength > maxWordLength && !c.isMark()) {
            broken += zeroWidthSpace;
            wordLength = 1;
        }
        broken += c;
    }
    return broken;
}

} // namespace tercet
