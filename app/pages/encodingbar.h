#pragma once

#include "app/storage/openpack.h"

#include <QWidget>

class QLabel;

namespace tercet {

class Library;

/// A line on a pack's page that names the text encoding in use, and leads to a choice of the others.
class EncodingBar : public QWidget {
    Q_OBJECT

public:
    explicit EncodingBar(Library& library);

    /// `pack` is null if it cannot be read, which another encoding may cure. The bar hides itself for a pack
    /// that did not come from a file of the player's.
    void showPack(const PackInfo& info, const OpenPackPtr& pack);

signals:
    /// The player wants the pack read again with these options.
    void optionsChosen(const tercet::ReadOptions& options);

private:
    void openChooser();

    Library* m_library;
    PackInfo m_info;
    QLabel* m_label;
};

} // namespace tercet
