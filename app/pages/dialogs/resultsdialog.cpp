#include "app/pages/dialogs/resultsdialog.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/classmodel.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/session/notices.h"
#include "app/session/review/reviewjob.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>
#include <ranges>

namespace tercet {
namespace {

/// For the games of one pupil on one level. Small levels need far less.
constexpr std::chrono::milliseconds timePerPupil{600};

PackLevel findInLibrary(Library& library, const Level& level)
{
    // Looking through a huge collection would take seconds, and nobody hands one out.
    constexpr int maxPackSize = 2000;
    for (const PackInfo& info : library.packs() | std::views::reverse) {
        const OpenPackPtr pack =
            info.mode == &level.mode() && info.levelCount <= maxPackSize ? library.open(info.id) : nullptr;
        if (const std::optional<int> index = pack ? pack->indexOf(level.id()) : std::nullopt)
            return {pack, *index};
    }
    return {};
}

void styleClassTable(QTableView& table)
{
    constexpr int rowHeight = 52;
    table.setSelectionMode(QTableView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table.setCornerButtonEnabled(false);
    table.setMinimumSize(880, 400);
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.horizontalHeader()->setResizeContentsPrecision(50);
}

} // namespace

ResultsDialog::ResultsDialog(QWidget* parent, const Services& services, const QString& path)
    : QDialog(parent),
      m_services(services),
      m_remark(makeParagraph(TextRole::Small, tr("Playing the games again\u2026"))),
      m_table(new QTableView),
      m_export(makeButton(ButtonRole::Normal, tr("Export as CSV\u2026"))),
      m_review(makeButton(ButtonRole::Normal, tr("Review"))),
      m_watch(makeButton(ButtonRole::Primary, tr("Watch")))
{
    QVBoxLayout* const column = setUpDialog(*this, tr("Results"));
    m_table->setAccessibleName(tr("Results"));
    styleClassTable(*m_table);
    QPushButton* const close = makeButton(ButtonRole::Normal, tr("Close"));
    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(m_export);
    buttons->addStretch();
    for (QPushButton* const button : {close, m_review, m_watch})
        buttons->addWidget(button);
    column->addWidget(m_remark);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    m_watch->setDefault(true);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &ResultsDialog::exportCsv);
    connect(m_review, &QPushButton::clicked, this, &ResultsDialog::reviewChosen);
    connect(m_watch, &QPushButton::clicked, this, &ResultsDialog::watchChosen);
    connect(m_table, &QTableView::doubleClicked, m_watch, &QPushButton::click);
    resize(parent->size() * 0.9);
    refreshButtons();
    read(path);
}

void ResultsDialog::read(const QString& path)
{
    m_job.start(std::chrono::hours(1), [this, path](const Budget& budget) -> Job::Delivery {
        return [this, results = readResults(path, budget.isCancelled)] {
            if (m_services.notices.check(results))
                showResults(*results);
            else
                reject();
        };
    });
}

void ResultsDialog::showResults(Results results)
{
    m_results = std::move(results);
    std::map<LevelId, PackLevel> places;
    useKnownLevels(m_results, [&](const Level& level) {
        const auto [entry, isNew] = places.try_emplace(level.id());
        if (isNew)
            entry->second = findInLibrary(m_services.profile.library(), level);
        const auto& [pack, index] = entry->second;
        return pack ? pack->level(index).value_or(nullptr) : nullptr;
    });
    QString remark =
        tr("Each result comes from playing the moves again. Names and help are what the files claim.");
    if (!m_results.refused.empty())
        remark += '\n' + tr("%n game(s) or file(s) left out. The first: %1", nullptr,
                            static_cast<int>(m_results.refused.size()))
                             .arg(errorText(m_results.refused.front()));
    setPlainText(*m_remark, remark);

    m_model = new ClassModel(m_results.outcomes, places, this);
    m_table->setModel(m_model);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ResultsDialog::refreshButtons);
    connect(m_model, &ClassModel::dataChanged, this, &ResultsDialog::refreshButtons);
    m_table->setCurrentIndex(m_model->index(0, ClassModel::totalColumns));
    m_table->setFocus();
    searchLevel(0);
}

void ResultsDialog::searchLevel(int level)
{
    if (level >= m_model->levelCount())
        return;
    const std::vector<PlayerResult> results = m_model->resultsOf(level);
    m_job.start(timePerPupil * results.size(), [this, level, results](const Budget& budget) -> Job::Delivery {
        return [this, level, stumble = findStumble(results, budget)] {
            m_model->setStumble(level, stumble);
            searchLevel(level + 1);
        };
    });
}

void ResultsDialog::refreshButtons()
{
    const Way* const game = m_model != nullptr ? m_model->gameAt(m_table->currentIndex()) : nullptr;
    m_export->setEnabled(m_model != nullptr);
    m_watch->setEnabled(game != nullptr);
    m_review->setEnabled(game != nullptr &&
                         canReview(*game->record.level, game->record.variant, game->record.moves));
}

void ResultsDialog::watchChosen()
{
    hide();
    emit watchAsked(*m_model->gameAt(m_table->currentIndex()));
}

void ResultsDialog::reviewChosen()
{
    hide();
    const QModelIndex cell = m_table->currentIndex();
    emit reviewAsked({*m_model->gameAt(cell), ReviewSubject::Whose::Other, m_model->placeAt(cell)});
}

void ResultsDialog::exportCsv()
{
    askToSave(this, m_services.profile.settings(), tr("Export the Results"), "results", {".csv"},
              [this](const QString& path) {
                  if (m_services.notices.check(writeBytes(path, writeCsv(m_results.outcomes))))
                      m_services.notices.tellSaved(path);
              });
}

} // namespace tercet
