#include "app/editor/editorpage.h"

#include "app/editor/analysiscard.h"
#include "app/editor/form.h"
#include "app/editor/levelstrip.h"
#include "app/editor/palette.h"
#include "app/editor/randomdialog.h"
#include "app/files/qttext.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/numberbox.h"
#include "core/base/text.h"
#include "core/catalog/document.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTabWidget>

namespace tercet {
namespace {

constexpr std::array layers{&SheetCell::tile, &SheetCell::mark, &SheetCell::under};

/// A part of a board on the clipboard is its three layers, one below the other.
QString clipFormat(const Mode& mode)
{
    return "application/x-tercet-" + toQt(mode.name());
}

QPushButton* makeIconButton(const Theme& theme, Art art, const QString& name)
{
    QPushButton* const button = makeButton(ButtonRole::Flat);
    button->setIcon(theme.pixmap(art, 20, button->devicePixelRatioF()));
    button->setIconSize({20, 20});
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace

EditorPage::EditorPage(const Theme& theme, EditorDocument& document)
    : m_theme(&theme),
      m_document(&document),
      m_stage(std::make_unique<Stage>(theme)),
      m_view(new BoardView(*m_stage)),
      m_canvas(document, *m_stage),
      m_tools(new QButtonGroup(this)),
      m_columns(new NumberBox(1, document.kit().longestSide(), tr("Columns"))),
      m_rows(new NumberBox(1, document.kit().longestSide(), tr("Rows")))
{
    m_view->setInput(&m_canvas);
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
    middle->addWidget(m_view, 1);
    middle->addWidget(new Palette(theme, m_canvas));
    body->addWidget(makeSidePanel());
    setFocusProxy(m_view);

    connect(&document, &EditorDocument::changed, this, &EditorPage::refresh);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &EditorPage::refresh);
    connect(&m_canvas, &Canvas::changed, this, &EditorPage::describeCursor);
    refresh();
    describeCursor();
}

EditorPage::~EditorPage()
{
    m_view->setInput(nullptr);
}

QLayout* EditorPage::makeTopRow()
{
    QPushButton* const close = makeButton(ButtonRole::Link, tr("\u2039 Close"));
    close->setFixedWidth(130);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_test->setToolTip(tr("F5 starts the level, and comes back here"));
    QPushButton* const share = makeButton(ButtonRole::Normal, tr("Share\u2026"));
    auto* const ways = new QMenu(share);
    ways->addAction(tr("&Share Pack\u2026"), this, &EditorPage::shareRequested);
    ways->addAction(tr("&Export in Any Format\u2026"), this, &EditorPage::exportRequested);
    share->setMenu(ways);

    auto* const row = new QHBoxLayout;
    row->addWidget(close);
    row->addWidget(m_title, 1);
    for (QPushButton* const button : {m_test, share, m_save})
        row->addWidget(button);
    connect(close, &QPushButton::clicked, this, &EditorPage::closeRequested);
    connect(m_test, &QPushButton::clicked, this, &EditorPage::testRequested);
    connect(m_save, &QPushButton::clicked, this, &EditorPage::saveRequested);
    return row;
}

QLayout* EditorPage::makeLevelColumn()
{
    EditorDocument* const document = m_document;
    auto* const strip = new LevelStrip(*m_theme, *document);
    strip->setFixedWidth(130);
    auto* const buttons = new QGridLayout;
    buttons->setSpacing(2);
    const auto add = [&](Art art, const QString& name, const std::function<void()>& action) {
        QPushButton* const button = makeIconButton(*m_theme, art, name);
        buttons->addWidget(button, buttons->count() / 3, buttons->count() % 3);
        connect(button, &QPushButton::clicked, this, action);
    };
    add({"icon-add"}, tr("Add a level"), [document] { document->insert({document->kit().blank()}); });
    add({"icon-copy"}, tr("Duplicate the level"), [document] { document->duplicate(); });
    add({"icon-dice"}, tr("Add random levels"), [this, document] {
        askForRandomLevels(this, document->mode(),
                           [document](const Pack& pack) { document->insert(pack.levels); });
    });
    add({"icon-up"}, tr("Move the level up"), [document] { document->move(document->current() - 1); });
    add({"icon-down"}, tr("Move the level down"), [document] { document->move(document->current() + 1); });
    add({"icon-delete"}, tr("Delete the level"), [document] { document->remove(); });

    auto* const column = new QVBoxLayout;
    column->addWidget(strip, 1);
    column->addLayout(buttons);
    return column;
}

QLayout* EditorPage::makeToolRow()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](Art art, const QString& name) {
        QPushButton* const button = makeIconButton(*m_theme, art, name);
        row->addWidget(button);
        return button;
    };
    // In the order of Canvas::Tool.
    for (QPushButton* const button :
         {add({"icon-pencil"}, tr("Pencil (B)")), add({"icon-line"}, tr("Line (L)")),
          add({"icon-rectangle"}, tr("Rectangle (R)")), add({"icon-fill"}, tr("Fill (F)")),
          add({"icon-select"}, tr("Select and move (S)"))}) {
        button->setCheckable(true);
        m_tools->addButton(button, static_cast<int>(m_tools->buttons().size()));
    }
    connect(m_tools, &QButtonGroup::idClicked, this,
            [this](int id) { m_canvas.setTool(static_cast<Canvas::Tool>(id)); });
    row->addStretch();
    connect(add({"icon-rotate"}, tr("Rotate (T)")), &QPushButton::clicked, this,
            [this] { m_canvas.transform(Symmetry{}.turned()); });
    connect(add({"icon-mirror"}, tr("Mirror (M)")), &QPushButton::clicked, this,
            [this] { m_canvas.transform(Symmetry{}.flipped()); });
    row->addStretch();

    QUndoStack* const stack = &m_document->undoStack();
    QPushButton* const undo = add({"icon-undo"}, tr("Undo"));
    QPushButton* const redo = add({"icon-redo"}, tr("Redo"));
    undo->setEnabled(stack->canUndo());
    redo->setEnabled(stack->canRedo());
    connect(undo, &QPushButton::clicked, stack, &QUndoStack::undo);
    connect(redo, &QPushButton::clicked, stack, &QUndoStack::redo);
    connect(stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    return row;
}

LevelForm* EditorPage::makeLevelForm()
{
    auto* const form = new LevelForm(*m_theme);
    form->addText(tr("Title"), [](Draft& draft) -> std::string& { return draft.about.title; });
    for (NumberBox* const box : {m_columns, m_rows}) {
        // On the way to 12 a board must not be cut to 1.
        box->setKeyboardTracking(false);
        form->addRow(box->accessibleName(), box);
        connect(box, &NumberBox::valueChanged, this, [this] {
            m_canvas.resize({static_cast<int>(m_columns->number()), static_cast<int>(m_rows->number())});
        });
    }
    form->addText(tr("Author"), [](Draft& draft) -> std::string& { return draft.about.author; });
    form->addText(tr("Chapter"), [](Draft& draft) -> std::string& { return draft.chapter; });
    form->addParagraph(tr("Guidance, shown above the board"),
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
    auto* const card = new AnalysisCard(*m_theme, *m_document);
    card->setFlaws(m_canvas.flaws());
    connect(&m_canvas, &Canvas::changed, card, [this, card] { card->setFlaws(m_canvas.flaws()); });

    auto* const panel = new QFrame;
    setRole(*panel, FrameRole::Panel);
    panel->setFixedWidth(280);
    auto* const column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 10, 10, 12);
    column->addWidget(tabs, 1);
    column->addWidget(card);
    return panel;
}

void EditorPage::refresh()
{
    const bool saved = m_document->undoStack().isClean();
    const QString title = oneLine(m_document->about().title);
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

void EditorPage::describeCursor()
{
    m_tools->button(static_cast<int>(m_canvas.tool()))->setChecked(true);
    // What a cell holds is whatever painting would not change.
    const SheetCell square = m_document->sheet().valueAt(m_canvas.cursor());
    QStringList names;
    for (const Brush& brush : m_canvas.brushes()) {
        if (brush.paint(square) == square)
            names.append(brush.name);
    }
    m_stage->describe(m_canvas.cursor(), names.join(", "));
}

void EditorPage::copy() const
{
    const Sheet part = m_canvas.copy();
    QByteArray bytes;
    for (const auto layer : layers)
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
    if (const Size size{sizeOf(rows).width, static_cast<int>(rows.size()) / 3};
        size.area() > 0 && std::max(size.width, size.height) <= m_document->kit().longestSide()) {
        Sheet part(size);
        for (const auto layer : layers) {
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
            m_document->insert(read.pack.levels);
            return {};
        });
}

} // namespace tercet
