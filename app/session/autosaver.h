#pragma once

#include <QObject>
#include <QTimer>

namespace tercet {

class Attempt;
class Saves;

/// Saves an attempt shortly after each change, now and then for its clock, and when it goes.
class Autosaver : public QObject {
public:
    Autosaver(Attempt& attempt, Saves& saves);
    ~Autosaver() override;

    void flush();

private:
    Attempt* m_attempt;
    Saves* m_saves;
    QTimer m_delay;
    bool m_unsaved = false;
    std::chrono::milliseconds m_savedClock;
};

} // namespace tercet
