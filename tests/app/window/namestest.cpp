#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/play/commands.h"
#include "app/session/session.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/plaintext.h"
#include "core/catalog/packjson.h"
#include "tests/support/oddtexts.h"
#include "tests/support/window.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTableView>

namespace namestest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// All that the topmost dialog or the window shows or offers as a tool tip, but for fields that are typed in.
QString shownIn(const Window& window)
{
    QStringList texts{window.top().windowTitle()};
    for (const QWidget* const widget : window.top().findChildren<QWidget*>()) {
        if (widget->isVisible() && qobject_cast<const QLineEdit*>(widget) == nullptr)
            texts << widget->property("text").toString() << widget->toolTip();
        const auto* const view = qobject_cast<const QAbstractItemView*>(widget);
        const QAbstractItemModel* const model =
            view != nullptr && view->isVisible() ? view->model() : nullptr;
        for (int row = 0; model != nullptr && row < model->rowCount(); ++row) {
            for (int column = 0; column < model->columnCount(); ++column)
                texts << model->index(row, column).data().toString()
                      << model->index(row, column).data(Qt::ToolTipRole).toString();
        }
    }
    return texts.join('\n');
}

/// Opens a pack in which every word is `name`, and wins and saves its level as a player of that name.
void playAllNamed(Window& window, const QString& name)
{
    const std::string text = name.toStdString();
    Pack pack = packOf("#@$ .#");
    pack.about = pack.levels[0].about = {text, text, text};
    pack.levels[0].guidance = pack.levels[0].chapter = text;
    pack.levels[0].games = {{text, text, "RR"}};
    window.profile().renamePlayer(name);
    window.open(writePackJson(pack), 1, "odd.tercet");
    window.arrows("rlr");
    window.main().session().saveNamed({}, name);
    window.arrows("r");
    window.settle();
}

/// Calls `look` on each page and dialog that shows a name.
void tour(const Window& window, const std::function<void()>& look)
{
    const auto visit = [&](const char* command) {
        window.main().services().commands.trigger(command);
        QCoreApplication::processEvents();
        look();
        if (&window.top() != &window.main())
            window.key(Qt::Key_Escape);
    };
    look();
    for (const char* const command :
         {"solutions", "load", "save", "leave", "scores", "players", "home", "editor"})
        visit(command);
    window.main().editor().edit(*window.main().session().packLevel().pack, 0);
    look();
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void noControlIsShown()
    {
        Window window;
        playAllNamed(window, controlTitle());
        window.waitForDisk();
        VERIFY_HAS(window.notice(), "\\u202e");
        tour(window, [&] { QVERIFY2(!hasControls(shownIn(window)), qPrintable(shownIn(window))); });
    }

    void aLongNameIsKeptWholeAndBreaksNoLayout()
    {
        Window window;
        const QSize size = window.main().size();
        const QString name(3000, 'W');
        playAllNamed(window, name);
        tour(window, [&] {
            QCOMPARE(window.main().size(), size);
            QVERIFY(window.top().width() <= size.width() && window.top().height() <= size.height());
            for (const QTableView* const table : window.top().findChildren<QTableView*>())
                QVERIFY(!table->isVisible() || table->horizontalHeader()->length() <= table->width());
            for (const QLabel* const label : window.top().findChildren<QLabel*>())
                QVERIFY2(!label->isVisible() || label->height() < size.height() / 2,
                         qPrintable(label->text()));
        });
        QCOMPARE(window.named<QLineEdit>("Title").text(), name);
        QCOMPARE(toQt(window.main().editor().document()->draft().about.title), name);
        QCOMPARE(window.profile().player().name, name);
        QCOMPARE(window.profile().saves().namedSaves().at(0).name, name);
    }

    void aNameCannotGrowPastTheLimit()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        auto& title = window.named<QLineEdit>("Title");
        title.selectAll();
        title.insert(QString(3000, 'x'));
        QCOMPARE(window.main().editor().document()->draft().about.title, std::string(maxNameLength, 'x'));

        NameEdit old(QString(300, 'y'));
        QTest::keyClicks(&old, "z");
        QCOMPARE(old.text(), QString(300, 'y'));
    }

    void shorteningSplitsNoCharacter()
    {
        QCOMPARE(shownName("ab\U0001F600\U0001F600", 4), "ab\u2026");
        QVERIFY(shownText("x" + QString("\U0001F600").repeated(999)).isValidUtf16());
        QVERIFY(!shownText("x" + QString("\U0001F600").repeated(999)).contains('?'));
        QVERIFY(shownText("Delete " + QString(3000, 'W') + " for good?").endsWith("W for good?"));
    }

    void aChineseTitleLeavesRoomForTheLevelCount()
    {
        // The two lists differ only in their counts, so they look alike only if those are not drawn.
        const auto listWith = [](const std::string& levels) {
            Window window;
            window.open("Collection: 我的关卡\n\n" + levels, 1);
            window.key(Qt::Key_Escape);
            return window.named<QWidget>("Packs").grab().toImage();
        };
        QVERIFY(listWith("#@$.#\n") != listWith("#@$.#\n\n#.$@#\n"));
    }
};

TERCET_TEST(NamesTest)

} // namespace namestest

#include "namestest.moc"
