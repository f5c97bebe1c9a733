#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QCoreApplication>

class QWidget;

namespace tercet {

struct Way;

/// Writes games and packs to files and to the clipboard.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    explicit Exporter(const Services& services) : m_services(services) {}

    /// These three ask for a file name first.
    void exportGame(QWidget* parent, const Way& way, const QString& title) const;
    void exportPack(QWidget* parent, const OpenPackPtr& pack) const;
    /// A pack from the editor, as it is, with one of `endings`. `title` is the dialog's.
    void exportDraft(QWidget* parent, const Pack& pack, const std::vector<std::string>& endings,
                     const QString& title) const;

    /// Asks for the player's name too, and whether the games of `pack` are enough. That may be null.
    void handIn(QWidget* parent, const OpenPackPtr& pack) const;

    /// The pack with the player's solutions added, in the format of the name's ending.
    void writePack(const OpenPack& pack, const QString& path) const;

    /// The level in its mode's usual format, with the moves if there are any.
    void copyLevel(const Record& record) const;
    void copyMoves(const Record& record) const;
    void copyReplay(const Way& way) const;

private:
    void writeFile(const Pack& pack, const QString& path) const;

    Services m_services;
};

} // namespace tercet
