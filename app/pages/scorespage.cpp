#include "app/pages/scorespage.h"

#include "app/files/qttext.h"
#include "app/pages/exporter.h"
#include "app/pages/scoremodel.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/table.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QShowEvent>
#include <QTableView>

namespace tercet {

ScoresPage::ScoresPage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session),
      m_model(new ScoreModel(services.modes, this)),
      m_table(new QTableView),
      m_count(makeLabel(TextRole::Muted))
{
    m_table->setAccessibleName(tr("Scores"));
    m_table->setModel(m_model);
    m_table->sortByColumn(static_cast<int>(ScoreModel::Column::Date), Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    styleTable(*m_table, static_cast<int>(ScoreModel::Column::Level));

    QPushButton* const back = makeButton(ButtonRole::Link, tr("\u2039 Home"));
    QPushButton* const save = makeButton(ButtonRole::Normal, tr("Export\u2026"));
    QPushButton* const watch = makeButton(ButtonRole::Primary, tr("Watch the replay"));
    auto* const bottom = new QHBoxLayout;
    bottom->addWidget(m_count, 1);
    bottom->addWidget(save);
    bottom->addWidget(watch);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 14);
    column->setSpacing(10);
    column->addWidget(back, 0, Qt::AlignLeft);
    column->addLayout(makeFilterRow());
    column->addWidget(m_table, 1);
    column->addLayout(bottom);
    setFocusProxy(m_table);

    const auto watchChosen = [this, &session] {
        withChosenGame([&](const Way& way, const QString& /*title*/) { session.watch(way); });
    };
    services.commands.bind(*back, "leave");
    connect(&services.profile.scores(), &Scores::changed, this, [this] {
        if (isVisible())
            m_model->setEntries(m_services.profile.scores().played());
    });
    connect(watch, &QPushButton::clicked, this, watchChosen);
    connect(m_table, &QTableView::activated, this, watchChosen);
    connect(save, &QPushButton::clicked, this, [this] {
        withChosenGame([this](const Way& way, const QString& title) {
            Exporter(m_services).exportGame(this, way, title);
        });
    });
    connect(m_model, &ScoreModel::modelReset, this, [this, save, watch] {
        const int shown = m_model->rowCount({});
        save->setEnabled(shown > 0);
        watch->setEnabled(shown > 0);
        m_table->selectRow(0);
        m_count->setText(m_model->total() == 0
                             ? tr("Every game that you finish will be here.")
                             : tr("%1 of %n game(s)", nullptr, m_model->total()).arg(shown));
    });
}

QLayout* ScoresPage::makeFilterRow()
{
    auto* const wins = new QCheckBox(tr("Wins only"));
    auto* const unhelped = new QCheckBox(tr("Without help"));
    auto* const mode = new QComboBox;
    mode->setAccessibleName(tr("Game"));
    mode->addItem(tr("All games"));
    std::vector<ScoreModel::Filter> games(1);
    for (const auto& ui : m_services.modes) {
        for (const Variant variant : ui->rules().variants()) {
            if (scoredAs(variant) != variant)
                continue;
            mode->addItem(ui->name() + ' ' + variantName(variant));
            games.push_back({toQt(ui->rules().name()), variant});
        }
    }
    auto* const search = new QLineEdit;
    search->setPlaceholderText(tr("Level, pack or player"));
    search->setAccessibleName(tr("Search"));
    search->setFixedWidth(190);

    const auto apply = [=, this] {
        const ScoreModel::Filter& game = games[mode->currentIndex()];
        m_model->setFilter(
            {game.mode, game.variant, search->text().trimmed(), wins->isChecked(), unhelped->isChecked()});
    };
    connect(wins, &QCheckBox::toggled, this, apply);
    connect(unhelped, &QCheckBox::toggled, this, apply);
    connect(mode, &QComboBox::currentIndexChanged, this, apply);
    connect(search, &QLineEdit::textChanged, this, apply);

    auto* const row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(makeLabel(TextRole::Title, tr("Scores")), 1);
    for (QWidget* const widget : std::array<QWidget*, 4>{wins, unhelped, mode, search})
        row->addWidget(widget);
    return row;
}

void ScoresPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    m_table->setColumnHidden(static_cast<int>(ScoreModel::Column::Player),
                             m_services.profile.players().size() == 1 && width() < 1000);
    m_model->setEntries(m_services.profile.scores().played());
}

void ScoresPage::withChosenGame(const std::function<void(const Way&, const QString&)>& use)
{
    if (!m_table->currentIndex().isValid())
        return;
    const ScoreEntry entry = m_model->entryAt(m_table->currentIndex().row());
    if (const std::optional<Way> way = m_session->solutions().replayOf(entry))
        use(*way, entry.title);
}

} // namespace tercet
