#include "app/pages/appearance.h"
#include "app/scene/boardview.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"

#include <QAccessible>
#include <QRegularExpression>
#include <QTest>

#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace screenreadertest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = " ######\n##@$ .#\n#     #\n#######\n";

std::string hearts()
{
    return jsonPack("match3", R"("tiles": ["0012", "1201", "2312"], "colors": 4, "moves": 6,)"
                              R"("goals": [{"collect": 90, "color": 0}])");
}

/// Hears what a screen reader would be told.
class Reader {
public:
    Reader() { listenWith(hear); }
    ~Reader() { listenWith(nullptr); }
    Q_DISABLE_COPY_MOVE(Reader)

    /// The announcements and new descriptions since the last call, and "renamed: " before each new name of a
    /// cell.
    [[nodiscard]] static QString take()
    {
        QCoreApplication::sendPostedEvents();
        return std::exchange(heard(), {}).join('\n');
    }

private:
    static void listenWith(QAccessible::UpdateHandler handler)
    {
        QAccessible::installUpdateHandler(handler);
        // Qt 6.4 calls the handler only while the platform says that a reader is running.
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(handler != nullptr);
    }

    static QStringList& heard()
    {
        static QStringList texts;
        return texts;
    }

    static void hear(QAccessibleEvent* event)
    {
        const QAccessibleInterface* const source = event->accessibleInterface();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            heard().append(static_cast<QAccessibleAnnouncementEvent*>(event)->message());
#endif
        if (event->type() == QAccessible::ObjectShow && source->role() == QAccessible::Notification)
            heard().append(source->text(QAccessible::Name));
        if (event->type() == QAccessible::DescriptionChanged && source->role() == QAccessible::Table)
            heard().append(source->text(QAccessible::Description));
        if (event->type() == QAccessible::NameChanged && source->role() == QAccessible::Cell)
            heard().append("renamed: " + source->text(QAccessible::Name));
    }
};

QAccessibleInterface& boardOn(const Window& window)
{
    return *QAccessible::queryAccessibleInterface(window.main().pages().boardOnShow());
}

/// `row` counts from 0.
QString rowOn(const Window& window, int row)
{
    const QAccessibleTableInterface& table = *boardOn(window).tableInterface();
    QStringList names;
    for (int column = 0; column < table.columnCount(); ++column)
        names.append(table.cellAt(row, column)->text(QAccessible::Name));
    return names.join('|');
}

void addFaults(const QAccessibleInterface& node, QStringList& faults)
{
    static const QRegularExpression markup("</?\\w+>|&\\w");
    if (node.state().invisible || node.role() == QAccessible::MenuBar)
        return;
    const QString name = node.text(QAccessible::Name);
    if (const QString words = name + ' ' + node.text(QAccessible::Description); words.contains(markup))
        faults.append("markup: " + words);
    if (!name.isEmpty() && node.role() == QAccessible::Client)
        faults.append("no role: " + name);
    constexpr int maxChildren = 100;
    for (int index = 0; index < std::min(maxChildren, node.childCount()); ++index)
        addFaults(*node.child(index), faults);
}

} // namespace

/// What the window tells QAccessible. tests/desktops has the same through AT-SPI.
class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardIsATableOfItsCells()
    {
        Window window;
        window.open(hall);
        QCOMPARE(boardOn(window).role(), QAccessible::Table);
        QCOMPARE(rowOn(window, 0), "outside|wall|wall|wall|wall|wall|wall");
        QCOMPARE(rowOn(window, 1), "wall|wall|the keeper on floor|box|floor|goal|wall");

        QAccessibleInterface* const box = boardOn(window).tableInterface()->cellAt(1, 3);
        QCOMPARE(boardOn(window).child(boardOn(window).indexOfChild(box)), box);
        QCOMPARE(boardOn(window).childAt(box->rect().center().x(), box->rect().center().y()), box);
        QVERIFY(boardOn(window).child(-1) == nullptr);
        QVERIFY(boardOn(window).child(boardOn(window).childCount()) == nullptr);

        window.key(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(rowOn(window, 1), "wall|goal|floor|box|the keeper on floor|wall|wall");
        window.open(hearts());
        QCOMPARE(rowOn(window, 0), "red heart|red heart|blue circle|green square");
        window.open(jsonPack("collapse", R"("tiles": ["0.", "01", "01"])"));
        QCOMPARE(rowOn(window, 0), "red heart|Empty");
        QVERIFY(!box->isValid());
        window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rowOn(window, 2), "red heart|blue circle");
    }

    void aMoveIsHeardWithTheCellsAndFiguresThatItChanges()
    {
        Window window;
        const Reader reader;
        window.open(hall);
        VERIFY_HAS(Reader::take(), "Boxes 1");
        VERIFY_HAS(rowOn(window, 1), "|box|floor|");
        window.arrows("r");
        window.settle();
        const QString heard = Reader::take();
        VERIFY_HAS(heard, "Column 4, row 2: the keeper on floor. Left: floor. Above: wall. Right: box.");
        VERIFY_HAS(heard, "renamed: floor\nrenamed: the keeper on floor\nrenamed: box");
        VERIFY_HAS(heard, "Pushes 1");
        QVERIFY(!heard.contains("Moves"));

        window.arrows("r");
        window.settle();
        VERIFY_HAS(Reader::take(), QRegularExpression("Solved.*Pushes 2.*Enter: ",
                                                      QRegularExpression::DotMatchesEverythingOption));
    }

    void theReadingCursorMakesNoMove()
    {
        Window window;
        const Reader reader;
        window.open(hall);
        window.arrows("rrr", Qt::AltModifier);
        VERIFY_HAS(Reader::take(), "Column 6, row 2: goal");
        window.arrows("uu", Qt::AltModifier);
        VERIFY_HAS(Reader::take(), "The edge of the board");
        window.key(Qt::Key_F2);
        QCOMPARE(Reader::take(), "Row 1: outside; 6 times wall");
        window.key(Qt::Key_F3);
        VERIFY_HAS(Reader::take(), "Pushes 0");
        QCOMPARE(window.moves(), "");

        window.arrows("d");
        window.arrows("l", Qt::AltModifier);
        VERIFY_HAS(Reader::take(), "Column 2, row 3: floor");
    }

    void hintsWarningsAndNoticesAreHeard()
    {
        Window window;
        const Reader reader;
        window.open(hall);
        window.key(Qt::Key_H);
        QTRY_VERIFY(!window.marked("mark-advised").isEmpty());
        window.key(Qt::Key_H);
        VERIFY_HAS(Reader::take(), "Hint: from column 4, row 2 to column 6, row 2");
        VERIFY_HAS(rowOn(window, 1), "box, hint|floor|goal, where the hint leads");
        window.paste("no level at all");
        QVERIFY(!window.notice().isEmpty());
        VERIFY_HAS(Reader::take(), window.notice());

        window.open(hearts());
        window.arrows("u");
        window.key(Qt::Key_Space);
        VERIFY_HAS(Reader::take(), "Column 3, row 1: blue circle, selected");
        window.arrows("d");
        window.settle();
        const QString heard = Reader::take();
        VERIFY_HAS(heard, "5 moves left!");
        VERIFY_HAS(heard, "Moves left 5");
    }

    void aLessonSaysWhereItsHandPoints()
    {
        const Window window;
        const Reader reader;
        window.openBundled("match3", 1);
        window.key(Qt::Key_F3);
        QString heard;
        QTRY_VERIFY((heard += Reader::take()).contains("Drag a gem"));
        VERIFY_HAS(heard, QRegularExpression("From column \\d, row \\d to column \\d, row \\d"));
    }

    void noPageHasMarkupOrWordsWithoutARole()
    {
        for (const char* const language : {"zh_CN", "en"}) {
            Window window;
            window.profile().settings().set(languageSetting, language);
            QCoreApplication::sendPostedEvents();
            QStringList faults;
            const auto look = [&] {
                addFaults(*QAccessible::queryAccessibleInterface(&window.top()), faults);
            };
            window.openBundled("match3", 30);
            look();
            window.open(hall);
            window.arrows("rr");
            window.settle();
            look();
            window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
            look();
            for (const Page page :
                 {Page::Home, Page::Map, Page::Levels, Page::Scores, Page::Awards, Page::Calendar}) {
                window.main().pages().showPage(page);
                look();
            }
            window.key(Qt::Key_F1);
            look();
            faults.removeDuplicates();
            QCOMPARE(faults.join('\n'), "");
        }
    }
};

TERCET_TEST(ScreenReaderTest)

} // namespace screenreadertest

#include "screenreadertest.moc"
