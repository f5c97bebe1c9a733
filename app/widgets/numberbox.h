#pragma once

#include <QDoubleSpinBox>

#include <cstdint>

namespace tercet {

/// A spin box for whole numbers that may be past the range of an int.
class NumberBox : public QDoubleSpinBox {
public:
    /// `name` is for screen readers.
    NumberBox(std::int64_t min, std::int64_t max, const QString& name);

    [[nodiscard]] std::int64_t number() const { return qRound64(value()); }
    /// Leaves what is being typed alone if that is this number already.
    void setNumber(std::int64_t number);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace tercet
