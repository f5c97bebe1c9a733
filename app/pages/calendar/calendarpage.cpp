#include "app/pages/calendar/calendarpage.h"

namespace tercet {

CalendarPage::CalendarPage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session)
{
}

} // namespace tercet
