#include "tests/support/editing.h"

#include "app/editor/palette.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/widgets/numberbox.h"
#include "core/base/text.h"

namespace tercet::test {

void startPack(const Window& window, int mode)
{
    window.press("Level editor");
    window.arrows(QString(mode, 'd'));
    window.press("Open");
}

EditorDocument& documentOf(const Window& window)
{
    return *window.main().editor().document();
}

QString sheetOf(const Window& window)
{
    return toQt(join(documentOf(window).draft().rows, "|"));
}

void pickBrush(const Window& window, const QString& name)
{
    const auto* const palette = window.main().findChild<Palette*>();
    for (int row = 0; row < palette->count(); ++row) {
        if (palette->item(row)->data(Qt::AccessibleTextRole) == name) {
            QTest::mouseClick(palette->viewport(), Qt::LeftButton, {},
                              palette->visualItemRect(palette->item(row)).center());
            return;
        }
    }
    throw std::runtime_error("there is no brush " + name.toStdString());
}

void paint(const Window& window, const QString& brush, Cell from, std::optional<Cell> to)
{
    pickBrush(window, brush);
    window.drag(from, to.value_or(from));
}

void typeNumber(const Window& window, const QString& name, int number)
{
    for (NumberBox* const box : window.main().findChildren<NumberBox*>()) {
        if (box->accessibleName() == name) {
            box->selectAll();
            QTest::keyClicks(box, QString::number(number));
            QTest::keyClick(box, Qt::Key_Return);
        }
    }
}

void drawCorridor(const Window& window)
{
    startPack(window, 1);
    paint(window, "Keeper", {2, 2});
    paint(window, "Box", {3, 2});
    paint(window, "Goal", {5, 2});
}

} // namespace tercet::test
