#pragma once

#include "app/session/bulk/packfinder.h"
#include "app/session/openrequest.h"

#include <QObject>

class QMimeData;

namespace tercet {

class BulkImport;
struct ImportSummary;
class Notices;
class Profile;
class Session;

/// Boards in symbols that Tercet does not know, while the player says what those stand for.
struct UnknownSymbols {
    Error cause;
    QByteArray bytes;
    /// For messages.
    QString name;
    ReadOptions options;
    /// Opens it with the options that the player has chosen.
    std::function<void(const ReadOptions&)> open;
};

/// Brings in files, folders, archives and pasted text. Whatever fails goes to the notices, and changes
/// nothing.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Profile& profile, Notices& notices, Session& session);

    /// Opens a pack on the level numbered `level`, from 1; 0 is its first playable level. Without
    /// one, a pack of several levels is shown in level select.
    void open(const QString& path, std::optional<int> level = std::nullopt, const ReadOptions& options = {});
    /// Many files, or any folder or archive, are read in the background, after those that are being read.
    void open(const ImportRequest& request);
    void open(const OpenRequest& request);
    /// Files, text or a picture, from the clipboard or a drop.
    void open(const QMimeData& data);
    [[nodiscard]] static bool canOpen(const QMimeData& data);
    /// Whatever a message holds: levels, moves or both, or a replay.
    void paste(const QString& text, const ReadOptions& options = {});

    /// Pictures need the window. `opener` is given each paste and drop first, and each file that holds no
    /// levels. It returns whether that was a picture.
    void setPictureOpener(std::function<bool(const QMimeData&)> opener) { m_openPicture = std::move(opener); }

    [[nodiscard]] bool isBusy() const { return m_import != nullptr; }
    /// Stops reading in the background without a word. What has come in stays.
    void abandon();

signals:
    /// `level` is the index of the first that is new.
    void packAdded(const QString& id, int level);
    void replaysFound(const QString& folder);
    void legendNeeded(const tercet::UnknownSymbols& file);
    void importStarted(tercet::BulkImport& import);
    /// Of an import that has more to tell than a notice can.
    void summaryReady(const tercet::ImportSummary& summary);

private:
    void accept(Source source, std::optional<int> level);
    void watch(const Source& source, const QString& name);
    void startNextImport();
    void conclude(const ImportSummary& summary);

    Profile* m_profile;
    Notices* m_notices;
    Session* m_session;
    std::function<bool(const QMimeData&)> m_openPicture;
    /// A child of this object.
    BulkImport* m_import = nullptr;
    QList<ImportRequest> m_waiting;
};

} // namespace tercet
