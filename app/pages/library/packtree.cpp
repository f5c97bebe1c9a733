#include "app/pages/library/packtree.h"

#include "app/scene/theme.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tercet {
namespace {

enum class PackRole : std::uint16_t { Pack = Qt::UserRole, Folder, Title, Tally, IsDone };

constexpr int treeRowHeight = 32;

QVariant rowData(const QModelIndex& index, PackRole role)
{
    return index.data(static_cast<int>(role));
}

PackScope scopeAt(const QModelIndex& index)
{
    return {rowData(index, PackRole::Pack).toString(), rowData(index, PackRole::Folder).toString()};
}

bool isMarked(const QTreeView& tree, const QModelIndex& index)
{
    return tree.selectionModel()->isSelected(index);
}

/// The colour of a row's words, which follows its background.
QColor inkOf(const QTreeView& tree, const QModelIndex& index, QPalette::ColorRole role)
{
    return tree.palette().color(isMarked(tree, index) && tree.hasFocus() ? QPalette::HighlightedText : role);
}

/// Draws a title with its tally at the right, and hands a typed name to the tree.
class PackRowDelegate final : public QStyledItemDelegate {
public:
    explicit PackRowDelegate(PackTree& tree) : QStyledItemDelegate(&tree), m_tree(&tree) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = option.rect.adjusted(2, 0, -8, 0);
        const QString tally = rowData(index, PackRole::Tally).toString();
        QFont font = option.font;
        font.setPixelSize(12);
        font.setWeight(rowData(index, PackRole::IsDone).toBool() ? QFont::Bold : QFont::Normal);
        const int tallyWidth = QFontMetrics(font).horizontalAdvance(tally) + 8;
        painter->save();
        painter->setFont(font);
        painter->setPen(inkOf(*m_tree, index, font.bold() ? QPalette::Text : QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, tally);

        font = option.font;
        font.setWeight(scopeAt(index).isPack() ? QFont::Normal : QFont::DemiBold);
        painter->setFont(font);
        painter->setPen(inkOf(*m_tree, index, QPalette::Text));
        // The packs of one author tend to differ at the end of their titles.
        painter->drawText(room, Qt::AlignVCenter,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle,
                                                        room.width() - tallyWidth));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, treeRowHeight};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* const edit = new NameEdit(rowData(index, PackRole::Title).toString());
        edit->setParent(parent);
        edit->setAccessibleName(PackTree::tr("Name"));
        edit->setProperty("role", "inline");
        edit->setProperty("pack", scopeAt(index).pack);
        edit->setProperty("folder", scopeAt(index).folder);
        return edit;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override
    {
        // Rows are used again when the tree changes, so the editor remembers what it was opened for.
        const PackScope scope{editor->property("pack").toString(), editor->property("folder").toString()};
        const auto* const edit = qobject_cast<const QLineEdit*>(editor);
        if (edit->isModified())
            QMetaObject::invokeMethod(
                m_tree,
                [tree = m_tree, scope, name = edit->text().trimmed()] { emit tree->renamed(scope, name); },
                Qt::QueuedConnection);
    }

private:
    PackTree* m_tree;
};

QString tallyText(const PackTally& tally)
{
    const QString solved = tally.isComplete ? numberText(tally.solved) : QStringLiteral("\u2026");
    return solved + '/' + numberText(tally.levels);
}

} // namespace

PackTree::PackTree(const Theme& theme) : m_theme(&theme)
{
    setAccessibleName(tr("Packs"));
    setItemDelegate(new PackRowDelegate(*this));
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(EditKeyPressed | SelectedClicked);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        if (currentIndex().isValid())
            emit scopeChosen(scopeAt(currentIndex()));
    });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_open.insert(scopeAt(index).folder); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_open.remove(scopeAt(index).folder); });
}

void PackTree::showShelves(const ShelfEntry& top, const PackScope& current)
{
    const QSignalBlocker quiet(this);
    std::vector<ShelfEntry> rows = top.children;
    // A player who has only the bundled packs needs neither this row nor room for arrows.
    if (current == PackScope{} ||
        std::ranges::any_of(rows, [](const ShelfEntry& row) { return !row.isBundled; }))
        rows.insert(rows.begin(), {.title = tr("All packs"), .tally = top.tally, .isBundled = true});
    setRootIsDecorated(
        std::ranges::any_of(rows, [](const ShelfEntry& row) { return !row.children.empty(); }));

    QTreeWidgetItem* const item = fill(*invisibleRootItem(), rows, current);
    if (item == nullptr || (std::exchange(m_current, current) == current && currentItem() == item))
        return;
    for (QTreeWidgetItem* above = item->parent(); above != nullptr; above = above->parent()) {
        m_open.insert(scopeAt(indexFromItem(above)).folder);
        above->setExpanded(true);
    }
    setCurrentItem(item);
    scrollToItem(item);
}

QTreeWidgetItem* PackTree::fill(QTreeWidgetItem& parent, const std::vector<ShelfEntry>& entries,
                                const PackScope& current)
{
    QTreeWidgetItem* found = nullptr;
    QHash<QString, int> timesListed;
    int row = 0;
    for (const ShelfEntry& entry : entries) {
        // Rows are used again, because this may run while the tree is handling a click on one.
        QTreeWidgetItem* const item =
            row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        const auto set = [item](PackRole role, const QVariant& value) {
            item->setData(0, static_cast<int>(role), value);
        };
        // Unrelated files often have the same name.
        const int times = entry.id.isEmpty() ? 1 : ++timesListed[entry.title];
        item->setText(0, shownName(entry.title) + (times > 1 ? QString(" (%1)").arg(times) : QString()));
        const QString solved =
            tr("%1 of %n level(s) solved", nullptr, entry.tally.levels).arg(numberText(entry.tally.solved));
        item->setData(0, Qt::AccessibleDescriptionRole, solved);
        item->setToolTip(0,
                         plainToolTip(QString(entry.title + '\n' + solved + '\n' + entry.origin).trimmed()));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, !entry.isBundled));
        set(PackRole::Pack, entry.id);
        set(PackRole::Folder, entry.folder);
        set(PackRole::Title, entry.title);
        set(PackRole::Tally, tallyText(entry.tally));
        set(PackRole::IsDone, entry.tally.solved == entry.tally.levels);
        if (PackScope{entry.id, entry.folder} == current)
            found = item;
        if (QTreeWidgetItem* const below = fill(*item, entry.children, current))
            found = below;
        if (!entry.children.empty())
            item->setExpanded(m_open.contains(entry.folder));
        ++row;
    }
    while (parent.childCount() > row)
        delete parent.takeChild(parent.childCount() - 1);
    return found;
}

bool PackTree::isCurrentChangeable() const
{
    return currentItem() != nullptr && currentItem()->flags().testFlag(Qt::ItemIsEditable);
}

void PackTree::startRenaming()
{
    if (!isCurrentChangeable())
        return;
    setFocus();
    scrollToItem(currentItem());
    editItem(currentItem());
}

bool PackTree::event(QEvent* event)
{
    // Elsewhere F2 is a command of the window.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void PackTree::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && isCurrentChangeable())
        emit removalAsked();
    else
        QTreeWidget::keyPressEvent(event);
}

void PackTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (isMarked(*this, index)) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_theme->color(hasFocus() ? "accent" : "raised"));
        painter->drawRoundedRect(row, 8, 8);
        painter->restore();
    }
    QStyleOptionViewItem cell = option;
    cell.rect = visualRect(index);
    cell.rect.setLeft(std::max(cell.rect.left(), 6));
    drawBranches(painter, QRect(row.topLeft(), cell.rect.bottomLeft()), index);
    itemDelegate()->paint(painter, cell, index);
}

void PackTree::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const
{
    if (!model()->hasChildren(index))
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(inkOf(*this, index, QPalette::PlaceholderText), 1.8, Qt::SolidLine, Qt::RoundCap,
                         Qt::RoundJoin));
    painter->translate(rect.right() - 5.5, QRectF(rect).center().y());
    painter->rotate(isExpanded(index) ? 90 : 0);
    painter->drawPolyline(QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}}));
    painter->restore();
}

} // namespace tercet
