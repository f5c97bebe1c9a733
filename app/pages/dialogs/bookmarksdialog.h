#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"

namespace tercet {

class Attempt;

/// The named positions of the level that is being played.
class BookmarksDialog : public ListDialog {
    Q_OBJECT

public:
    BookmarksDialog(QWidget* parent, const Services& services, Attempt& attempt);

    /// Asks for a name, and marks the present position.
    static void addBookmark(QWidget* parent, Attempt& attempt);

private:
    void refresh();

    Services m_services;
    Attempt* m_attempt;
};

} // namespace tercet
