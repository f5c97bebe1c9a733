#include "app/widgets/numberbox.h"

#include <QWheelEvent>

namespace tercet {

NumberBox::NumberBox(std::int64_t min, std::int64_t max, const QString& name)
{
    setDecimals(0);
    setRange(static_cast<double>(min), static_cast<double>(max));
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::setNumber(std::int64_t number)
{
    if (number != this->number())
        setValue(static_cast<double>(number));
}

QSize NumberBox::sizeHint() const
{
    // Qt would make room for the largest number, which is far longer than any that people type.
    constexpr int width = 90;
    return {width, QDoubleSpinBox::sizeHint().height()};
}

QValidator::State NumberBox::validate(QString& input, int& position) const
{
    if (specialValueText().isEmpty())
        return QDoubleSpinBox::validate(input, position);
    if (input == specialValueText())
        return QValidator::Acceptable;
    // A digit may have been typed anywhere in the word, or a letter of it erased.
    if (isSpecial()) {
        QString digits = input;
        digits.removeIf([](QChar c) { return !c.isDigit(); });
        const bool isErasure = input.size() + 1 == specialValueText().size();
        if (digits != input && (!digits.isEmpty() || isErasure)) {
            input = digits;
            position = static_cast<int>(digits.size());
        }
    }
    return input.isEmpty() ? QValidator::Acceptable : QDoubleSpinBox::validate(input, position);
}

double NumberBox::valueFromText(const QString& text) const
{
    const bool meansSpecial = !specialValueText().isEmpty() && (text.isEmpty() || text == specialValueText());
    return meansSpecial ? minimum() : QDoubleSpinBox::valueFromText(text);
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    // Scrolling a form must not change what passes under the pointer.
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

} // namespace tercet
