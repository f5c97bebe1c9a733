#include "app/pages/dialogs/resultsdialog.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/files/results.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/play/modeui.h"
#include "app/play/resulttext.h"
#include "app/session/notices.h"
#include "app/session/titles.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/table.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QTableWidget>
#include <ranges>

namespace tercet {
namespace {

struct ResultsText {
    Q_DECLARE_TR_FUNCTIONS(Results)
};

LevelPtr knownCopy(Library& library, const Level& level)
{
    // Looking through a huge collection would take seconds, and nobody hands one out.
    constexpr int maxPackSize = 2000;
    for (const PackInfo& info : library.packs() | std::views::reverse) {
        const OpenPackPtr pack =
            info.mode == &level.mode() && info.levelCount <= maxPackSize ? library.open(info.id) : nullptr;
        if (const std::optional<int> index = pack ? pack->indexOf(level.id()) : std::nullopt)
            return pack->level(*index).value_or(nullptr);
    }
    return nullptr;
}

QTableWidget* makeTable(const std::vector<PlayerResult>& outcomes)
{
    const QStringList headings{ResultsText::tr("Player"),    ResultsText::tr("Level"),
                               ResultsText::tr("Result"),    ResultsText::tr("Stars"),
                               ResultsText::tr("Best game"), ResultsText::tr("Help"),
                               ResultsText::tr("Games")};
    auto* const table =
        new QTableWidget(static_cast<int>(outcomes.size()), static_cast<int>(headings.size()));
    table->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < table->rowCount(); ++row) {
        const PlayerResult& outcome = outcomes[row];
        const QStringList cells{oneLine(outcome.player),
                                presentTitle(oneLine(outcome.title)) + ' ' + variantName(outcome.variant),
                                outcomeText(outcome.status, outcome.variant),
                                QString(outcome.stars.value_or(0), QChar(0x2605)),
                                countersText(outcome.counters, *outcome.measure),
                                helpText(outcome.help),
                                numberText(outcome.games)};
        for (int column = 0; column < cells.size(); ++column)
            table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
    styleTable(*table, 1);
    table->setAccessibleName(ResultsText::tr("Results"));
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->setMinimumSize(720, 360);
    table->selectRow(0);
    return table;
}

} // namespace

void showResults(QWidget* parent, const Services& services, const QString& folder,
                 const std::function<void(const QString&)>& watch)
{
    Result<Results> read =
        readResults(folder, [&](const Level& level) { return knownCopy(services.profile.library(), level); });
    if (!services.notices.check(read))
        return;
    const auto results = std::make_shared<const Results>(std::move(*read));
    QTableWidget* const table = makeTable(results->outcomes);

    QString remark = ResultsText::tr(
        "Each result comes from playing the moves again. Names and help are what the files claim.");
    if (!results->refused.empty())
        remark += '\n' + ResultsText::tr("%n file(s) left out. The first: %1", nullptr,
                                         static_cast<int>(results->refused.size()))
                             .arg(errorText(results->refused.front()));
    QPushButton* const save = makeButton(ButtonRole::Normal, ResultsText::tr("Export as CSV\u2026"));
    save->setAutoDefault(false);

    auto* const body = new QWidget;
    auto* const column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(makeParagraph(TextRole::Small, remark));
    column->addWidget(table, 1);
    QDialog* const dialog = openDialog(parent, ResultsText::tr("Results"), body, ResultsText::tr("Watch"));
    dialog->findChild<QHBoxLayout*>()->insertWidget(0, save);

    QObject::connect(table, &QTableView::activated, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, table,
                     [=] { watch(results->outcomes[std::max(0, table->currentRow())].path); });
    QObject::connect(save, &QPushButton::clicked, dialog, [=] {
        askToSave(dialog, services.profile.settings(), ResultsText::tr("Export the Results"), "results",
                  {".csv"}, [=](const QString& path) {
                      if (services.notices.check(writeBytes(path, writeCsv(results->outcomes))))
                          services.notices.tellSaved(path);
                  });
    });
}

} // namespace tercet
