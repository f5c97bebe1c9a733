#include "app/scene/accessibleboard.h"

#include "app/scene/boardreader.h"
#include "app/scene/boardview.h"
#include "app/scene/picture.h"

#include <QAccessibleWidget>

#include <map>

namespace tercet {
namespace {

class AccessibleCell final : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView& view, Cell cell) : m_view(&view), m_cell(cell), m_toldName(name()) {}

    [[nodiscard]] Cell cell() const { return m_cell; }

    /// Readers remember a name until they hear that it has changed.
    void tellOfNewName()
    {
        if (const QString now = name(); isValid() && std::exchange(m_toldName, now) != now) {
            QAccessibleEvent event(this, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }
    [[nodiscard]] bool isValid() const override { return m_view->reader().boardSize().contains(m_cell); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return m_view->window()->windowHandle(); }
    [[nodiscard]] QAccessibleInterface* parent() const override { return table(); }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Cell; }
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? name() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QRect rect() const override
    {
        return viewportRect().translated(m_view->viewport()->mapToGlobal(QPoint()));
    }
    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = !m_view->isVisible();
        state.offscreen = !m_view->viewport()->rect().intersects(viewportRect());
        return state;
    }

    [[nodiscard]] QAccessibleInterface* table() const override
    {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    [[nodiscard]] int columnIndex() const override { return m_cell.x; }
    [[nodiscard]] int rowIndex() const override { return m_cell.y; }
    [[nodiscard]] int columnExtent() const override { return 1; }
    [[nodiscard]] int rowExtent() const override { return 1; }
    [[nodiscard]] bool isSelected() const override { return false; }
    [[nodiscard]] QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    [[nodiscard]] QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }

private:
    [[nodiscard]] QString name() const { return m_view->reader().cellName(m_cell); }
    [[nodiscard]] QRect viewportRect() const
    {
        const QPointF corner(m_cell.x, m_cell.y);
        return {m_view->pointOf(corner), m_view->pointOf(corner + QPointF(1, 1)) - QPoint(1, 1)};
    }

    BoardView* m_view;
    Cell m_cell;
    QString m_toldName;
};

/// The keyboard's focus stays on the table. On a cell, it would have Orca read the whole row at each step up
/// or down.
class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView& view)
        : QAccessibleWidget(&view, QAccessible::Table),
          m_view(&view),
          m_toldSize(size()),
          m_following(QObject::connect(&view.reader(), &BoardReader::changed, &view, [this] { follow(); }))
    {
    }
    ~AccessibleBoard() override
    {
        QObject::disconnect(m_following);
        for (const auto& entry : m_cells)
            QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(entry.second));
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    [[nodiscard]] int childCount() const override { return size().area(); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        return childCount() > 0 ? cellAt(index / columnCount(), index % columnCount()) : nullptr;
    }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* const own = dynamic_cast<const AccessibleCell*>(child);
        return own != nullptr && own->isValid() && own->parent() == this
                   ? (own->cell().y * columnCount()) + own->cell().x
                   : -1;
    }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override
    {
        const Cell cell =
            tercet::cellAt(m_view->positionAt(m_view->viewport()->mapFromGlobal(QPointF(x, y))));
        return cellAt(cell.y, cell.x);
    }

    [[nodiscard]] int columnCount() const override { return size().width; }
    [[nodiscard]] int rowCount() const override { return size().height; }
    [[nodiscard]] QAccessibleInterface* cellAt(int row, int column) const override
    {
        const Cell cell{column, row};
        if (!size().contains(cell))
            return nullptr;
        AccessibleCell*& made = m_cells[cell];
        if (made == nullptr) {
            made = new AccessibleCell(*m_view, cell);
            QAccessible::registerAccessibleInterface(made);
        }
        return made;
    }

    // It has no headings, and a reader cannot select in it.
    [[nodiscard]] QAccessibleInterface* caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* summary() const override { return nullptr; }
    [[nodiscard]] QString columnDescription(int /*column*/) const override { return {}; }
    [[nodiscard]] QString rowDescription(int /*row*/) const override { return {}; }
    [[nodiscard]] int selectedCellCount() const override { return 0; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] bool isColumnSelected(int /*column*/) const override { return false; }
    [[nodiscard]] bool isRowSelected(int /*row*/) const override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    [[nodiscard]] Size size() const { return m_view->reader().boardSize(); }

    /// A board changes in several steps, and its cells can be asked only after the last.
    void follow()
    {
        if (m_cells.empty() || std::exchange(m_isTellingDue, true))
            return;
        QMetaObject::invokeMethod(&m_view->reader(), [this] { tellOfChanges(); }, Qt::QueuedConnection);
    }

    void tellOfChanges()
    {
        m_isTellingDue = false;
        if (std::exchange(m_toldSize, size()) != size()) {
            QAccessibleTableModelChangeEvent event(m_view, QAccessibleTableModelChangeEvent::ModelReset);
            QAccessible::updateAccessibility(&event);
        }
        for (const auto& entry : m_cells)
            entry.second->tellOfNewName();
    }

    BoardView* m_view;
    Size m_toldSize;
    QMetaObject::Connection m_following;
    bool m_isTellingDue = false;
    /// Only those that a reader has asked for. QAccessible owns them.
    mutable std::map<Cell, AccessibleCell*> m_cells;
};

} // namespace

QAccessibleInterface* makeAccessibleBoard(const QString& className, QObject* object)
{
    auto* const view = qobject_cast<BoardView*>(object);
    return view != nullptr && className == view->metaObject()->className() ? new AccessibleBoard(*view)
                                                                           : nullptr;
}

} // namespace tercet
