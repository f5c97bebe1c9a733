#pragma once

#include "app/session/job.h"

#include <QCoreApplication>

namespace tercet::test {

/// While it exists, no job gets its answer. To the window a search then lasts, however quick the solver is.
class AnswerBlocker : public QObject {
public:
    AnswerBlocker() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        return event->type() == QEvent::MetaCall && qobject_cast<Job*>(watched) != nullptr;
    }
};

} // namespace tercet::test
