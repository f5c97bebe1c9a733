#include "app/pages/map/mappage.h"

namespace tercet {

MapPage::MapPage(const Services& services, Session& session) : m_services(services), m_session(&session) {}

} // namespace tercet
