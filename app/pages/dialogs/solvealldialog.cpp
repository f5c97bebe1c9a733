#include "app/pages/dialogs/solvealldialog.h"

#include "app/play/resulttext.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

#include <QBoxLayout>
#include <QListWidget>

namespace tercet {

SolveAllDialog::SolveAllDialog(QWidget* parent, const Services& services, Solutions solutions,
                               OpenPackPtr pack)
    : ListDialog(parent, tr("Solve %1").arg(pack->info().title),
                 tr("Each level without a win gets ten seconds.")),
      m_services(services),
      m_solutions(solutions),
      m_pack(std::move(pack)),
      m_progress(makeLabel(TextRole::Muted))
{
    auto* const header = new QHBoxLayout;
    header->addWidget(m_progress);
    addHeader(header);
    connect(&m_job, &Job::progressed, this, &SolveAllDialog::showProgress);
    connect(this, &QDialog::finished, &m_job, &Job::cancel);
    connect(&m_job, &Job::stopped, this,
            [this] { report(m_pack->level(m_index).value(), tr("The search stopped early.")); });
    solveNext();
}

void SolveAllDialog::solveNext()
{
    const auto needsWin = [this] {
        const Result<LevelPtr> level = m_pack->level(m_index);
        return level && !m_services.profile.progress().withTwins(**level).known;
    };
    // A long row of solved levels is passed a part at a time, so that the window stays alive.
    for (int passed = 0; ++m_index < m_pack->size() && !needsWin();) {
        if (++passed == 200) {
            QTimer::singleShot(0, this, [this] { isVisible() ? solveNext() : void(); });
            return;
        }
    }
    if (m_index < m_pack->size()) {
        m_job.start(
            std::chrono::seconds(10),
            [this, level = m_pack->level(m_index).value()](const Budget& budget) -> Job::Delivery {
                const Answer answer = solversFor(level->mode()).solver->solve(level, defaultSeed, budget);
                const Replayed replayed = replay({level, Variant::plain, defaultSeed, answer.moves});
                if (!replayed.wins()) {
                    return [this, level, proved = answer.verdict == Answer::Verdict::Unsolvable] {
                        report(level,
                               proved ? tr("It cannot be solved.") : tr("No solution was found in time."));
                    };
                }
                return [this, record = replayed.record, counters = replayed.game->counters()] {
                    m_solutions.keepSolversWin(record, titleOf({m_pack, m_index}, *record.level),
                                               tr("The solver's"));
                    ++m_solved;
                    report(record.level,
                           tr("Solved: %1").arg(countersText(counters, record.level->mode().measure())));
                };
            });
    }
    showProgress();
}

void SolveAllDialog::report(const LevelPtr& level, const QString& result)
{
    ++m_tried;
    addItem({titleOf({m_pack, m_index}, *level).shown(), result});
    list().scrollToBottom();
    solveNext();
}

void SolveAllDialog::showProgress()
{
    const QString tally = tr("%1 of %2 solved.").arg(numberText(m_solved), numberText(m_tried));
    m_progress->setText(m_index < m_pack->size()
                            ? tr("Level %1 of %2, %3 positions. %4")
                                  .arg(numberText(m_index + 1), numberText(m_pack->size()),
                                       numberText(m_job.positions()), tally)
                            : tr("Done. %1 Each solution is under its level's Replays.").arg(tally));
}

} // namespace tercet
