#pragma once

#include "app/pages/services.h"

#include <QWidget>

namespace tercet {

class Session;

/// Achievements and statistics.
class AwardsPage : public QWidget {
    Q_OBJECT

public:
    AwardsPage(const Services& services, Session& session);

private:
    Services m_services;
    Session* m_session;
};

} // namespace tercet
