#include "app/editor/editorpage.h"

#include "app/editor/analysiscard.h"
#include "app/editor/brushbar.h"
#include "app/editor/editorcommands.h"
#include "app/editor/form.h"
#include "app/editor/levelstrip.h"
#include "app/editor/palette.h"
#include "app/files/qttext.h"
#include "app/scene/accessibility.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/plaintext.h"
#include "core/base/text.h"
#include "core/catalog/document.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QTabWidget>

namespace tercet {
namespace {

/// Below this the palette stands beside the board, and the solver's card folds, so that the board and the
/// fields keep their room.
constexpr int lowPageHeight = 540;

/// A part of a board on the clipboard is its layers, one below the other.
QString clipFormat(const Mode& mode)
{
    return "application/x-tercet-" + toQt(mode.name());
}

QPushButton* makeIconOnlyButton(const Theme& theme, Art art, const QString& name)
{
    constexpr int side = 20;
    QPushButton* const button = makeButton(ButtonRole::Flat);
    button->setIcon(theme.pixmap(art, side, button->devicePixelRatioF()));
    button->setIconSize({side, side});
    // In a narrow window the buttons give up most of their padding.
    button->setMinimumWidth(side + 10);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace

EditorPage::EditorPage(const Theme& theme, EditorDocument& document, Commands& commands)
    : m_theme(&theme),
      m_document(&document),
      m_commands(&commands),
      m_stage(std::make_unique<Stage>(theme)),
      m_view(new BoardView(*m_stage)),
      m_canvas(document, *m_stage),
      m_prover(document),
      m_heatMap(document),
      m_columns(new NumberBox(1, document.kit().maxSide(), tr("Columns"))),
      m_rows(new NumberBox(1, document.kit().maxSide(), tr("Rows")))
{
    m_view->setInput(&m_canvas);
    m_stage->setCellTexts([this](Cell cell) { return cellText(cell); });
    // Keys are taken from the view alone, so that one which a field of the side panel passes on does not
    // draw.
    m_view->installEventFilter(this);
    addEditorPageCommands(commands, m_canvas, document, *this);
    addEditorSolverCommands(commands, document.mode(), m_prover, m_heatMap, *this);
    commands.undoGroup().addStack(&document.undoStack());
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 12);
    column->setSpacing(10);
    column->addLayout(makeTopRow());
    auto* const body = new QHBoxLayout;
    column->addLayout(body, 1);
    body->addLayout(makeLevelColumn());
    auto* const middle = new QVBoxLayout;
    body->addLayout(middle, 1);
    middle->addLayout(makeToolRow());
    middle->addWidget(m_findings);
    m_easel = new QVBoxLayout;
    middle->addLayout(m_easel, 1);
    middle->addWidget(new BrushBar(m_canvas, this));
    m_palette = new Palette(theme, m_canvas);
    m_easel->addWidget(m_view, 1);
    m_easel->addWidget(m_palette);
    body->addWidget(makeSidePanel());
    setFocusProxy(m_view);

    connect(&document, &EditorDocument::changed, this, &EditorPage::refresh);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &EditorPage::refresh);
    connect(&m_canvas, &Canvas::changed, this, &EditorPage::describeCursor);
    connect(&m_canvas, &Canvas::changed, &commands, &Commands::refresh);
    connect(&m_prover, &PackProver::changed, this, &EditorPage::followSolver);
    connect(&m_heatMap, &HeatMap::changed, this, &EditorPage::followSolver);
    connect(&m_heatMap, &HeatMap::changed, this, [this] { m_canvas.setOverlay(m_heatMap.marks()); });
    refresh();
    followSolver();
    describeCursor();
}

EditorPage::~EditorPage()
{
    m_view->setInput(nullptr);
    m_stage->setCellTexts(nullptr);
}

bool EditorPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress &&
           m_commands->pressKey(dynamic_cast<QKeyEvent&>(*event), KeyScope::Editor);
}

void EditorPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isLow = height() < lowPageHeight;
    m_easel->setDirection(isLow ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    m_palette->setOrientation(isLow ? Qt::Vertical : Qt::Horizontal);
    m_card->setFoldable(isLow);
}

QPushButton* EditorPage::makeIconButton(Art art, const QString& command, const QString& name) const
{
    QPushButton* const button =
        makeIconOnlyButton(*m_theme, art, name.isEmpty() ? m_commands->action(command).text() : name);
    m_commands->bind(*button, command);
    // A key chooses a tool while the keyboard is on the board.
    connect(button, &QPushButton::toggled, button, [button](bool isChecked) {
        if (isChecked && !button->hasFocus())
            announce(*button, button->accessibleName());
    });
    return button;
}

QPushButton* EditorPage::makeMenuButton(Art art, const QString& name, const QStringList& commands) const
{
    QPushButton* const button = makeIconOnlyButton(*m_theme, art, name);
    auto* const menu = new QMenu(button);
    for (const QString& command : commands)
        menu->addAction(&m_commands->action(command));
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QLayout* EditorPage::makeTopRow()
{
    QPushButton* const close = makeButton(ButtonRole::Link, tr("\u2039 Close"));
    close->setFixedWidth(130);
    m_test->setToolTip(tr("F5 starts the level, and comes back here"));
    QPushButton* const share = makeButton(ButtonRole::Normal, tr("Share\u2026"));
    auto* const ways = new QMenu(share);
    ways->addActions({&m_commands->action("sharePack"), &m_commands->action("exportDraft"),
                      &m_commands->action("exportLevelPicture"), &m_commands->action("exportPackPicture")});
    share->setMenu(ways);

    auto* const row = new QHBoxLayout;
    row->addWidget(close);
    row->addWidget(m_title, 1);
    row->addWidget(makeIconButton({"icon-undo"}, "undo", tr("Undo")));
    row->addWidget(makeIconButton({"icon-redo"}, "redo", tr("Redo")));
    for (QPushButton* const button : {m_test, share, m_save})
        row->addWidget(button);
    m_commands->bind(*close, "leave");
    m_commands->bind(*m_save, "save");
    // Unlike its command, which says what is wrong, this button is disabled while the level is unplayable.
    connect(m_test, &QPushButton::clicked, &m_commands->action("testPlay"), &QAction::trigger);
    return row;
}

QLayout* EditorPage::makeLevelColumn()
{
    auto* const strip = new LevelStrip(*m_theme, *m_document);
    strip->setFixedWidth(130);
    auto* const buttons = new QGridLayout;
    buttons->setSpacing(2);
    for (QPushButton* const button :
         {makeIconButton({"icon-add"}, "addLevel"), makeIconButton({"icon-copy"}, "duplicateLevel"),
          makeIconButton({"icon-dice"}, "addRandomLevels"), makeIconButton({"icon-up"}, "moveLevelUp"),
          makeIconButton({"icon-down"}, "moveLevelDown"), makeIconButton({"icon-delete"}, "deleteLevel")})
        buttons->addWidget(button, buttons->count() / 3, buttons->count() % 3);

    auto* const column = new QVBoxLayout;
    column->addWidget(strip, 1);
    column->addWidget(m_prove);
    m_commands->bind(*m_prove, "proveAll");
    column->addLayout(buttons);
    return column;
}

QLayout* EditorPage::makeToolRow()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(makeIconButton({"icon-pencil"}, "pencil"));
    row->addWidget(makeIconButton({"icon-line"}, "line"));
    row->addWidget(makeIconButton({"icon-rectangle"}, "rectangle"));
    row->addWidget(makeIconButton({"icon-block"}, "filledRectangle"));
    row->addWidget(makeIconButton({"icon-fill"}, "fill"));
    row->addWidget(makeIconButton({"icon-select"}, "select"));
    row->addWidget(
        makeMenuButton({"icon-symmetry"}, tr("Draw with symmetry"),
                       {"drawOnce", "drawLeftAndRight", "drawTopAndBottom", "drawFourWays", "drawHalfTurn"}));
    row->addStretch();
    row->addWidget(makeMenuButton({"icon-rows"}, tr("Rows and columns"),
                                  {"insertRow", "insertColumn", "deleteRow", "deleteColumn"}));
    row->addWidget(makeIconButton({"icon-rotate"}, "rotate"));
    row->addWidget(makeIconButton({"icon-mirror"}, "mirror"));
    row->addWidget(makeIconButton({"icon-heat"}, "heatMap"));
    return row;
}

LevelForm* EditorPage::makeLevelForm()
{
    auto* const form = new LevelForm(*m_theme);
    form->addText(tr("Title"), [](Draft& draft) -> std::string& { return draft.about.title; });
    auto* const anchor = new QComboBox;
    anchor->addItems({tr("Top left"), tr("Top"), tr("Top right"), tr("Left"), tr("Middle"), tr("Right"),
                      tr("Bottom left"), tr("Bottom"), tr("Bottom right")});
    // Tiles fall towards the bottom left.
    anchor->setCurrentIndex(6);
    anchor->setAccessibleName(tr("Anchor"));
    anchor->setToolTip(tr("The part of the board that stays when its size changes"));
    for (NumberBox* const box : {m_columns, m_rows}) {
        // Typing "12" passes through "1", which must not cut the board down to that.
        box->setKeyboardTracking(false);
        form->addRow(box->accessibleName(), box);
        connect(box, &NumberBox::valueChanged, this, [this, anchor] {
            m_canvas.resize({static_cast<int>(m_columns->number()), static_cast<int>(m_rows->number())},
                            {anchor->currentIndex() % 3, anchor->currentIndex() / 3});
        });
    }
    form->addRow(anchor->accessibleName(), anchor);
    form->addText(tr("Author"), [](Draft& draft) -> std::string& { return draft.about.author; });
    form->addText(tr("Chapter"), [](Draft& draft) -> std::string& { return draft.chapter; });
    form->addCheck(tr("Mark as hard"), [](Draft& draft) -> bool& { return draft.isHard; });
    form->addParagraph(tr("Guidance, shown below the board"),
                       [](Draft& draft) -> std::string& { return draft.guidance; });
    form->addParagraph(tr("Notes"), [](Draft& draft) -> std::string& { return draft.about.notes; });
    return form;
}

LevelForm* EditorPage::makePackForm()
{
    auto* const form = new LevelForm(*m_theme);
    form->addText(tr("Pack title"), [](Draft& draft) -> std::string& { return draft.about.title; });
    form->addText(tr("Author"), [](Draft& draft) -> std::string& { return draft.about.author; });
    form->addParagraph(tr("Notes"), [](Draft& draft) -> std::string& { return draft.about.notes; });
    connect(form, &LevelForm::edited, this, [this](const LevelForm::Change& change, const QObject* control) {
        Draft words{m_document->about()};
        change(words);
        m_document->setAbout(words.about, control);
    });
    return form;
}

QWidget* EditorPage::makeSidePanel()
{
    m_levelForms = {makeLevelForm(), new LevelForm(*m_theme)};
    m_document->kit().addFields(*m_levelForms.back());
    for (const LevelForm* const form : m_levelForms)
        connect(form, &LevelForm::edited, m_document, &EditorDocument::edit);
    m_packForm = makePackForm();

    auto* const tabs = new QTabWidget;
    tabs->addTab(makeScrollArea(m_levelForms.front()), tr("Level"));
    tabs->addTab(makeScrollArea(m_levelForms.back()), tr("Rules"));
    tabs->addTab(makeScrollArea(m_packForm), tr("Pack"));
    m_card = new AnalysisCard(*m_theme, *m_document);
    m_card->setFlaws(m_canvas.flaws());
    connect(&m_canvas, &Canvas::changed, m_card, [this] { m_card->setFlaws(m_canvas.flaws()); });

    auto* const panel = new QFrame;
    setRole(*panel, FrameRole::Panel);
    panel->setFixedWidth(280);
    auto* const column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 10, 10, 12);
    // The fields scroll, so they give way to the card.
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(tabs, 1);
    column->addWidget(m_card);
    return panel;
}

void EditorPage::refresh()
{
    const bool saved = m_document->undoStack().isClean();
    const QString title = shownName(toQt(m_document->about().title));
    m_title->setText(saved ? title : tr("%1 (not saved)").arg(title));
    m_test->setEnabled(m_document->level().has_value());
    const QSignalBlocker quietColumns(m_columns);
    const QSignalBlocker quietRows(m_rows);
    m_columns->setNumber(m_document->sheet().size().width);
    m_rows->setNumber(m_document->sheet().size().height);
    for (LevelForm* const form : m_levelForms)
        form->load(m_document->draft());
    m_packForm->load({m_document->about()});
}

void EditorPage::followSolver()
{
    m_prove->setText(m_prover.isRunning() ? tr("Stop proving") : tr("Prove all"));
    const QString findings = (m_prover.status() + ' ' + m_heatMap.status()).trimmed();
    if (findings != m_findings->text() && !m_prover.isRunning())
        announce(*this, findings);
    m_findings->setText(findings);
    m_findings->setVisible(!findings.isEmpty());
}

void EditorPage::describeCursor()
{
    m_stage->describe(m_canvas.cursor(), cellText(m_canvas.cursor()));
}

QString EditorPage::cellText(Cell cell) const
{
    const SheetCell square = m_document->sheet().valueAt(cell);
    QStringList names;
    for (const Brush& brush : m_canvas.brushes()) {
        if (brush.isShownBy(square))
            names.append(brush.name);
    }
    return listText(names);
}

void EditorPage::copy() const
{
    const Sheet part = m_canvas.copy();
    QByteArray bytes;
    for (const auto layer : sheetLayers)
        bytes += QByteArray::fromStdString(join(layerOf(part, layer), "\n") + '\n');
    auto* const data = new QMimeData;
    data->setData(clipFormat(m_document->mode()), bytes);
    data->setText(toQt(join(layerOf(part, &SheetCell::tile), "\n")));
    QGuiApplication::clipboard()->setMimeData(data);
}

void EditorPage::cut()
{
    copy();
    m_canvas.eraseSelection();
}

Result<void> EditorPage::paste()
{
    const Mode& mode = m_document->mode();
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    Rows rows;
    for (const QByteArray& row :
         data != nullptr ? data->data(clipFormat(mode)).split('\n') : QByteArrayList())
        rows.push_back(row.toStdString());
    if (const Size size{sizeOf(rows).width, static_cast<int>(rows.size() / sheetLayers.size())};
        size.area() > 0 && std::max(size.width, size.height) <= m_document->kit().maxSide()) {
        Sheet part(size);
        for (const auto layer : sheetLayers) {
            readLayer(part, rows, layer);
            rows.erase(rows.begin(), rows.begin() + size.height);
        }
        m_canvas.paste(part);
        return {};
    }
    return readDocument(QGuiApplication::clipboard()->text().toStdString())
        .and_then([&](const Document& read) -> Result<void> {
            if (read.pack.mode != &mode)
                return fail(ErrorCode::OtherMode, read.pack.mode->name(), mode.name());
            m_document->insert(read.pack.levels, read.pack.rulesVersion);
            return {};
        });
}

} // namespace tercet
