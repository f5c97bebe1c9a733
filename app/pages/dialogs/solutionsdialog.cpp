#include "app/pages/dialogs/solutionsdialog.h"

#include "app/files/languages.h"
#include "app/files/qttext.h"
#include "app/pages/exporter.h"
#include "app/play/resulttext.h"
#include "app/session/session.h"
#include "app/session/titles.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "core/catalog/modes.h"

#include <QBoxLayout>
#include <QListWidget>

namespace tercet {
namespace {

constexpr Phrase optimisedForMoves = phrase("tercet::SolutionsDialog", "Optimised for moves");

QString nameOf(const ScoreEntry& entry)
{
    if (!entry.name.isEmpty()) {
        // The names that Tercet gives follow the language.
        std::vector<Phrase> given{phrase("tercet::Session", "The solver's"),
                                  phrase("tercet::Importer", "Pasted"), optimisedForMoves,
                                  entry.measure->optimised};
        for (const Mode* const mode : allModes()) {
            for (const Variant variant : mode->variants())
                given.push_back(variant.traits().plainWinName);
        }
        return retranslated(entry.name, given);
    }
    if (entry.variant.traits().listedEnding)
        return outcomeText(entry.status, entry.variant);
    return entry.status == Status::Won ? SolutionsDialog::tr("Solution") : SolutionsDialog::tr("Saved game");
}

} // namespace

SolutionsDialog::SolutionsDialog(QWidget* parent, const Services& services, Session& session)
    : ListDialog(parent, tr("Replays of %1").arg(session.title().shown()),
                 tr("Each win of this level will be kept here.")),
      m_services(services),
      m_session(&session)
{
    addButton(tr("Delete"), [this](int row) {
        const ScoreEntry& entry = m_entries[row];
        const QString question = entry.origin == ScoreEntry::Origin::Played
                                     ? tr("Take \"%1\" off this list? It stays among your scores.")
                                     : tr("Delete \"%1\"?");
        confirm(this, question.arg(nameOf(entry)), tr("Delete"),
                [this, entry] { m_session->solutions().remove(entry); });
    });
    addButton(tr("Rename\u2026"), [this](int row) {
        askForName(this, tr("Rename"), nameOf(m_entries[row]),
                   [this, entry = m_entries[row]](const QString& name) {
                       m_session->solutions().rename(entry, name);
                   });
    });
    addButton(tr("Copy moves"), withRecord([this](const ScoreEntry& /*entry*/, const Way& way) {
                  Exporter(m_services).copyMoves(way.record);
              }));
    addButton(tr("Export\u2026"), withRecord([this](const ScoreEntry& entry, const Way& way) {
                  Exporter(m_services).exportGame(this, way, entry.title);
              }));
    QPushButton* const open =
        addButton(tr("Watch"), withRecord([this](const ScoreEntry& entry, const Way& way) {
                      accept();
                      entry.status == Status::Playing
                          ? m_session->adopt({MoveSource::ImportedSave, way.record, entry.cursor, entry.help})
                          : m_session->watch(way);
                  }),
                  true);

    connect(&list(), &QListWidget::currentRowChanged, this, [this, open](int row) {
        open->setText(row >= 0 && row < std::ssize(m_entries) && m_entries[row].status == Status::Playing
                          ? tr("Resume")
                          : tr("Watch"));
    });
    connect(&services.profile, &Profile::progressChanged, this, &SolutionsDialog::refresh);
    if (solversFor(session.attempt()->level().mode()).optimiser != nullptr)
        addOptimiserRow();
    refresh();
}

void SolutionsDialog::addOptimiserRow()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(8);
    m_status = makeParagraph(TextRole::Small, tr("The optimiser can shorten a solution."));
    row->addWidget(m_status, 1);
    connect(this, &QDialog::finished, &m_job, &Job::cancel);
    connect(&m_job, &Job::stopped, this, [this] { m_status->setText(tr("The search stopped early.")); });
    for (const auto& [text, metric] :
         {std::pair{translated(m_session->attempt()->level().mode().measure().optimise), Metric::Measure},
          {tr("Fewer moves"), Metric::Moves}}) {
        row->addWidget(
            addButton(text, withRecord([this, wanted = metric](const ScoreEntry& entry, const Way& way) {
                          if (entry.status == Status::Won)
                              optimise(entry, way.record, wanted);
                          else
                              m_status->setText(tr("Only a solution can be shortened."));
                      })));
    }
    addHeader(row);
}

void SolutionsDialog::optimise(const ScoreEntry& entry, const Record& win, Metric metric)
{
    m_status->setText(tr("Searching for up to ten seconds\u2026"));
    m_job.start(std::chrono::seconds(10), [this, entry, win, metric](const Budget& budget) -> Job::Delivery {
        const Optimised found =
            solversFor(win.level->mode()).optimiser->optimise(win.level, win.moves, metric, budget);
        const Replayed replayed = replay({win.level, win.variant, win.seed, found.moves});
        const Counters counters = replayed.wins() ? replayed.game->counters() : entry.counters;
        return [this, entry, metric, counters, record = replayed.record, optimal = found.isOptimal] {
            if (counters == entry.counters) {
                m_status->setText(optimal ? tr("That is the best possible.")
                                          : tr("No shorter solution was found."));
                return;
            }
            const QString name =
                translated(metric == Metric::Measure ? entry.measure->optimised : optimisedForMoves);
            m_session->solutions().keepSolversWin(record, {.pack = entry.packTitle, .title = entry.title},
                                                  name);
            m_status->setText(
                optimal
                    ? tr("Down to %1. That is the best possible.").arg(countersText(counters, *entry.measure))
                    : tr("Down to %1.").arg(countersText(counters, *entry.measure)));
        };
    });
}

std::function<void(int)>
SolutionsDialog::withRecord(const std::function<void(const ScoreEntry&, const Way&)>& use)
{
    return [this, use](int row) {
        const ScoreEntry entry = m_entries[row];
        if (const std::optional<Way> way = m_session->solutions().replayOf(entry))
            use(entry, *way);
    };
}

ListDialog::Item SolutionsDialog::itemOf(const ScoreEntry& entry) const
{
    QStringList facts{countersText(entry.counters, *entry.measure)};
    if (const std::optional<Best> best = m_services.profile.progress().of(entry.level, entry.variant).known;
        best && entry.status == Status::Won) {
        if (entry.counters == best->byMeasure)
            facts.append(translated(entry.measure->best));
        if (entry.counters == best->byMoves)
            facts.append(tr("fewest moves"));
    }
    if (entry.status == Status::Playing)
        facts.append(tr("unfinished"));
    facts.append(entry.origin == ScoreEntry::Origin::Imported
                     ? tr("imported")
                     : entry.date.toLocalTime().toString("yyyy-MM-dd HH:mm"));
    if (!entry.help.empty())
        facts.append(tr("helped by %1").arg(helpText(entry.help)));
    return {nameOf(entry), facts.join(QStringLiteral(" \u00b7 "))};
}

void SolutionsDialog::refresh()
{
    const Attempt& attempt = *m_session->attempt();
    m_entries = m_session->solutions().of(attempt.level(), attempt.history().variant());
    retitle(m_entries, m_services.profile.library());
    std::vector<Item> items;
    items.reserve(m_entries.size());
    for (const ScoreEntry& entry : m_entries)
        items.push_back(itemOf(entry));
    setItems(items);
}

} // namespace tercet
