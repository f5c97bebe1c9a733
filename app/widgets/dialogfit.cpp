#include "app/widgets/dialogfit.h"

#include "app/widgets/dialogs.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>
#include <QDialog>
#include <QEvent>
#include <QScreen>
#include <QStyle>

namespace tercet {
namespace {

/// What is left for the window manager's title bar and borders, which are not known before the dialog shows.
constexpr QSize frameAllowance{8, 40};
/// A list is not squeezed below this, which shows about three rows.
constexpr int leastListHeight = 120;

class ScreenKeeper final : public QObject {
public:
    explicit ScreenKeeper(QDialog& dialog) : QObject(&dialog), m_dialog(&dialog)
    {
        dialog.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool opens = event->type() == QEvent::Show && !event->spontaneous();
        if (opens || (event->type() == QEvent::LayoutRequest && m_dialog->isVisible()))
            fit(opens);
        return false;
    }

private:
    /// The least that shows everything, at the present width.
    [[nodiscard]] int neededHeight() const
    {
        const QLayout* const layout = m_dialog->layout();
        return layout == nullptr ? 0
                                 : std::max(layout->totalMinimumSize().height(),
                                            layout->minimumHeightForWidth(m_dialog->width()));
    }

    void fit(bool opens)
    {
        const QRect screen = m_dialog->screen()->availableGeometry();
        const QSize room = screen.size() - frameAllowance;
        const int needed = neededHeight();
        // Beyond that, its size is the player's business.
        if (!opens && needed <= std::min(m_dialog->height(), room.height()))
            return;
        QSize wanted = m_dialog->size().expandedTo({0, needed});
        // Qt gives a dialog two thirds of the screen at most.
        if (opens && !m_dialog->testAttribute(Qt::WA_Resized))
            wanted = wanted.expandedTo(m_dialog->sizeHint());
        if (needed > room.height())
            shrinkLists();
        if (neededHeight() > room.height())
            letMiddleScroll();
        m_dialog->resize(wanted.boundedTo(room));
        if (const int below = m_dialog->frameGeometry().bottom() - screen.bottom(); !opens && below > 0)
            m_dialog->move(m_dialog->pos() - QPoint(0, below));
    }

    void shrinkLists()
    {
        for (QAbstractScrollArea* const list : m_dialog->findChildren<QAbstractScrollArea*>()) {
            if (list->minimumHeight() <= leastListHeight)
                continue;
            list->setMinimumHeight(leastListHeight);
            for (QWidget* outer = list->parentWidget(); outer != m_dialog; outer = outer->parentWidget()) {
                if (outer->layout() != nullptr)
                    outer->layout()->activate();
                // A tab widget has no layout that would pass the change on.
                outer->updateGeometry();
            }
        }
        m_dialog->layout()->activate();
    }

    void letMiddleScroll()
    {
        auto* const column = qobject_cast<QVBoxLayout*>(m_dialog->layout());
        if (column == nullptr || std::exchange(m_scrolls, true))
            return;
        QWidget* const focus = m_dialog->focusWidget();
        auto* const middle = new QWidget(m_dialog);
        auto* const rows = new QVBoxLayout(middle);
        rows->setContentsMargins(0, 0, 6, 0);
        rows->setSpacing(column->spacing());
        while (column->count() > 2) {
            const int stretch = column->stretch(1);
            QLayoutItem* const row = column->takeAt(1);
            if (row->widget() != nullptr) {
                rows->addWidget(row->widget(), stretch);
                delete row;
            } else if (row->layout() != nullptr) {
                rows->addLayout(row->layout(), stretch);
            } else {
                rows->addItem(row);
            }
        }
        QWidget* const area = makeScrollArea(middle);
        // The arrow keys scroll a text that has nothing else to take the keyboard.
        area->setFocusPolicy(Qt::TabFocus);
        area->setAccessibleName(m_dialog->windowTitle());
        area->setMinimumWidth(middle->minimumSizeHint().width() +
                              area->style()->pixelMetric(QStyle::PM_ScrollBarExtent));
        column->insertWidget(1, area, 1);
        area->show();
        column->activate();
        if (focus != nullptr)
            focus->setFocus();
    }

    QDialog* m_dialog;
    bool m_scrolls = false;
};

} // namespace

void keepOnScreen(QDialog& dialog)
{
    new ScreenKeeper(dialog);
}

} // namespace tercet
