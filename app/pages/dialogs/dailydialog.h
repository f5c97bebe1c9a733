#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/session/job.h"

#include <QDate>

namespace tercet {

class Mode;
class Session;

/// Today's puzzle of each mode, and the player's streaks.
class DailyDialog : public ListDialog {
    Q_OBJECT

public:
    /// `mode` is chosen at first, if there is one.
    DailyDialog(QWidget* parent, const Services& services, Session& session, const Mode* mode);

private:
    void play(const Mode& mode);

    Services m_services;
    Session* m_session;
    /// Those that have a generator, in the order of the list.
    std::vector<const Mode*> m_modes;
    QDate m_today = QDate::currentDate();
    QLabel* m_status;
    Job m_job;
};

} // namespace tercet
