#include "app/modes/sokoban/screenshot/picturedialog.h"

#include "app/editor/kit.h"
#include "app/files/qttext.h"
#include "app/modes/sokoban/kit.h"
#include "app/modes/sokoban/screenshot/gridform.h"
#include "app/modes/sokoban/screenshot/gridview.h"
#include "app/modes/sokoban/screenshot/images.h"
#include "app/modes/sokoban/screenshot/rolebox.h"
#include "app/scene/painting.h"
#include "app/session/job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "core/base/text.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/screenshot/reader.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QScreen>
#include <QScrollArea>

namespace tercet::sokoban::screenshot {
namespace {

/// Far more than a screenshot takes. After it, the best guess so far is shown.
constexpr std::chrono::seconds maxReadingTime{20};
constexpr int sideWidth = 260;
constexpr int groupTileSide = 34;

class PictureDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    explicit PictureDialog(const PictureRequest& request)
        : QDialog(request.parent),
          m_theme(&request.theme),
          m_picture(readableCopy(request.picture)),
          m_view(new GridView(m_picture, request.theme)),
          m_form(new GridForm(m_picture.size()))
    {
        setObjectName("pictureDialog");
        layOut(*setUpDialog(*this, tr("A Level from a Picture")));
        connect(m_view, &GridView::cellPicked, this, &PictureDialog::showPickedCell);
        connect(m_view, &GridView::typed, this, &PictureDialog::typeRole);
        connect(m_view, &GridView::framed, this, &PictureDialog::findIn);
        connect(m_cellRole, &RoleBox::activated, this, [this] { correctCell(m_cellRole->role()); });
        connect(m_form, &GridForm::edited, this, [this] { readAs(m_form->grid()); });
        connect(m_adjust, &QPushButton::toggled, this, &PictureDialog::showAdjusting);
        connect(&m_job, &Job::stopped, this, [this] { showReading(std::nullopt); });
        connect(this, &QDialog::accepted, request.parent,
                [this, use = request.use] { use(toQt(join(rows(), "\n")) + '\n'); });
        showAdjusting(false);
        findIn(m_picture.rect());
        m_view->setFocus();
    }

private:
    void layOut(QVBoxLayout& column)
    {
        m_view->setAccessibleName(tr("The picture and its grid"));
        m_cellRole->setAccessibleName(tr("What this square is"));
        m_preview->setAccessibleName(tr("Preview of the level"));
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFixedSize(sideWidth, std::clamp(screen()->availableSize().height() - 380, 90, 200));
        m_groups->setWidgetResizable(true);
        m_groups->setFocusPolicy(Qt::NoFocus);
        m_groups->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_groups->setFixedWidth(sideWidth);
        m_groups->viewport()->setAutoFillBackground(false);
        m_problem->setFixedWidth(sideWidth);

        auto* const cellRow = new QHBoxLayout;
        cellRow->addWidget(m_hint, 1);
        cellRow->addWidget(m_cellRole);
        auto* const left = new QVBoxLayout;
        left->addWidget(m_view, 1);
        left->addLayout(cellRow);
        left->addWidget(m_form);
        auto* const right = new QVBoxLayout;
        right->addWidget(m_groups, 1);
        right->addWidget(m_preview);
        right->addWidget(m_problem);
        auto* const sides = new QHBoxLayout;
        sides->addLayout(left, 1);
        sides->addLayout(right);
        column.addLayout(sides, 1);

        QPushButton* const cancel = makeButton(ButtonRole::Normal, tr("Cancel"));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_open, &QPushButton::clicked, this, &QDialog::accept);
        m_adjust->setCheckable(true);
        auto* const buttons = new QHBoxLayout;
        buttons->addWidget(m_adjust);
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(m_open);
        column.addLayout(buttons);
        m_adjust->setAutoDefault(false);
        cancel->setAutoDefault(false);
        m_open->setDefault(true);
        resize(1000, 690);
    }

    void startReading(std::function<std::optional<Reading>(const Pixels&, const Budget&)> read)
    {
        m_job.start(maxReadingTime, [this, picture = m_picture,
                                     read = std::move(read)](const Budget& budget) {
            return Job::Delivery([this, reading = read(toPixels(picture), budget)] { showReading(reading); });
        });
        showLevel();
    }

    void findIn(const QRectF& part)
    {
        // If no board is found, the player has only the columns and rows left to say.
        constexpr Size someTiles{10, 10};
        m_form->setGrid({toArea(part), m_reading ? m_reading->grid.size : someTiles});
        startReading([area = toArea(part)](const Pixels& pixels, const Budget& budget) {
            return findBoard(pixels, area, budget);
        });
    }

    void readAs(const TileGrid& grid)
    {
        m_view->setGrid(grid);
        showPickedCell();
        startReading(
            [grid](const Pixels& pixels, const Budget& budget) { return readGrid(pixels, grid, budget); });
    }

    void showReading(std::optional<Reading> reading)
    {
        m_reading = std::move(reading);
        m_view->setGrid(m_reading ? std::optional(m_reading->grid) : std::nullopt);
        if (m_reading)
            m_form->setGrid(m_reading->grid);
        else
            m_adjust->setChecked(true);
        showGroups();
        showPickedCell();
        showLevel();
    }

    void showAdjusting(bool isAdjusting)
    {
        m_form->setVisible(isAdjusting);
        m_view->setShowsAll(isAdjusting);
        // Enter ends a number there, and must not open the level.
        m_open->setAutoDefault(!isAdjusting);
        m_open->setDefault(!isAdjusting);
        showPickedCell();
    }

    void showGroups()
    {
        auto* const list = new QWidget;
        auto* const table = new QGridLayout(list);
        table->setContentsMargins(0, 0, 6, 0);
        table->setColumnStretch(2, 1);
        m_groupRoles.clear();
        QWidget* before = m_cellRole;
        for (int row = 0; m_reading && row < std::ssize(m_reading->groups); ++row) {
            const TileGroup& group = m_reading->groups[row];
            const auto count = static_cast<int>(group.cells.size());
            auto* const tile = new QLabel;
            tile->setPixmap(tileAt(group.cells.front()));
            auto* const box = m_groupRoles.emplace_back(new RoleBox);
            box->setRole(group.role);
            box->setAccessibleName(tr("Group %1, %n square(s)", nullptr, count).arg(row + 1));
            connect(box, &RoleBox::focused, this,
                    [this, row] { m_view->setLitCells(m_reading->groups[row].cells); });
            connect(box, &RoleBox::activated, this, [this, row, box] {
                m_reading->groups[row].role = box->role();
                showPickedCell();
                m_view->setLitCells(m_reading->groups[row].cells);
                showLevel();
            });
            table->addWidget(tile, row, 0);
            table->addWidget(makeLabel(TextRole::Muted, "\u00d7 " + numberText(count)), row, 1);
            table->addWidget(box, row, 2);
        }
        table->setRowStretch(table->rowCount(), 1);
        m_groups->setWidget(list);
        list->setAutoFillBackground(false);
        for (RoleBox* const box : m_groupRoles)
            setTabOrder(std::exchange(before, box), box);
    }

    [[nodiscard]] QPixmap tileAt(Cell cell) const
    {
        const QRect pixels = toRect(m_reading->grid.part(cell).area).toAlignedRect();
        QPixmap tile = QPixmap::fromImage(
            m_picture.copy(pixels).scaled(QSize(groupTileSide, groupTileSide) * devicePixelRatioF(),
                                          Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        tile.setDevicePixelRatio(devicePixelRatioF());
        return tile;
    }

    /// The number of the group that holds the picked cell.
    [[nodiscard]] std::optional<std::size_t> pickedGroup() const
    {
        const std::optional<Cell> cell = m_view->pickedCell();
        for (std::size_t i = 0; cell && m_reading && !m_job.isRunning() && i < m_reading->groups.size();
             ++i) {
            if (std::ranges::count(m_reading->groups[i].cells, *cell) > 0)
                return i;
        }
        return std::nullopt;
    }

    void showPickedCell()
    {
        const std::optional<std::size_t> group = pickedGroup();
        m_cellRole->setVisible(group.has_value());
        if (!group) {
            setPlainText(
                *m_hint,
                m_adjust->isChecked()
                    ? tr("Drag a frame round the board, or set its squares and its edges in pixels.")
                    : tr("Check what each group of squares is. Click a square to correct it alone."));
            return;
        }
        const Cell cell = *m_view->pickedCell();
        m_cellRole->setRole(m_reading->groups[*group].role);
        setPlainText(*m_hint, tr("Only the square in column %1 of row %2:").arg(cell.x + 1).arg(cell.y + 1));
        m_view->setAccessibleDescription(m_hint->text() + ' ' + m_cellRole->currentText());
        m_view->setLitCells(m_reading->groups[*group].cells);
        m_groups->ensureWidgetVisible(m_groupRoles[*group]);
    }

    void typeRole(QChar symbol)
    {
        const auto* const role =
            std::ranges::find(allRoles, symbol == '-' ? ' ' : symbol.toLatin1(), symbolOf);
        if (role != allRoles.end())
            correctCell(*role);
    }

    /// The picked cell becomes a group of its own.
    void correctCell(Role role)
    {
        const std::optional<std::size_t> group = pickedGroup();
        if (!group || m_reading->groups[*group].role == role)
            return;
        const Cell cell = *m_view->pickedCell();
        std::vector<TileGroup>& groups = m_reading->groups;
        std::erase(groups[*group].cells, cell);
        std::erase_if(groups, [](const TileGroup& each) { return each.cells.empty(); });
        groups.push_back({role, {cell}});
        showGroups();
        showPickedCell();
        showLevel();
    }

    [[nodiscard]] Rows rows() const { return m_reading ? xsbOf(m_reading->roles()) : Rows(); }

    void showLevel()
    {
        m_open->setEnabled(false);
        if (m_job.isRunning() || !m_reading) {
            m_preview->clear();
            setPlainText(*m_problem,
                         m_job.isRunning()
                             ? tr("Looking for the board\u2026")
                             : tr("No board was found. Frame it more closely, or set its columns and rows."));
            return;
        }
        const Draft draft{.rows = rows()};
        const EditorKit& kit = editorKit();
        const Sheet sheet = kit.sheetOf(draft);
        m_preview->setPixmap(
            thumbnail({kit.groundOf(sheet)}, *m_theme, m_preview->size(), devicePixelRatioF()));
        const Result<LevelPtr> level = mode().check(draft, mode().rulesVersion());
        const std::vector<Flaw> flaws = kit.flawsOf(sheet, level);
        m_open->setEnabled(level.has_value());
        setPlainText(*m_problem, flaws.empty() ? tr("This level can be played.") : flaws.front().text);
    }

    const Theme* m_theme;
    QImage m_picture;
    std::optional<Reading> m_reading;
    Job m_job;

    GridView* m_view;
    GridForm* m_form;
    QLabel* m_hint = makeParagraph(TextRole::Muted);
    RoleBox* m_cellRole = new RoleBox;
    QScrollArea* m_groups = new QScrollArea;
    /// One for each group of the reading.
    std::vector<RoleBox*> m_groupRoles;
    QLabel* m_preview = new QLabel;
    QLabel* m_problem = makeParagraph(TextRole::Body);
    QPushButton* m_adjust = makeButton(ButtonRole::Normal, tr("Adjust Grid"));
    QPushButton* m_open = makeButton(ButtonRole::Primary, tr("Open Level"));
};

} // namespace

void openPictureDialog(const PictureRequest& request)
{
    (new PictureDialog(request))->open();
}

} // namespace tercet::sokoban::screenshot
