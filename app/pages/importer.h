#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"

#include <QObject>

class QMimeData;

namespace tercet {

class Session;

/// Brings in files, folders and pasted text. Whatever fails is shown, and changes nothing.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(const Services& services, Session& session);

    /// Opens a pack on the level numbered `level`, from 1; 0 is its first playable level. Without
    /// one, a pack of several levels is shown in level select.
    void open(const QString& path, std::optional<int> level = std::nullopt);
    /// Files or text, from the clipboard or a drop.
    void open(const QMimeData& data);
    [[nodiscard]] static bool canOpen(const QMimeData& data);

signals:
    void packAdded(const QString& id);
    void replaysFound(const QString& folder);

private:
    void accept(Source source, std::optional<int> level);
    /// Returns whether the text was nothing but moves for the level that is open.
    bool playMoves(const std::string& text, const QString& name);
    void importGames(const OpenPack& pack, Warnings& warnings);

    Services m_services;
    Session* m_session;
};

} // namespace tercet
