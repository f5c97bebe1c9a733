#pragma once

#include "app/session/job.h"

#include <QDate>

namespace tercet {

class Mode;
class ModeUi;
class ModeUis;
class Session;

/// The modes that have a daily puzzle, in the order of the menus.
[[nodiscard]] std::vector<const ModeUi*> modesWithDailies(const ModeUis& modes);

/// Generates a daily puzzle off the window's thread, and has the session play it.
class DailyStarter : public QObject {
    Q_OBJECT

public:
    explicit DailyStarter(Session& session);

    /// It takes the place of a puzzle that is being made. A day that has not come yet is ignored.
    void start(const Mode& mode, QDate day);
    /// For a page that is being left, so that no game opens over the next one.
    void cancel();

    /// Whose puzzle is being made; null if none is.
    [[nodiscard]] const Mode* pendingMode() const { return m_pendingMode; }

signals:
    /// `pendingMode` has changed.
    void changed();

private:
    void setPendingMode(const Mode* mode);

    Session* m_session;
    const Mode* m_pendingMode = nullptr;
    Job m_job;
};

} // namespace tercet
