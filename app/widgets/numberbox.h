#pragma once

#include <QDoubleSpinBox>

#include <cstdint>

namespace tercet {

/// A spin box for whole numbers that may be past the range of an int. With a special value text, such as
/// "none", typing a number replaces that text, and an empty field stands for it.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    NumberBox(std::int64_t min, std::int64_t max, const QString& name);

    [[nodiscard]] std::int64_t number() const { return qRound64(value()); }
    /// Whether it stands at its special value.
    [[nodiscard]] bool isSpecial() const { return !specialValueText().isEmpty() && value() == minimum(); }
    /// Leaves what is being typed alone if that is this number already.
    void setNumber(std::int64_t number);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] QValidator::State validate(QString& input, int& position) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace tercet
