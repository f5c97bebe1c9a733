#include "app/pages/levelpage.h"

#include "app/files/qttext.h"
#include "app/pages/chapterlist.h"
#include "app/pages/dialogs/solvealldialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/encodingbar.h"
#include "app/pages/exporter.h"
#include "app/pages/levelgrid.h"
#include "app/pages/sidegamebar.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/scene/scenery.h"
#include "app/scene/theme.h"
#include "app/session/journey.h"
#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/itemdelegate.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QRegularExpressionValidator>

namespace tercet {

LevelPage::LevelPage(const Services& services, Session& session, EditorSession& editor)
    : m_services(services),
      m_session(&session),
      m_editor(&editor),
      m_packs(new QListWidget),
      m_chapters(new ChapterList(services)),
      m_title(makeElidedLabel(TextRole::Title)),
      m_search(new QLineEdit),
      m_number(new QLineEdit),
      m_unsolved(new QCheckBox(tr("Unsolved"))),
      m_encoding(new EncodingBar(services.profile.library())),
      m_grid(new LevelGrid(services)),
      m_sideGames(new SideGameBar(services, session, tr("Levels"), this))
{
    m_packs->setAccessibleName(tr("Packs"));
    m_packs->setItemDelegate(new ItemDelegate(m_packs));
    m_packs->setFixedWidth(200);
    m_packs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* const open = makeButton(ButtonRole::Normal, tr("Open a file\u2026"));
    auto* const left = new QVBoxLayout;
    left->addWidget(m_packs, 1);
    left->addWidget(m_chapters, 1);
    m_chapters->setFixedWidth(200);
    left->setSpacing(8);
    left->addWidget(open);

    auto* const right = new QVBoxLayout;
    right->addLayout(makeToolRow());
    right->addWidget(m_encoding);
    right->addWidget(m_grid, 1);
    auto* const body = new QHBoxLayout;
    body->addLayout(left);
    body->addLayout(right, 1);
    auto* const column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setSpacing(10);
    column->addLayout(makeTopRow());
    column->addLayout(body, 1);
    setFocusProxy(m_grid);

    services.commands.bind(*open, "open");
    connect(m_encoding, &EncodingBar::optionsChosen, this, &LevelPage::reread);
    connect(m_chapters, &ChapterList::chapterChosen, this, [this](int first) {
        reveal(first);
        m_grid->scrollTo(m_grid->currentIndex(), QListView::PositionAtTop);
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_chapters->follow(m_grid->currentLevel().value_or(0)); });
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* const menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addEditActions(*menu);
        menu->popup(m_grid->viewport()->mapToGlobal(point));
    });
    connect(m_packs, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPack(item->data(Qt::UserRole).toString()); });
    connect(m_grid, &LevelGrid::levelChosen, this, [this](int index) { m_session->play({m_pack, index}); });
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
    m_search->setFixedWidth(130);
    m_number->setPlaceholderText(tr("Go to #"));
    m_number->setAccessibleName(tr("Go to a level by its number"));
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    m_number->setFixedWidth(82);
    QPushButton* const more = makeButton(ButtonRole::Normal, tr("Pack\u2026"));
    auto* const menu = new QMenu(more);
    more->setMenu(menu);

    const auto chooseCurrent = [this] {
        if (const std::optional<int> level = m_grid->currentLevel())
            m_session->play({m_pack, *level});
    };
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillPackMenu(*menu); });
    connect(m_search, &QLineEdit::textChanged, this, &LevelPage::filter);
    connect(m_unsolved, &QCheckBox::toggled, this, &LevelPage::filter);
    connect(m_number, &QLineEdit::textEdited, this,
            [this](const QString& text) { reveal(text.toInt() - 1); });
    connect(m_search, &QLineEdit::returnPressed, this, chooseCurrent);
    connect(m_number, &QLineEdit::returnPressed, this, [this] {
        if (m_pack && !m_number->text().isEmpty())
            m_session->play({m_pack, m_number->text().toInt() - 1});
    });

    auto* const row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 22, 0);
    row->setSpacing(8);
    row->addWidget(m_title, 1);
    for (QWidget* const widget : std::array<QWidget*, 4>{m_unsolved, m_search, m_number, more})
        row->addWidget(widget);
    return row;
}

void LevelPage::showMode(const Mode& mode)
{
    const std::vector<PackInfo>& packs = m_services.profile.library().packs();
    auto found = std::ranges::find(packs, m_lastPack[&mode], &PackInfo::id);
    if (found == packs.end())
        found = std::ranges::find(packs, &mode, &PackInfo::mode);
    if (found == packs.end())
        return;
    const OpenPackPtr journey = journeyOf(m_services.profile, mode);
    const bool showsJourney = journey && journey->info().id == found->id;
    showPack(QString(found->id), showsJourney ? nextStopOn(m_services.profile, journey) : 0);
}

void LevelPage::showLibrary(const Mode* mode)
{
    const std::vector<PackInfo>& packs = m_services.profile.library().packs();
    const auto isAdded = [mode](const PackInfo& info) {
        return !info.bundled && (mode == nullptr || info.mode == mode);
    };
    if (const auto newest = std::find_if(packs.rbegin(), packs.rend(), isAdded); newest != packs.rend())
        showPack(QString(newest->id));
    else
        showMode(mode != nullptr ? *mode : (*m_services.modes.begin())->rules());
}

void LevelPage::showPack(const QString& packId, int level)
{
    Library& library = m_services.profile.library();
    const QString id = library.listedId(packId);
    const auto info = std::ranges::find(library.packs(), id, &PackInfo::id);
    if (info == library.packs().end())
        return;
    if (std::exchange(m_packId, id) != id)
        m_search->clear();
    m_pack = library.open(id);
    m_mode = info->mode;
    m_chapters->showPack(m_pack);
    m_lastPack[info->mode] = id;
    m_tabs[info->mode]->setChecked(true);
    m_title->setText(shownName(info->title));
    setPlainToolTip(*m_title, info->title);
    m_encoding->showPack(*info, m_pack);
    m_number->clear();
    listPacks(*info->mode);
    m_sideGames->showMode(m_services.modes.of(*m_mode));
    if (isVisible())
        showScenery();
    filter();
    m_grid->goToLevel(level);
    m_services.commands.refresh();
}

void LevelPage::listPacks(const Mode& mode)
{
    const QSignalBlocker quiet(m_packs);
    int row = 0;
    QHash<QString, int> timesListed;
    for (const PackInfo& info : m_services.profile.library().packs()) {
        if (info.mode != &mode)
            continue;
        // Items are reused, because this may run while the list is handling a click on one.
        QListWidgetItem* const item =
            row < m_packs->count() ? m_packs->item(row) : new QListWidgetItem(m_packs);
        // Unrelated files often have the same name.
        const int times = ++timesListed[info.title];
        item->setText(shownName(info.title) + (times > 1 ? QString(" (%1)").arg(times) : QString()) + '\n' +
                      tr("%n level(s)", nullptr, info.levelCount));
        item->setData(Qt::UserRole, info.id);
        item->setToolTip(plainToolTip(info.origin));
        if (info.id == m_packId)
            m_packs->setCurrentItem(item);
        ++row;
    }
    while (m_packs->count() > row)
        delete m_packs->takeItem(row);
    m_packs->setMaximumHeight(m_chapters->isHidden() ? QWIDGETSIZE_MAX
                                                     : 14 + (m_packs->sizeHintForRow(0) * std::min(row, 3)));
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

void LevelPage::filter()
{
    m_grid->showPack(m_pack, {m_search->text().trimmed(), m_unsolved->isChecked()});
}

void LevelPage::reveal(int index)
{
    if (m_pack && index >= 0 && index < m_pack->size() && !m_grid->goToLevel(index)) {
        m_search->clear();
        m_unsolved->setChecked(false);
        m_grid->goToLevel(index);
    }
}

void LevelPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LevelPage::focusNumber()
{
    m_number->setFocus();
    m_number->selectAll();
}

void LevelPage::showEvent(QShowEvent* /*event*/)
{
    showScenery();
    // Only now does the grid have the size that decides where the level is.
    if (const std::optional<int> level = m_grid->currentLevel())
        m_grid->goToLevel(*level);
}

void LevelPage::addEditActions(QMenu& menu)
{
    const std::optional<int> level = m_grid->currentLevel();
    if (!level)
        return;
    menu.addAction(tr("Edit a Copy of This &Level"), this, [this, pack = m_pack, index = *level] {
        m_editor->editCopy(*pack->pack().mode, pack->pack().rulesVersion, pack->pack().levels[index]);
    });
    menu.addAction(m_pack->info().isOwn() ? tr("Edit This &Pack") : tr("Edit a Copy of This &Pack"), this,
                   [this, pack = m_pack, index = *level] { m_editor->edit(*pack, index); });
}

void LevelPage::fillPackMenu(QMenu& menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    if (m_pack) {
        menu.addAction(tr("&About This Pack"), this, [this] {
            const About& about = m_pack->pack().about;
            showAbout(this, m_pack->info().title, oneLine(about.author), toQt(about.notes));
        });
        addEditActions(menu);
        menu.addAction(tr("&Export with My Solutions\u2026"), this,
                       [this] { Exporter(m_services).exportPack(this, m_pack); });
        // A win for one seed does not solve a level that is dealt anew each time.
        if (!m_mode->usesSeed(Variant::plain) && solversFor(*m_mode).solver != nullptr)
            menu.addAction(tr("&Solve All\u2026"), this, [this] {
                (new SolveAllDialog(this, m_services, m_session->solutions(), m_pack))->open();
            });
        if (m_pack->info().bundled)
            return;
    }
    const bool isOwn = PackInfo{m_packId}.isOwn();
    if (m_pack && !isOwn) {
        const ReadOptions now = m_pack->info().options;
        std::vector<std::pair<QString, ReadOptions>> rules;
        for (const std::string& name : m_pack->ruleNames())
            rules.emplace_back(toQt(name), ReadOptions{now.encoding, rules.empty() ? std::string() : name});
        if (!rules.empty())
            addRereadMenu(menu, tr("R&ules"), rules);
        menu.addSeparator();
    }
    menu.addAction(tr("&Remove from Level Select"), this, [this, isOwn] {
        confirm(
            this,
            isOwn ? tr("Delete \"%1\"? You made it here, so it is gone for good unless you have exported it.")
                        .arg(m_title->text())
                  : tr("Remove \"%1\"? Your progress on its levels is kept, and the file that you opened is "
                       "not "
                       "touched.")
                        .arg(m_title->text()),
            tr("Remove"), [this] {
                m_services.profile.library().remove(m_packId);
                showMode(*m_mode);
            });
    });
}

void LevelPage::reread(const ReadOptions& options)
{
    if (m_services.notices.check(m_services.profile.library().reread(m_packId, options)))
        showPack(QString(m_packId));
}

void LevelPage::addRereadMenu(QMenu& menu, const QString& title,
                              const std::vector<std::pair<QString, ReadOptions>>& choices)
{
    QMenu* const submenu = menu.addMenu(title);
    for (const auto& choice : choices) {
        QAction* const action =
            submenu->addAction(choice.first, this, [this, options = choice.second] { reread(options); });
        action->setCheckable(true);
        action->setChecked(choice.second == m_pack->info().options);
    }
}

} // namespace tercet
