#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/session/job.h"
#include "app/session/solutions.h"
#include "app/storage/openpack.h"

namespace tercet {

/// Has the solver try each level of a pack that has no win yet, and keeps its wins as imported
/// solutions. Closing it stops the work, and loses none that is done.
class SolveAllDialog : public ListDialog {
    Q_OBJECT

public:
    SolveAllDialog(QWidget* parent, const Services& services, Solutions solutions, OpenPackPtr pack);

private:
    void solveNext();
    void report(const LevelPtr& level, const QString& result);
    void showProgress();

    Services m_services;
    Solutions m_solutions;
    OpenPackPtr m_pack;
    Job m_job;
    QLabel* m_progress;
    /// The level being solved.
    int m_index = -1;
    int m_tried = 0;
    int m_solved = 0;
};

} // namespace tercet
