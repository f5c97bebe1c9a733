#include "app/widgets/widgets.h"

#include <QLocale>
#include <QStyle>

#include <array>

namespace tercet {

QLabel* makeLabel(TextRole role, const QString& text)
{
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", std::array{"body", "hero", "title", "heading", "muted", "small",
                                          "section"}[static_cast<int>(role)]);
    return label;
}

QLabel* makeParagraph(TextRole role, const QString& text)
{
    QLabel* const label = makeLabel(role, text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(ButtonRole role, const QString& text)
{
    auto* const button = new QPushButton(text);
    button->setProperty("role",
                        std::array{"normal", "raised", "primary", "flat", "link"}[static_cast<int>(role)]);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

void setRole(QFrame& frame, FrameRole role)
{
    frame.setProperty("role", std::array{"panel", "card", "alert", "notice"}[static_cast<int>(role)]);
    frame.style()->unpolish(&frame);
    frame.style()->polish(&frame);
}

void setElidedText(QLabel& label, const QString& text, int width)
{
    label.ensurePolished();
    label.setText(label.fontMetrics().elidedText(text, Qt::ElideRight, width));
    label.setToolTip(label.text() == text ? QString() : plainToolTip(text));
}

void setElidedText(QPushButton& button, const QString& text, int width)
{
    button.ensurePolished();
    button.setText(button.fontMetrics().elidedText(text, Qt::ElideRight, width).replace('&', "&&"));
}

QString plainToolTip(const QString& text)
{
    constexpr int maxLength = 1000;
    return text.isEmpty() ? text
                          : "<qt>" + text.left(maxLength).toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString numberText(qint64 number)
{
    const QLocale locale;
    return (locale.language() == QLocale::C ? QLocale(QLocale::English) : locale).toString(number);
}

QString clockText(std::chrono::milliseconds time)
{
    const qint64 seconds = time.count() / 1000;
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return minutes + ':' + twoDigits(seconds % 60);
}

} // namespace tercet
