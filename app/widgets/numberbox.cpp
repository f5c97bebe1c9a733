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

void NumberBox::wheelEvent(QWheelEvent* event)
{
    // Scrolling a form must not change what passes under the pointer.
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

} // namespace tercet
