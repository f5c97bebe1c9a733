#include "app/pages/dialogs/solutionsdialog.h"

#include "app/files/qttext.h"
#include "app/pages/dialogs/optimiserpanel.h"
#include "app/pages/dialogs/solutionsmodel.h"
#include "app/pages/dialogs/solutionstable.h"
#include "app/pages/exporter.h"
#include "app/scene/theme.h"
#include "app/session/authors.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "core/catalog/modes.h"

#include <QBoxLayout>

namespace tercet {

SolutionsDialog::SolutionsDialog(QWidget* parent, const Services& services, Session& session)
    : QDialog(parent),
      m_services(services),
      m_session(&session),
      m_level(session.attempt()->history().level()),
      m_variant(session.attempt()->history().variant()),
      m_reader(session.solutions()),
      m_model(new SolutionsModel(m_level->mode(), services.theme.color("good"), this)),
      m_table(new SolutionsTable(*m_model, tr("Each win of this level will be kept here."))),
      m_buttons(new QHBoxLayout)
{
    const QString title = tr("Replays of %1").arg(session.title().shown());
    QVBoxLayout* const column = setUpDialog(*this, title);
    m_table->setAccessibleName(shownName(title));
    m_table->sortByColumn(static_cast<int>(m_level->ranking() == Metric::Moves
                                               ? SolutionsModel::Column::Moves
                                               : SolutionsModel::Column::Measure),
                          Qt::AscendingOrder);
    column->addWidget(m_table, 1);
    if (solversFor(m_level->mode()).optimiser != nullptr && session.allowsHints())
        addOptimiser(*column);
    column->addLayout(m_buttons);
    addButtons();

    connect(m_table, &SolutionsTable::choiceChanged, this, &SolutionsDialog::followChoice);
    connect(&m_reader, &GameReader::read, m_model, &SolutionsModel::setWay);
    connect(&m_reader, &GameReader::finished, m_model, &SolutionsModel::giveUpUnread);
    connect(&m_reader, &GameReader::finished, m_table, &SolutionsTable::fitColumns);
    connect(&services.profile, &Profile::progressChanged, this, &SolutionsDialog::refresh);
    refresh();
    followChoice();
    m_table->setFocus();

    // In pixels: the width for the columns of words and the date, and for each column of numbers.
    constexpr int wordsWidth = 600;
    constexpr int countWidth = 76;
    const int counts = m_model->dateColumn() - static_cast<int>(SolutionsModel::Column::Moves);
    resize(QSize(wordsWidth + (counts * countWidth), 520).boundedTo(parent->window()->size()));
}

void SolutionsDialog::addOptimiser(QBoxLayout& column)
{
    m_optimiser = new OptimiserPanel(m_services.profile, m_session->solutions(), m_level, m_session->title());
    column.addWidget(m_optimiser);
    connect(this, &QDialog::finished, m_optimiser, &OptimiserPanel::stop);
    connect(m_optimiser, &OptimiserPanel::improved, this, &SolutionsDialog::refresh);
    connect(m_optimiser, &OptimiserPanel::found, this, [this](const QString& id) {
        if (const std::optional<int> row = m_model->rowOf(id))
            m_table->choose(*row);
    });
}

void SolutionsDialog::addButtons()
{
    QPushButton* const close = makeButton(ButtonRole::Normal, tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_buttons->setSpacing(8);
    m_buttons->addWidget(close);
    m_buttons->addStretch();

    addButton(tr("Delete"), [this](const ScoreEntry& entry, const QString& name) {
        const QString question = entry.origin == ScoreEntry::Origin::Played
                                     ? tr("Take \"%1\" off this list? It stays among your scores.")
                                     : tr("Delete \"%1\"?");
        confirm(this, question.arg(name), tr("Delete"),
                [this, entry] { m_session->solutions().remove(entry); });
    });
    addButton(tr("Rename\u2026"), [this](const ScoreEntry& entry, const QString& name) {
        askForName(this, tr("Rename"), name,
                   [this, entry](const QString& typed) { m_session->solutions().rename(entry, typed); });
    });
    addButton(tr("Copy moves"), withWay([this](const ScoreEntry& /*entry*/, const Way& way) {
                  Exporter(m_services).copyMoves(way.record);
              }));
    addButton(tr("Export\u2026"), withWay([this](const ScoreEntry& /*entry*/, const Way& way) {
                  Exporter(m_services).exportGame(this, way, m_session->title().shown());
              }));
    m_open =
        addButton(tr("Watch"), withWay([this](const ScoreEntry& entry, Way way) {
                      accept();
                      way.claims.player = shownAuthor(toQt(way.claims.player)).toStdString();
                      entry.status == Status::Playing
                          ? m_session->adopt({MoveSource::ImportedSave, way.record, entry.cursor, entry.help})
                          : m_session->watch(way);
                  }),
                  ButtonRole::Primary);
    m_open->setDefault(true);
    connect(m_table, &QTableView::doubleClicked, m_open, &QPushButton::click);
}

QPushButton* SolutionsDialog::addButton(const QString& text, const Action& action, ButtonRole role)
{
    QPushButton* const button = makeButton(role, text);
    button->setAutoDefault(false);
    m_buttons->addWidget(button);
    m_needGame.append(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        // A copy, since the action may change the rows.
        if (const std::optional<int> row = m_table->chosenRow())
            action(ScoreEntry(m_model->entryAt(*row)), m_model->nameAt(*row));
    });
    return button;
}

SolutionsDialog::Action
SolutionsDialog::withWay(const std::function<void(const ScoreEntry&, const Way&)>& use)
{
    return [this, use](const ScoreEntry& entry, const QString& /*name*/) {
        if (const std::optional<Way> way = m_session->solutions().replayOf(entry, m_level))
            use(entry, *way);
    };
}

void SolutionsDialog::followChoice()
{
    const std::optional<int> row = m_table->chosenRow();
    const std::optional<ScoreEntry> chosen = row ? std::optional(m_model->entryAt(*row)) : std::nullopt;
    for (QPushButton* const button : std::as_const(m_needGame))
        button->setEnabled(chosen.has_value());
    m_open->setText(chosen && chosen->status == Status::Playing ? tr("Resume") : tr("Watch"));
    if (m_optimiser != nullptr)
        m_optimiser->setChosen(chosen);
}

void SolutionsDialog::refresh()
{
    m_model->setEntries(m_session->solutions().of(*m_level, m_variant));
    m_reader.start(m_level, m_model->unread());
    m_table->fitColumns();
}

} // namespace tercet
