#include "app/editor/editorpage.h"
#include "app/editor/palette.h"
#include "app/files/qttext.h"
#include "app/modes/match3/kit.h"
#include "app/pages/editorsession.h"
#include "app/widgets/numberbox.h"
#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/match3/boardtext.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabBar>

namespace match3editortest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// The editor on five by five random gems, in a pack of the first rules.
struct Editor {
    Window window;

    Editor()
    {
        Draft draft = match3::editorKit().blank();
        draft.rows = Rows(5, "?????");
        window.main().editor().editCopy(*must(modeNamed("match3")), 1, draft);
        QCoreApplication::processEvents();
    }

    [[nodiscard]] EditorDocument& document() const { return *window.main().editor().document(); }
    [[nodiscard]] Canvas& canvas() const { return window.main().pages().editorPage().canvas(); }

    [[nodiscard]] QString layer(const char* key) const
    {
        return toQt(join(key == std::string("tiles") ? document().draft().rows
                                                     : Fields(document().draft().fields).texts(key),
                         " "));
    }

    /// Turns to its page of the palette, and clicks it there.
    void pick(const QString& name) const
    {
        const std::vector<Brush>& brushes = canvas().brushes();
        const auto row = static_cast<int>(std::ranges::find(brushes, name, &Brush::name) - brushes.begin());
        auto& pages = window.named<QTabBar>("Pages of the palette");
        for (int page = 0; page < pages.count(); ++page) {
            if (pages.tabText(page) == brushes.at(row).page)
                QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(page).center());
        }
        const auto& palette = window.named<Palette>("Palette");
        QTest::mouseClick(palette.viewport(), Qt::LeftButton, {},
                          palette.visualItemRect(palette.item(row)).center());
        QCOMPARE(canvas().brush(), row);
    }

    /// The places are in cells from the board's corner, so whole numbers are on the lines between them.
    void trace(const std::vector<QPointF>& places, Qt::MouseButton button = Qt::LeftButton) const
    {
        if (button == Qt::LeftButton)
            canvas().pressed(places.front());
        else
            canvas().rightPressed(places.front());
        for (const QPointF place : places)
            canvas().pointerMoved(place);
        canvas().released(places.back());
    }

    void tick(const QString& text) const
    {
        for (QCheckBox* const box : window.main().findChildren<QCheckBox*>()) {
            if (box->text() == text)
                box->click();
        }
    }
};

} // namespace

/// The editor's tools for what match-3 has beside gems, ice and crates.
class Match3EditorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("svg")); }

    void aPortalTakesTwoClicksAndRaisesTheRulesUntilItIsUndone()
    {
        const Editor editor;
        editor.pick("Portal");
        editor.window.click({0, 4});
        QCOMPARE(editor.canvas().flaws().at(0).cells, (std::vector{Cell{0, 4}}));
        VERIFY_HAS(editor.window.texts(), "This portal needs its other end");
        editor.window.click({2, 0});
        editor.window.drag({1, 4}, {3, 0});
        QCOMPARE(editor.layer("portals"), "..ab. ..... ..... ..... AB...");
        QCOMPARE(editor.document().pack().rulesVersion, 3);
        QVERIFY(checkLevel(editor.document().pack(), 0));

        editor.window.click({2, 0}, Qt::RightButton);
        editor.window.click({4, 0});
        QCOMPARE(editor.layer("portals"), "...ba ..... ..... ..... AB...");
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.document().pack().rulesVersion, 1);
    }

    void pastedPortalsGetLettersOfTheirOwn()
    {
        const Editor editor;
        editor.pick("Portal");
        editor.window.drag({0, 4}, {1, 0});
        editor.canvas().setTool(Canvas::Tool::Select);
        editor.window.drag({0, 0}, {1, 4});
        const Sheet part = editor.canvas().copy();
        editor.window.click({3, 0});
        editor.canvas().paste(part);
        editor.canvas().transform(Symmetry{}.flipped());
        QCOMPARE(editor.layer("portals"), ".a.b. ..... ..... ..... A...B");
        QVERIFY(editor.document().level());
    }

    void wallsGoOnTheEdgesThatAreClickedOrTraced()
    {
        const Editor editor;
        editor.pick("Wall");
        editor.trace({{1.1, 0.5}, {1.12, 0.45}});
        editor.trace({{2.1, 1.9}, {3.9, 2.1}, {4.1, 3.1}});
        QCOMPARE(editor.layer("walls"), "|.... ..__. ...|. ..... .....");
        editor.trace({{2.5, 2.1}}, Qt::RightButton);
        editor.trace({{0.1, 3.5}});
        QCOMPARE(editor.layer("walls"), "|.... ..._. ...|. ..... .....");

        editor.document().undoStack().setIndex(0);
        editor.canvas().setTool(Canvas::Tool::Rectangle);
        editor.window.drag({1, 1}, {2, 2});
        QCOMPARE(editor.layer("walls"), ".__.. |.|.. |_J.. ..... .....");
    }

    void theKeyboardDrawsWallsAndBelts()
    {
        const Editor editor;
        editor.pick("Wall");
        for (const char* const walls : {"|", "_", "J", ""}) {
            editor.window.key(Qt::Key_Space);
            QCOMPARE(editor.layer("walls").left(1), walls);
        }
        editor.pick("Conveyor");
        editor.window.arrows("rrdllu", Qt::ShiftModifier);
        QCOMPARE(editor.layer("conveyors"), ">>v.. ^<<.. ..... ..... .....");
        QVERIFY(editor.document().level());
    }

    void beltsAndGravityFollowTheDrag()
    {
        const Editor editor;
        editor.pick("Conveyor");
        editor.trace({{0.5, 0.5}, {3.5, 0.5}, {2.5, 0.5}, {2.5, 1.5}});
        editor.canvas().setTool(Canvas::Tool::Rectangle);
        editor.window.drag({0, 3}, {2, 4});
        QCOMPARE(editor.layer("conveyors"), ">>v.. ..v.. ..... >>v.. ^<<..");
        editor.pick("Gravity upwards");
        editor.window.drag({3, 0}, {4, 4});
        editor.canvas().setTool(Canvas::Tool::Pencil);
        editor.pick("Flow");
        editor.window.drag({2, 2}, {0, 2});
        QCOMPARE(editor.layer("gravity"), "...^^ ...^^ <<<^^ ...^^ ...^^");
        QVERIFY(editor.document().level());

        editor.pick("Conveyor");
        editor.window.drag({4, 1}, {3, 1});
        QCOMPARE(editor.canvas().flaws().at(0).cells, (std::vector{Cell{2, 1}}));
    }

    void piecesTakeTheirNumbersAndKeepWhatLiesUnderThem()
    {
        const Editor editor;
        editor.pick("Paint");
        editor.window.drag({0, 4}, {4, 4});
        editor.pick("Bomb");
        editor.window.named<NumberBox>("Fuse").setNumber(12);
        editor.window.click({0, 4});
        editor.pick("Lock");
        editor.window.named<NumberBox>("Keys").setNumber(2);
        editor.window.click({1, 4});
        QCOMPARE(editor.canvas().flaws().at(0).cells, (std::vector{Cell{1, 4}}));
        editor.pick("Dispenser of keys");
        editor.window.click({2, 0});
        editor.pick("Stone");
        editor.window.click({2, 4});
        editor.pick("Geode");
        editor.window.click({4, 4});
        QCOMPARE(editor.layer("tiles"), "????? ????? ????? ???GG ?BoGG");
        QCOMPARE(editor.layer("bombs").right(5), "c....");
        QCOMPARE(editor.layer("paint").right(5), "ppppp");
        for (const char* const goal : {"Open all locks", "Crack all geodes", "Paint every cell"})
            editor.tick(goal);
        QCOMPARE(Fields(editor.document().draft().fields).objects("goals").size(), 4U);
        QVERIFY(editor.document().level());

        editor.window.drag({4, 4}, {4, 0});
        QCOMPARE(editor.layer("tiles"), "????? ????G ????G ????G ?Bo?G");
        editor.window.click({4, 2}, Qt::RightButton);
        QCOMPARE(editor.layer("tiles"), "????? ????? ????? ????? ?Bo??");
    }

    void theFormMarksAHardLevelAndMakesAPuzzle()
    {
        const Editor editor;
        editor.tick("Mark as hard");
        QVERIFY(editor.document().pack().levels.at(0).isHard);
        editor.tick("Puzzle: no new gems come in");
        QCOMPARE(editor.document().level().error().code, ErrorCode::NotInPuzzle);
        editor.tick("Puzzle: no new gems come in");
        QVERIFY(editor.document().level());
    }

    void wallsArrowsAndGravityTurnWithTheBoard()
    {
        const Editor editor;
        editor.pick("Wall");
        editor.trace({{1.0, 0.5}});
        editor.pick("Conveyor");
        editor.window.drag({1, 2}, {3, 2});
        editor.window.key(Qt::Key_T);
        QCOMPARE(editor.layer("walls"), "...._ ..... ..... ..... .....");
        QCOMPARE(editor.layer("conveyors"), "..... ..v.. ..v.. ..v.. .....");
        QCOMPARE(editor.layer("gravity"), "");

        editor.pick("Dispenser of gems striped across");
        editor.window.click({0, 0});
        editor.window.key(Qt::Key_T);
        QCOMPARE(editor.layer("dispensers").left(5), "....|");
        QCOMPARE(editor.layer("gravity"), "<<<<< <<<<< <<<<< <<<<< <<<<<");
        editor.window.key(Qt::Key_M);
        QCOMPARE(editor.layer("walls"), "..... ..... ..... ..... |....");
        QCOMPARE(editor.layer("gravity").left(5), ">>>>>");
        QVERIFY(editor.document().level());
        editor.canvas().resize({6, 6}, {0, 2});
        QCOMPARE(editor.layer("walls").right(6), "|.....");
    }

    void everyBundledLevelPassesThroughTheSheetAndItsMirror()
    {
        const EditorKit& kit = match3::editorKit();
        for (Pack pack : bundledPacks()) {
            for (int index = 0; pack.mode->name() == "match3" && index < pack.size(); ++index) {
                const LevelId id = must(checkLevel(pack, index))->id();
                Draft& draft = pack.levels[index];
                const Sheet mirrored = kit.turned(kit.sheetOf(draft), Symmetry{}.flipped());
                for (const std::string_view key : match3::layerKeys())
                    assign(draft.fields, std::string(key), {});
                kit.write(kit.turned(mirrored, Symmetry{}.flipped()), draft);
                QVERIFY2(must(checkLevel(pack, index))->id() == id, draft.about.title.c_str());
            }
        }
    }

    void randomLevelsAreOfTheNewestGeneratorUnlessAnotherIsChosen()
    {
        const Editor editor;
        for (const int version : {1, 2}) {
            editor.window.main().services().commands.trigger("addRandomLevels");
            QComboBox* const versions = editor.window.top().findChildren<QComboBox*>().back();
            if (version == 1)
                versions->setCurrentText("Version 1");
            editor.window.press("Generate");
            QTRY_COMPARE_WITH_TIMEOUT(editor.document().size(), 1 + version, 120'000);
            VERIFY_HAS(toQt(editor.document().draft().about.notes), QString("version %1,").arg(version));
            QCOMPARE(editor.document().pack().rulesVersion, version == 1 ? 1 : 3);
        }
    }

    void everyBrushCanBeClickedInASmallWindow()
    {
        const Editor editor;
        editor.window.main().resize(853, 500);
        QCoreApplication::processEvents();
        for (const Brush& brush : std::vector(editor.canvas().brushes()))
            editor.pick(brush.name);
    }
};

TERCET_TEST(Match3EditorTest)

} // namespace match3editortest

#include "match3editortest.moc"
