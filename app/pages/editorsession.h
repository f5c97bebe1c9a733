#pragma once

#include "app/pages/services.h"
#include "app/storage/openpack.h"
#include "app/storage/unsavedwork.h"

#include <QTimer>

#include <functional>

class QWidget;

namespace tercet {

struct DialogAction;
class EditorDocument;

/// Owns the pack that is being edited, and its ways to the disk. Changes that are not saved are kept aside
/// within a second.
class EditorSession : public QObject {
    Q_OBJECT

public:
    /// Its questions are asked in dialogs over `window`.
    EditorSession(const Services& services, QWidget& window);
    ~EditorSession() override;

    /// Null while nothing is being edited.
    [[nodiscard]] EditorDocument* document() const { return m_document.get(); }
    [[nodiscard]] bool hasChanges() const;
    [[nodiscard]] bool hasOrphan() const { return m_unsaved.hasOrphan(); }

    /// These close what is open first, which the player may refuse.
    void create(const Mode& mode);
    /// One of the player's own packs, or a copy of any other.
    void edit(const OpenPack& pack, int index);
    void editCopy(const Mode& mode, int rulesVersion, const Draft& draft);
    /// Opens the unsaved work that an earlier run left.
    void recover();
    /// Has the open document shown again.
    void resume() { emit opened(); }

    /// These two return before they are done, and `then` runs only if they succeed.
    void save(const std::function<void()>& then = {});
    void close(const std::function<void()>& then);
    /// Keeps the changes aside now, rather than shortly.
    void storeUnsaved();
    void share();
    void exportPack();
    /// As a PNG or a PDF: the level on show, or the whole pack.
    enum class Printed : std::uint8_t { Level, Pack };
    void exportPicture(Printed what);
    /// Keeps the win of a test play in the level on show, unless that has been edited since.
    void addProof(const Record& win, const QString& name);

signals:
    void opened();
    /// Whatever shows the document must let go of it now.
    void aboutToClose();
    void saved(const QString& packId);

private:
    void open(EditedPack work);
    void replace(const EditedPack& work);
    void finishSaving(const Result<OpenPackPtr>& stored, const std::function<void()>& then);
    /// Asks about the open document.
    void ask(const QString& title, const QString& question, const DialogAction& main,
             const DialogAction& other);
    void drop();

    Services m_services;
    QWidget* m_window;
    std::unique_ptr<EditorDocument> m_document;
    QString m_packId;
    QByteArray m_digest;
    UnsavedWork m_unsaved;
    QTimer m_delay;
    bool m_isStored = true;
    /// Whether the storage thread is saving the document, and whether that has been edited since.
    bool m_isSaving = false;
    bool m_isEditedWhileSaving = false;
};

} // namespace tercet
