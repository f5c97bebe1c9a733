#pragma once

#include "core/sokoban/screenshot/role.h"

#include <QComboBox>

namespace tercet::sokoban::screenshot {

/// A choice of what a tile is.
class RoleBox : public QComboBox {
    Q_OBJECT

public:
    RoleBox();

    [[nodiscard]] Role role() const { return allRoles[currentIndex()]; }
    void setRole(Role role) { setCurrentIndex(indexOf(role)); }

signals:
    void focused();

protected:
    void focusInEvent(QFocusEvent* event) override;
    /// The wheel scrolls the list that it is in.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace tercet::sokoban::screenshot
