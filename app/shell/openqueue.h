#pragma once

#include "app/session/openrequest.h"

#include <QObject>
#include <QPointer>

#include <deque>

namespace tercet {

class MainWindow;

/// Opens the files that come from outside while the game runs: from a second copy of the program on Windows,
/// and as a QFileOpenEvent on macOS. They wait while a dialog is open, so that nothing changes under it.
class OpenQueue : public QObject {
public:
    OpenQueue();

    /// Requests wait until there is a window.
    void serve(MainWindow& window);
    /// Also brings the window to the front.
    void add(const OpenRequest& request);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openWaitingSoon();

    QPointer<MainWindow> m_window;
    std::deque<OpenRequest> m_waiting;
};

} // namespace tercet
