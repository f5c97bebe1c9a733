#include "app/editor/editorpage.h"
#include "app/scene/boardview.h"
#include "app/shell/mainwindow.h"
#include "app/widgets/dialogs.h"
#include "core/catalog/modes.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>
#include <QTest>

namespace smallscreentest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Many more than any screen has room for.
constexpr int manyRows = 200;

void addFields(QWidget& body, int count)
{
    for (int row = 0; row < count; ++row)
        body.layout()->addWidget(new QLineEdit);
}

bool isOnScreen(const QDialog& dialog)
{
    return dialog.screen()->availableGeometry().contains(dialog.geometry());
}

bool isInSight(const QWidget& widget)
{
    return !widget.visibleRegion().isEmpty();
}

} // namespace

class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aTallDialogScrollsAboveItsButtons()
    {
        const Window window;
        auto* const body = new QWidget;
        new QVBoxLayout(body);
        addFields(*body, manyRows);
        const QDialog* const dialog = openDialog(&window.main(), "Tall", body);
        QTRY_VERIFY(isOnScreen(*dialog) && isInSight(*dialog->findChild<QPushButton*>()));
        const QLineEdit* const last = body->findChildren<QLineEdit*>().last();
        QVERIFY(!isInSight(*last));
        for (int tabs = 0; tabs < 2 * manyRows && dialog->focusWidget() != last; ++tabs)
            window.key(Qt::Key_Tab);
        QCOMPARE(dialog->focusWidget(), last);
        QVERIFY(isInSight(*last));
    }

    void aDialogScrollsOnlyOnceItHasOutgrownTheScreen()
    {
        const Window window;
        auto* const body = new QWidget;
        new QVBoxLayout(body);
        addFields(*body, 2);
        const QDialog* const dialog = openDialog(&window.main(), "Growing", body);
        QCOMPARE(dialog->findChild<QScrollArea*>(), nullptr);
        addFields(*body, manyRows);
        QTRY_VERIFY(dialog->findChild<QScrollArea*>() != nullptr);
        QTRY_VERIFY(isOnScreen(*dialog));
    }

    void aListShrinksRatherThanScrollTwice()
    {
        const Window window;
        auto* const list = new QListWidget;
        list->setMinimumHeight(5000);
        auto* const tabs = new QTabWidget;
        tabs->addTab(list, "List");
        const QDialog* const dialog = openDialog(&window.main(), "List", tabs);
        QTRY_VERIFY(isOnScreen(*dialog));
        QCOMPARE(dialog->findChild<QScrollArea*>(), nullptr);
    }

    void theEditorLeavesRoomForTheBoardInALowWindow()
    {
        constexpr QSize smallest{850, 450};
        for (const Mode* const mode : allModes()) {
            const Window window;
            window.main().setFixedSize(smallest);
            window.main().editor().create(*mode);
            const EditorPage& page = window.main().pages().editorPage();
            QTRY_VERIFY(std::min(page.view().width(), page.view().height()) >= 200);
            QVERIFY(page.minimumSizeHint().width() <= page.width());
            QVERIFY(page.minimumSizeHint().height() <= page.height());
        }
    }
};

TERCET_TEST(SmallScreenTest)

} // namespace smallscreentest

#include "smallscreentest.moc"
