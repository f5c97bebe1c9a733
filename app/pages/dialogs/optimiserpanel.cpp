#include "app/pages/dialogs/optimiserpanel.h"

#include "app/files/qttext.h"
#include "app/pages/dialogs/optimiserbar.h"
#include "app/play/resulttext.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/widgets.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace tercet {

OptimiserPanel::OptimiserPanel(Profile& profile, Solutions solutions, LevelPtr level, LevelTitle title)
    : m_solutions(solutions),
      m_level(std::move(level)),
      m_title(std::move(title)),
      m_job(profile, solutions),
      m_bar(new OptimiserBar(m_level->mode().measure(), tr("The optimiser can shorten a solution."))),
      m_usesAll(new QCheckBox(tr("Start from all solutions"))),
      m_hasRange(new QCheckBox(tr("Only from move"))),
      m_first(new NumberBox(1, 1, tr("First move"))),
      m_last(new NumberBox(1, 1, tr("Last move")))
{
    m_usesAll->setChecked(true);
    setPlainToolTip(*m_usesAll, tr("Otherwise the optimiser sees only the chosen one."));
    setPlainToolTip(*m_hasRange, tr("The rest of the chosen solution stays as it is."));
    auto* const options = new QWidget;
    options->setProperty("role", "form");
    auto* const row = new QHBoxLayout(options);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(m_usesAll);
    row->addSpacing(16);
    row->addWidget(m_hasRange);
    row->addWidget(m_first);
    row->addWidget(makeLabel(TextRole::Muted, tr("to move")));
    row->addWidget(m_last);
    row->addStretch();
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addWidget(m_bar);
    column->addWidget(options);

    connect(m_hasRange, &QCheckBox::toggled, this, &OptimiserPanel::enableOptions);
    connect(m_bar, &OptimiserBar::started, this, &OptimiserPanel::start);
    connect(m_bar, &OptimiserBar::stopped, this, &OptimiserPanel::stop);
    connect(&m_job, &OptimiserJob::progressed, this, &OptimiserPanel::showStanding);
    connect(&m_job, &OptimiserJob::improved, this, &OptimiserPanel::improved);
    connect(&m_job, &OptimiserJob::finished, this, &OptimiserPanel::finish);
    connect(&m_job, &OptimiserJob::stopped, this, &OptimiserPanel::finish);
    enableOptions();
}

void OptimiserPanel::setChosen(const std::optional<ScoreEntry>& entry)
{
    m_chosen = entry;
    if (!entry)
        return;
    // A range that reached to the end still does.
    const bool reachesEnd = m_last->value() == m_last->maximum();
    for (NumberBox* const box : {m_first, m_last})
        box->setMaximum(std::max(1, entry->counters.moves));
    if (reachesEnd)
        m_last->setValue(m_last->maximum());
}

void OptimiserPanel::stop()
{
    if (!m_job.isRunning())
        return;
    m_job.stop();
    finish();
}

void OptimiserPanel::start(Metric metric)
{
    OptimiserJob::Request request{m_level, m_title, metric};
    const auto isWin = [](const ScoreEntry& entry) { return entry.status == Status::Won; };
    const bool hasChosenWin = m_chosen && isWin(*m_chosen);
    if (hasChosenWin)
        request.wins.push_back(*m_chosen);
    if (m_usesAll->isChecked()) {
        std::ranges::copy_if(
            m_solutions.of(*m_level, Variant::plain), std::back_inserter(request.wins),
            [&](const ScoreEntry& entry) { return isWin(entry) && !(m_chosen && entry.id == m_chosen->id); });
    }
    if (request.wins.empty() || (m_hasRange->isChecked() && !hasChosenWin)) {
        m_bar->setStatus(tr("Only a solution can be shortened."));
        return;
    }
    if (m_hasRange->isChecked()) {
        for (NumberBox* const box : {m_first, m_last})
            box->interpretText();
        const auto [first, last] = std::minmax({m_first->number(), m_last->number()});
        request.range = {static_cast<int>(first) - 1, static_cast<int>(last)};
    }
    m_job.beginRun();
    m_job.start(std::move(request));
    m_bar->setRunning(true);
    enableOptions();
    showStanding();
}

void OptimiserPanel::finish()
{
    m_bar->setRunning(false);
    enableOptions();
    showStanding();
    if (const QString id = m_job.standing().id; !id.isEmpty())
        emit found(id);
}

void OptimiserPanel::showStanding()
{
    const OptimiserJob::Standing& standing = m_job.standing();
    const Measure& measure = m_level->mode().measure();
    const bool isWhole = !m_job.request().range;
    QStringList sentences;
    if (m_job.isRunning())
        sentences.append(tr("Searching, %1.").arg(clockText(m_job.elapsed())));
    if (standing.now != standing.before)
        sentences.append(tr("Down to %1.").arg(countersText(standing.now, measure)));
    else if (m_job.isRunning())
        sentences.append(tr("To beat: %1.").arg(countersText(standing.now, measure)));
    else
        sentences.append(tr("No shorter solution was found."));

    if (standing.ending == Optimised::Ending::Proved)
        sentences.append(isWhole ? tr("That is the best possible.")
                                 : tr("That is the best possible for these moves."));
    else if (standing.isOptimal && isWhole)
        sentences.append(tr("Proved: %1.").arg(translated(measure.best)));
    if (standing.ending == Optimised::Ending::Exhausted)
        sentences.append(tr("The optimiser has nothing left to try."));
    m_bar->setStatus(sentences.join(' '));
}

void OptimiserPanel::enableOptions()
{
    m_usesAll->setEnabled(!m_job.isRunning());
    m_hasRange->setEnabled(!m_job.isRunning());
    for (NumberBox* const box : {m_first, m_last})
        box->setEnabled(!m_job.isRunning() && m_hasRange->isChecked());
}

} // namespace tercet
