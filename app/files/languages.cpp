#include "app/files/languages.h"

#include "app/files/qttext.h"

#include <QRegularExpression>
#include <QTranslator>

namespace tercet {
namespace {

/// The number or date that makes `text` of `pattern`.
std::optional<QString> argumentIn(const QString& text, const QString& pattern)
{
    const QString before = pattern.section("%1", 0, 0);
    const QString after = pattern.section("%1", 1);
    if (!pattern.contains("%1") || !text.startsWith(before) || !text.mid(before.size()).endsWith(after))
        return std::nullopt;
    static const QRegularExpression digits("\\A[0-9]+(-[0-9]+)*\\z");
    const QString argument = text.mid(before.size()).chopped(after.size());
    return digits.match(argument).hasMatch() ? std::optional(argument) : std::nullopt;
}

} // namespace

QStringList inEveryLanguage(Phrase words)
{
    static QTranslator chinese;
    // The command line has no translations.
    static const bool hasChinese = chinese.load(":/translations/tercet_zh_CN.qm");
    if (words.text == nullptr)
        return {};
    QStringList texts{words.text, hasChinese ? chinese.translate(words.context, words.text) : QString()};
    texts.removeAll(QString());
    return texts;
}

QString retranslated(const QString& text, std::span<const Phrase> phrases)
{
    for (const Phrase words : phrases) {
        for (const QString& pattern : inEveryLanguage(words)) {
            if (text == pattern)
                return translated(words);
            if (const std::optional<QString> argument = argumentIn(text, pattern))
                return translated(words).arg(*argument);
        }
    }
    return text;
}

} // namespace tercet
