#pragma once

#include "app/pages/services.h"

#include <QWidget>

namespace tercet {

class Session;

/// The calendar of daily puzzles.
class CalendarPage : public QWidget {
    Q_OBJECT

public:
    CalendarPage(const Services& services, Session& session);

private:
    Services m_services;
    Session* m_session;
};

} // namespace tercet
