#pragma once

#include "app/editor/document.h"
#include "app/session/job.h"

namespace tercet {

/// "Prove all": has the solver try each unproved level of a document in turn, and stores the wins.
class PackProver : public QObject {
    Q_OBJECT

public:
    explicit PackProver(EditorDocument& document);

    void start() { proveFrom(0); }
    void stop();
    [[nodiscard]] bool isRunning() const { return m_job.isRunning() || m_pause.isActive(); }
    /// What it is doing, or how it has ended. Empty before the first start, and once the pack is edited.
    [[nodiscard]] const QString& status() const { return m_status; }

signals:
    void changed();

private:
    void proveFrom(int first);
    void setStatus(const QString& status);

    EditorDocument* m_document;
    Job m_job;
    /// Lets the window breathe between runs of levels that need no search.
    QTimer m_pause;
    int m_next = 0;
    QString m_status;
};

} // namespace tercet
