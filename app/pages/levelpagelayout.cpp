// The half of LevelPage that makes, connects and paints its parts.

#include "app/pages/levelpage.h"

#include "app/pages/chapterlist.h"
#include "app/pages/encodingbar.h"
#include "app/pages/levelgrid.h"
#include "app/pages/library/filterbar.h"
#include "app/pages/sidegamebar.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/scene/scenery.h"
#include "app/scene/theme.h"
#include "app/storage/libraryindex.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QRegularExpressionValidator>

namespace tercet {
namespace {

constexpr int minTreeWidth = 200;

QMenu& popUpMenu(QWidget* page)
{
    auto* const menu = new QMenu(page);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

} // namespace

LevelPage::LevelPage(const Services& services, Session& session, EditorSession& editor)
    : m_services(services),
      m_session(&session),
      m_tree(new PackTree(services.theme)),
      m_menu(new PackMenu(services, session, editor, *m_tree, this)),
      m_chapters(new ChapterList(services)),
      m_title(makeElidedLabel(TextRole::Title)),
      m_search(new QLineEdit),
      m_number(new QLineEdit),
      m_filterButton(makeButton(ButtonRole::Normal, tr("Filter"))),
      m_filters(new FilterBar),
      m_count(makeLabel(TextRole::Muted)),
      m_elsewhere(makeButton(ButtonRole::Link)),
      m_encoding(new EncodingBar(services.profile.library())),
      m_grid(new LevelGrid(services)),
      m_sideGames(new SideGameBar(services, session, tr("Levels"), this))
{
    QPushButton* const open = makeButton(ButtonRole::Normal, tr("Open a file\u2026"));
    services.commands.bind(*open, "open");
    auto* const left = new QVBoxLayout;
    left->addWidget(m_tree, 1);
    left->addWidget(m_chapters, 1);
    left->setSpacing(8);
    left->addWidget(open);

    auto* const found = new QHBoxLayout;
    found->setContentsMargins(2, 0, 22, 0);
    found->addWidget(m_count);
    found->addWidget(m_elsewhere, 1, Qt::AlignLeft);
    auto* const right = new QVBoxLayout;
    right->addLayout(makeToolRow());
    right->addWidget(m_filters);
    right->addWidget(m_encoding);
    right->addLayout(found);
    right->addWidget(m_grid, 1);
    auto* const body = new QHBoxLayout;
    body->addLayout(left);
    body->addLayout(right, 1);
    auto* const column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setSpacing(10);
    column->addLayout(makeTopRow());
    column->addLayout(body, 1);
    m_filters->hide();
    setFocusProxy(m_grid);
    connectParts();
}

void LevelPage::connectParts()
{
    const auto showOnSameTab = [this](const PackScope& scope) { showScope(*m_mode, scope); };
    connect(m_tree, &PackTree::scopeChosen, this, showOnSameTab);
    connect(m_tree, &PackTree::renamed, m_menu, &PackMenu::rename);
    connect(m_tree, &PackTree::removalAsked, this, [this] { m_menu->remove(subject()); });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu& menu = popUpMenu(this);
        m_menu->fill(menu, subject());
        menu.popup(m_tree->viewport()->mapToGlobal(point));
    });
    connect(m_menu, &PackMenu::changed, this, showOnSameTab);
    connect(m_menu, &PackMenu::removed, this, [this] { showMode(*m_mode); });
    connect(m_encoding, &EncodingBar::optionsChosen, this,
            [this](const ReadOptions& options) { m_menu->reread(QString(m_scope.pack), options); });
    connect(m_filters, &FilterBar::changed, this, &LevelPage::listLevels);
    connect(m_elsewhere, &QPushButton::clicked, this, &LevelPage::searchAllPacks);

    connect(m_chapters, &ChapterList::chapterChosen, this, [this](int first) {
        reveal(first);
        m_grid->scrollTo(m_grid->currentIndex(), QListView::PositionAtTop);
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_chapters->follow(currentLevel().value_or(PackLevel{}).index); });
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (const std::optional<PackLevel> level = currentLevel()) {
            QMenu& menu = popUpMenu(this);
            m_menu->addEditActions(menu, *level);
            menu.popup(m_grid->viewport()->mapToGlobal(point));
        }
    });
    connect(m_grid, &LevelGrid::levelChosen, this,
            [this](const PackLevel& level) { m_session->play(level); });

    connect(&m_services.profile, &Profile::progressChanged, this, [this] {
        m_solved.reset();
        if (isVisible())
            listPacks();
    });
    connect(&m_services.profile.library().index(), &LibraryIndex::grown, this, [this] {
        listPacks();
        if (m_waitsForIndex)
            relistLevels();
    });
}

QLayout* LevelPage::makeTopRow()
{
    QPushButton* const back = makeButton(ButtonRole::Link, tr("\u2039 Back"));
    back->setFixedWidth(200);
    m_services.commands.bind(*back, "leave");
    auto* const row = new QHBoxLayout;
    row->addWidget(back);
    auto* const tabs = new QButtonGroup(this);
    for (const auto& ui : m_services.modes) {
        QPushButton* const tab = makeButton(ButtonRole::Normal, ui->name());
        tab->setCheckable(true);
        tab->setMinimumWidth(100);
        connect(tab, &QPushButton::clicked, this, [this, mode = &ui->rules()] { showMode(*mode); });
        tabs->addButton(tab);
        row->addWidget(tab);
        m_tabs[&ui->rules()] = tab;
    }
    row->addStretch();
    QPushButton* const daily = makeButton(ButtonRole::Normal, tr("Daily"));
    QPushButton* const map = makeButton(ButtonRole::Normal, tr("Map"));
    m_services.commands.bind(*daily, "daily");
    m_services.commands.bind(*map, "showMap");
    row->addWidget(daily);
    row->addWidget(map);
    row->setContentsMargins(0, 0, 22, 0);
    return row;
}

QLayout* LevelPage::makeToolRow()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search titles and authors"));
    m_search->setMinimumWidth(100);
    m_search->setMaximumWidth(200);
    m_number->setPlaceholderText(tr("Go to #"));
    m_number->setAccessibleName(tr("Go to a level by its number"));
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    m_number->setFixedWidth(82);
    m_filterButton->setCheckable(true);
    QPushButton* const more = makeButton(ButtonRole::Normal, tr("Pack\u2026"));
    auto* const menu = new QMenu(more);
    more->setMenu(menu);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { m_menu->fill(*menu, subject()); });
    connect(m_search, &QLineEdit::textChanged, this, &LevelPage::listLevels);
    // A filter that is out of sight hides nothing.
    connect(m_filterButton, &QPushButton::toggled, this, [this](bool isOn) {
        m_filters->clear();
        m_filters->setVisible(isOn);
        relistLevels();
    });
    connect(m_number, &QLineEdit::textEdited, this,
            [this](const QString& text) { reveal(text.toInt() - 1); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const std::optional<PackLevel> level = currentLevel())
            m_session->play(*level);
    });
    connect(m_number, &QLineEdit::returnPressed, this, [this] {
        if (m_pack && !m_number->text().isEmpty())
            m_session->play({m_pack, m_number->text().toInt() - 1});
    });

    auto* const row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 22, 0);
    row->setSpacing(8);
    row->addWidget(m_title, 2);
    row->addWidget(m_search, 1);
    for (QWidget* const widget : std::array<QWidget*, 3>{m_number, m_filterButton, more})
        row->addWidget(widget);
    return row;
}

void LevelPage::showScenery()
{
    if (m_mode != nullptr)
        m_services.scenery.show(worldNamed(m_services.modes.of(*m_mode).worlds().front()));
}

QRect LevelPage::panelRect() const
{
    const DesignSpace space = DesignSpace::of(*this);
    return space.pixels(QRectF({}, space.size).adjusted(14, 12, -14, -SideGameBar::room - 8));
}

void LevelPage::resizeEvent(QResizeEvent* /*event*/)
{
    const QRect inner = panelRect().adjusted(14, 10, -4, -10);
    layout()->setContentsMargins(inner.left(), inner.top(), width() - inner.right(),
                                 height() - inner.bottom());
    // A wide window has room for longer titles.
    const int treeWidth = std::clamp(width() / 5, minTreeWidth, 340);
    m_tree->setFixedWidth(treeWidth);
    m_chapters->setFixedWidth(treeWidth);
    m_sideGames->arrange();
}

void LevelPage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_services.theme.color("window"));
    painter.drawRoundedRect(panelRect(), 18, 18);
}

void LevelPage::showEvent(QShowEvent* /*event*/)
{
    showScenery();
    // Only now do the lists have the size that decides where their marked rows are.
    m_grid->scrollTo(m_grid->currentIndex());
    m_tree->scrollTo(m_tree->currentIndex());
}

} // namespace tercet
