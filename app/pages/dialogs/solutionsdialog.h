#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/session/job.h"
#include "app/storage/scoreentry.h"
#include "core/game/search.h"

namespace tercet {

class Session;
struct Way;

/// The player's wins of the level that is open, and the games imported for it.
class SolutionsDialog : public ListDialog {
    Q_OBJECT

public:
    SolutionsDialog(QWidget* parent, const Services& services, Session& session);

private:
    [[nodiscard]] Item itemOf(const ScoreEntry& entry) const;
    [[nodiscard]] std::function<void(int)>
    withRecord(const std::function<void(const ScoreEntry&, const Way&)>& use);
    void addOptimiserRow();
    void optimise(const ScoreEntry& entry, const Record& win, Metric metric);
    void refresh();

    Services m_services;
    Session* m_session;
    Job m_job;
    QLabel* m_status = nullptr;
    std::vector<ScoreEntry> m_entries;
};

} // namespace tercet
