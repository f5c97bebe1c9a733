#include "app/widgets/widgets.h"

#include "app/widgets/plaintext.h"

#include <QLocale>
#include <QStyle>
#include <QStylePainter>

#include <array>

namespace tercet {
namespace {

class ElidedLabel final : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter(this).drawItemText(
            contentsRect(), alignment().toInt(), palette(), isEnabled(),
            fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()), foregroundRole());
    }
};

QLabel* styledLabel(QLabel* label, TextRole role)
{
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", std::array{"body", "hero", "title", "heading", "muted", "small",
                                          "section"}[static_cast<int>(role)]);
    return label;
}

} // namespace

QLabel* makeLabel(TextRole role, const QString& text)
{
    QLabel* const label = styledLabel(new QLabel, role);
    setPlainText(*label, text);
    return label;
}

QLabel* makeParagraph(TextRole role, const QString& text)
{
    QLabel* const label = makeLabel(role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    setPlainText(*label, text);
    return label;
}

QLabel* makeElidedLabel(TextRole role)
{
    QLabel* const label = styledLabel(new ElidedLabel, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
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

void setPlainText(QLabel& label, const QString& text)
{
    label.setText(label.wordWrap() ? withBreaks(shownText(text)) : shownText(text));
}

void setElidedText(QLabel& label, const QString& text, int width)
{
    label.ensurePolished();
    label.setText(label.fontMetrics().elidedText(shownName(text), Qt::ElideRight, width));
    setPlainToolTip(label, label.text() == text ? QString() : text);
}

void setElidedText(QPushButton& button, const QString& text, int width)
{
    button.ensurePolished();
    button.setText(
        button.fontMetrics().elidedText(shownName(text), Qt::ElideRight, width).replace('&', "&&"));
}

QString plainToolTip(const QString& text)
{
    constexpr int maxLength = 1000;
    constexpr int maxLines = 25;
    const QStringList lines = shownText(text).left(maxLength).split('\n').mid(0, maxLines);
    return text.isEmpty()
               ? text
               : "<qt>" + withBreaks(lines.join('\n')).toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void setPlainToolTip(QWidget& widget, const QString& text)
{
    widget.setToolTip(plainToolTip(text));
    widget.setAccessibleDescription(shownText(text));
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
