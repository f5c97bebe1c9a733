#pragma once

#include "app/session/openrequest.h"
#include "app/storage/openpack.h"

#include <QObject>

class QMimeData;

namespace tercet {

class Notices;
class Profile;
class Session;

/// Brings in files, folders and pasted text. Whatever fails goes to the notices, and changes nothing.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Profile& profile, Notices& notices, Session& session);

    /// Opens a pack on the level numbered `level`, from 1; 0 is its first playable level. Without
    /// one, a pack of several levels is shown in level select.
    void open(const QString& path, std::optional<int> level = std::nullopt, const ReadOptions& options = {});
    void open(const OpenRequest& request);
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

    Profile* m_profile;
    Notices* m_notices;
    Session* m_session;
};

} // namespace tercet
