#pragma once

#include "app/session/job.h"

namespace tercet {

class Profile;

struct ExportSummary {
    /// The new folder. It is not made if there is nothing to write.
    QString folder;
    int files = 0;
    /// Those with a solution.
    int levels = 0;
    Warnings problems;
};

/// Writes every pack of the library in which anything is solved, with the best solutions, in its mode's usual
/// format. The files stand in a new folder, as the packs do in the tree. Deleting it cancels it.
class SolutionExport : public QObject {
    Q_OBJECT

public:
    /// The new folder is made in `parentFolder`.
    SolutionExport(Profile& profile, const QString& parentFolder, QObject* parent);

signals:
    void progressed(double fraction);
    void finished(const tercet::ExportSummary& summary);
    /// It has failed, or the player has stopped all jobs.
    void stopped();

private:
    Job m_job;
};

} // namespace tercet
