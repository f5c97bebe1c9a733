#pragma once

#include "core/game/counters.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tercet {

/// A line on what the optimiser does, and the buttons that start it for each metric or stop it.
class OptimiserBar : public QWidget {
    Q_OBJECT

public:
    OptimiserBar(const Measure& measure, const QString& status);

    void setStatus(const QString& status);
    void setRunning(bool isRunning);

signals:
    void started(tercet::Metric metric);
    void stopped();

private:
    QLabel* m_status;
    QList<QPushButton*> m_starts;
    QPushButton* m_stop;
};

} // namespace tercet
