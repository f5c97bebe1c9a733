#pragma once

#include <QStyledItemDelegate>

namespace tercet {

/// Draws the items of lists and tables whose texts come from files. It escapes control characters, shows
/// every line of an item whatever its script, and never asks for a column as wide as a long name.
class ItemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& locale) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace tercet
