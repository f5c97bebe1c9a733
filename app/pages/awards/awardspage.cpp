#include "app/pages/awards/awardspage.h"

namespace tercet {

AwardsPage::AwardsPage(const Services& services, Session& session) : m_services(services), m_session(&session)
{
}

} // namespace tercet
