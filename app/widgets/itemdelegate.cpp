#include "app/widgets/itemdelegate.h"

#include "app/widgets/plaintext.h"

namespace tercet {

QString ItemDelegate::displayText(const QVariant& value, const QLocale& locale) const
{
    return QStyledItemDelegate::displayText(
        value.typeId() == QMetaType::QString ? shownText(value.toString()) : value, locale);
}

QSize ItemDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // In pixels. More shows longer names in a table, and leaves less for its other columns.
    constexpr int maxWidth = 220;
    const QSize hint = QStyledItemDelegate::sizeHint(option, index);
    // Qt leaves a line out unless there is room for one as tall as the line above, and a line in a fallback
    // font, such as Chinese, is taller than the others. So every line gets the room of the tallest.
    const QStringList lines = shownText(index.data().toString()).split('\n');
    int tallest = 0;
    int sum = 0;
    for (const QString& line : lines.size() > 1 ? lines : QStringList()) {
        const int height = option.fontMetrics.size(Qt::TextSingleLine, line).height();
        tallest = std::max(tallest, height);
        sum += height;
    }
    const int spare = (tallest * static_cast<int>(lines.size())) - sum;
    return {std::min(hint.width(), maxWidth), hint.height() + (spare > 0 ? spare + 1 : 0)};
}

} // namespace tercet
