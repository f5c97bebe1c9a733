#pragma once

#include <QRegularExpression>
#include <QString>

#include <array>

namespace tercet::test {

/// A title with a character of each kind that must not reach a terminal or a list.
inline QString controlTitle()
{
    return "a" + QString(QChar::Null) + "b\x1b[2J\x7f" +
           QString::fromUcs4(
               std::array<char32_t, 10>{0x9B, 0x85, 0x61C, 0x200F, 0x2028, 0x2029, 0x202E, 0x2067, 0xFFFF, 0}
                   .data()) +
           "z";
}

/// Whether it has a control character other than a tab or a line feed.
inline bool hasControls(const QString& text)
{
    static const QRegularExpression control("[^\\P{Cc}\\t\\n]|\\p{Zl}|\\p{Zp}|[\\x{61c}\\x{200e}\\x{200f}\\x{"
                                            "202a}-\\x{202e}\\x{2066}-\\x{2069}]");
    return text.contains(control);
}

} // namespace tercet::test
