#pragma once

#include "app/pages/services.h"

#include <QWidget>

namespace tercet {

class Session;

/// A journey's map.
class MapPage : public QWidget {
    Q_OBJECT

public:
    MapPage(const Services& services, Session& session);

private:
    Services m_services;
    Session* m_session;
};

} // namespace tercet
