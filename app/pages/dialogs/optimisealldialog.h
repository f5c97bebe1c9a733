#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/session/optimiserjob.h"

class QProgressBar;

namespace tercet {

class OptimiserBar;

/// Has the optimiser go through the levels of a pack that have a win, again and again and each time for
/// longer, until it is stopped or has nothing left to do. Closing it stops the work, and loses none that is
/// done.
class OptimiseAllDialog : public ListDialog {
    Q_OBJECT

public:
    OptimiseAllDialog(QWidget* parent, const Services& services, Solutions solutions, OpenPackPtr pack);

private:
    /// A level that has its row in the list.
    struct Listed {
        int row = 0;
        Counters first;
        bool isImproved = false;
    };

    void start(Metric metric);
    void stop();
    /// Starts on the next level of the round, or begins the next round.
    void takeNext();
    void finishLevel();
    /// Enters how the present level stands in its row and in the totals.
    void showLevel();
    void showProgress();
    void end(const QString& status);

    Solutions m_solutions;
    OpenPackPtr m_pack;
    OptimiserJob m_job;
    /// Lets the window have its turn between two levels.
    QTimer m_next;
    OptimiserBar* m_bar;
    QProgressBar* m_progress;
    QLabel* m_totals;

    Metric m_metric = Metric::Measure;
    /// From 1.
    int m_round = 0;
    /// The indices of the levels of this round and of the next, and the place in this one.
    std::vector<int> m_levels;
    std::vector<int> m_unfinished;
    int m_place = -1;
    std::map<int, Listed> m_listed;
    int m_improved = 0;
    /// What has been saved in all, and the counters of the present level when that was last added to.
    Score m_movesSaved = 0;
    Score m_measureSaved = 0;
    std::optional<Counters> m_counted;
};

} // namespace tercet
