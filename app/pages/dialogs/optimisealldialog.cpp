#include "app/pages/dialogs/optimisealldialog.h"

#include "app/files/qttext.h"
#include "app/pages/dialogs/optimiserbar.h"
#include "app/play/resulttext.h"
#include "app/widgets/widgets.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>

#include <numeric>

namespace tercet {
namespace {

/// The time for each level in the first round, and how much more each round gives. Quicker growth repeats
/// less work, and leaves the last levels waiting longer.
constexpr std::chrono::seconds firstRoundTime{1};
constexpr int roundTimeGrowth = 4;

std::chrono::milliseconds timeInRound(int round)
{
    return round <= 1 ? std::chrono::milliseconds(firstRoundTime) : roundTimeGrowth * timeInRound(round - 1);
}

} // namespace

OptimiseAllDialog::OptimiseAllDialog(QWidget* parent, const Services& services, Solutions solutions,
                                     OpenPackPtr pack)
    : ListDialog(
          parent, tr("Optimise %1").arg(pack->info().title),
          tr("Each level with a solution gets a second, and four times as long in each further round.")),
      m_solutions(solutions),
      m_pack(std::move(pack)),
      m_job(services.profile, solutions),
      m_bar(new OptimiserBar(m_pack->info().mode->measure(), tr("The optimiser runs until you stop it."))),
      m_progress(new QProgressBar),
      m_totals(makeParagraph(TextRole::Section))
{
    m_progress->setAccessibleName(tr("This round"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_totals->hide();
    auto* const header = new QVBoxLayout;
    header->setSpacing(8);
    header->addWidget(m_bar);
    header->addWidget(m_progress);
    header->addWidget(m_totals);
    addHeader(header);

    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &OptimiseAllDialog::takeNext);
    connect(m_bar, &OptimiserBar::started, this, &OptimiseAllDialog::start);
    connect(m_bar, &OptimiserBar::stopped, this, &OptimiseAllDialog::stop);
    connect(this, &QDialog::finished, this, &OptimiseAllDialog::stop);
    connect(&m_job, &OptimiserJob::stopped, this, &OptimiseAllDialog::stop);
    connect(&m_job, &OptimiserJob::improved, this, &OptimiseAllDialog::showLevel);
    connect(&m_job, &OptimiserJob::finished, this, &OptimiseAllDialog::finishLevel);
}

void OptimiseAllDialog::start(Metric metric)
{
    m_metric = metric;
    m_round = 0;
    m_levels.clear();
    m_unfinished.resize(m_pack->size());
    std::iota(m_unfinished.begin(), m_unfinished.end(), 0);
    m_listed.clear();
    m_improved = 0;
    m_movesSaved = m_measureSaved = 0;
    setItems({});
    m_job.beginRun();
    m_bar->setRunning(true);
    m_progress->show();
    m_totals->hide();
    takeNext();
}

void OptimiseAllDialog::stop()
{
    m_next.stop();
    m_job.stop();
    end(tr("Stopped. Each shorter solution is under its level's Replays."));
}

void OptimiseAllDialog::takeNext()
{
    if (++m_place >= std::ssize(m_levels)) {
        m_levels = std::exchange(m_unfinished, {});
        m_place = 0;
        ++m_round;
    }
    if (m_levels.empty()) {
        end(m_listed.empty()
                ? tr("No level of this pack has a solution yet.")
                : tr("Done: nothing is left to try. Each shorter solution is under its level's Replays."));
        return;
    }
    showProgress();
    const int index = m_levels[m_place];
    const Result<LevelPtr> level = m_pack->level(index);
    std::vector<ScoreEntry> wins =
        level ? m_solutions.of(**level, Variant::plain) : std::vector<ScoreEntry>{};
    std::erase_if(wins, [](const ScoreEntry& entry) { return entry.status != Status::Won; });
    if (wins.empty()) {
        m_next.start(0);
        return;
    }
    m_job.start({*level, titleOf({m_pack, index}, **level), m_metric, std::move(wins), std::nullopt,
                 timeInRound(m_round)});
    m_counted.reset();
    showLevel();
    list().scrollToItem(list().item(m_listed[index].row));
}

void OptimiseAllDialog::finishLevel()
{
    showLevel();
    if (m_job.standing().ending == Optimised::Ending::Stopped)
        m_unfinished.push_back(m_levels[m_place]);
    m_next.start(0);
}

void OptimiseAllDialog::showLevel()
{
    const OptimiserJob::Standing& standing = m_job.standing();
    const Measure& measure = m_pack->info().mode->measure();
    const auto [found, isNew] =
        m_listed.try_emplace(m_levels[m_place], Listed{list().count(), standing.before});
    Listed& listed = found->second;
    if (standing.now != standing.before) {
        const Counters counted = std::exchange(m_counted, standing.now).value_or(standing.before);
        m_movesSaved += counted.moves - standing.now.moves;
        m_measureSaved += counted.measured - standing.now.measured;
        m_improved += std::exchange(listed.isImproved, true) ? 0 : 1;
    }

    const QString separator = QStringLiteral(" \u00b7 ");
    Item item{m_job.request().title.shown(), countersText(listed.first, measure)};
    if (standing.now != listed.first)
        item.detail += QStringLiteral(" \u2192 ") + countersText(standing.now, measure);
    if (standing.ending != Optimised::Ending::Stopped)
        item.detail += separator + (standing.ending == Optimised::Ending::Proved ? tr("the best possible")
                                                                                 : tr("nothing left to try"));
    isNew ? addItem(item) : setItemText(listed.row, item);

    const QStringList totals{tr("%n level(s) improved", nullptr, m_improved),
                             tr("Moves saved: %1").arg(numberText(m_movesSaved)),
                             tr("%1 saved: %2").arg(translated(measure.heading), numberText(m_measureSaved))};
    setPlainText(*m_totals, totals.join(separator));
    m_totals->show();
}

void OptimiseAllDialog::showProgress()
{
    m_progress->setRange(0, static_cast<int>(m_levels.size()));
    m_progress->setValue(m_place);
    m_bar->setStatus(tr("Round %1, up to %2 a level. Level %3 of %4.")
                         .arg(numberText(m_round), clockText(timeInRound(m_round)),
                              numberText(m_levels[m_place] + 1), numberText(m_pack->size())));
}

void OptimiseAllDialog::end(const QString& status)
{
    m_bar->setRunning(false);
    m_bar->setStatus(status);
    m_progress->hide();
}

} // namespace tercet
