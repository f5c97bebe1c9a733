#include "app/pages/editorsession.h"

#include "app/editor/document.h"
#include "app/editor/levelprints.h"
#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/dialogs/sharedialog.h"
#include "app/pages/exporter.h"
#include "app/play/modeuis.h"
#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "core/catalog/document.h"

#include <QDialog>
#include <QPointer>

namespace tercet {

EditorSession::EditorSession(const Services& services, QWidget& window)
    : m_services(services),
      m_window(&window),
      m_unsaved(services.profile.editorFolder(), services.profile.storage())
{
    m_delay.setSingleShot(true);
    // Short enough that a crash loses less than a second of drawing.
    m_delay.setInterval(std::chrono::milliseconds(600));
    connect(&m_delay, &QTimer::timeout, this, &EditorSession::storeUnsaved);
}

EditorSession::~EditorSession()
{
    storeUnsaved();
    if (m_document)
        m_document->undoStack().disconnect(this);
}

bool EditorSession::hasChanges() const
{
    return m_document && !m_document->undoStack().isClean();
}

void EditorSession::storeUnsaved()
{
    if (std::exchange(m_isStored, true))
        return;
    if (hasChanges())
        m_unsaved.keep(
            {m_document->pack(), m_document->current(), m_packId, m_digest, m_document->brokenGames()});
    else
        m_unsaved.discard();
}

void EditorSession::open(EditedPack work)
{
    m_isSaving = false;
    m_packId = work.packId;
    m_digest = work.digest;
    const EditorKit& kit = m_services.modes.of(*work.pack.mode).kit();
    m_document = std::make_unique<EditorDocument>(std::move(work.pack), kit, work.current,
                                                  std::move(work.brokenGames));
    // A running timer is not restarted, so work is stored during steady drawing too.
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_isStored = false;
        m_isEditedWhileSaving = true;
        if (!m_delay.isActive())
            m_delay.start();
    });
    emit opened();
}

void EditorSession::replace(const EditedPack& work)
{
    close([this, work] { open(work); });
}

void EditorSession::create(const Mode& mode)
{
    replace({{&mode,
              mode.rulesVersion(),
              {tr("My %1 levels").arg(m_services.modes.of(mode).name()).toStdString()}}});
}

void EditorSession::edit(const OpenPack& pack, int index)
{
    const PackInfo& info = pack.info();
    if (m_document && info.id == m_packId) {
        m_document->setCurrent(index);
        emit opened();
    } else if (info.isOwn()) {
        replace({pack.pack(), index, info.id, info.digest});
    } else {
        EditedPack copy{pack.pack(), index};
        copy.pack.about.title = tr("Copy of %1").arg(info.title).toStdString();
        replace(copy);
    }
}

void EditorSession::editCopy(const Mode& mode, int rulesVersion, const Draft& draft)
{
    const QString name =
        draft.about.title.empty() ? m_services.modes.of(mode).name() : toQt(draft.about.title);
    replace({{&mode, rulesVersion, {tr("Copy of %1").arg(name).toStdString()}, {draft}}});
}

void EditorSession::recover()
{
    close([this] {
        if (std::optional<EditedPack> work = m_unsaved.adoptOrphan()) {
            open(std::move(*work));
            m_document->undoStack().resetClean();
        }
    });
}

void EditorSession::save(const std::function<void()>& then)
{
    // A second save would not know the id of a new pack, and would make another.
    if (std::exchange(m_isSaving, true)) {
        m_services.notices.tell(tr("The pack is still being saved."));
        return;
    }
    m_isEditedWhileSaving = false;
    m_services.profile.library().save(
        m_document->pack(), m_packId, m_digest,
        [this, document = QPointer(m_document.get()), then](const Result<OpenPackPtr>& stored) {
            if (document)
                finishSaving(stored, then);
        });
}

void EditorSession::finishSaving(const Result<OpenPackPtr>& stored, const std::function<void()>& then)
{
    m_isSaving = false;
    Library& library = m_services.profile.library();
    if (!stored && stored.error().code == ErrorCode::ChangedOnDisk) {
        ask(tr("The pack has changed"),
            tr("Since you opened it, another window or program has saved this pack."),
            {tr("Save as a new pack"),
             [this, then] {
                 m_packId.clear();
                 save(then);
             }},
            {tr("Overwrite"), [this, then, &library] {
                 m_digest = library.digestOnDisk(m_packId);
                 save(then);
             }});
    } else if (!stored) {
        m_services.notices.complain(errorText(stored.error()) + '\n' +
                                    tr("Your work is still open. Share can write it to another disk."));
    } else {
        m_packId = (*stored)->info().id;
        m_digest = (*stored)->info().digest;
        if (m_isEditedWhileSaving)
            m_document->undoStack().resetClean();
        else
            m_document->undoStack().setClean();
        m_isStored = false;
        storeUnsaved();
        m_services.notices.tell(tr("Saved. The pack is in level select."));
        emit saved(m_packId);
        if (then && !m_isEditedWhileSaving)
            then();
    }
}

void EditorSession::ask(const QString& title, const QString& question, const DialogAction& main,
                        const DialogAction& other)
{
    // A save that is under way may close the document before the player has answered.
    connect(this, &EditorSession::aboutToClose, askToChoose(m_window, title, question, main, other),
            &QDialog::reject);
}

void EditorSession::drop()
{
    if (!m_document)
        return;
    emit aboutToClose();
    m_document->undoStack().disconnect(this);
    m_document.reset();
    m_unsaved.discard();
}

void EditorSession::close(const std::function<void()>& then)
{
    const auto finish = [this, then] {
        drop();
        then();
    };
    if (!hasChanges()) {
        finish();
        return;
    }
    ask(tr("Save your changes?"),
        tr("\"%1\" has changes that are not saved.").arg(oneLine(m_document->about().title)),
        {tr("Save"), [this, finish] { save(finish); }}, {tr("Discard"), finish});
}

void EditorSession::addProof(const Record& win, const QString& name)
{
    const Result<LevelPtr>& level = m_document->level();
    if (level && (*level)->draft().rows == win.level->draft().rows && (*level)->id() == win.level->id())
        m_document->addProof(win, name.toStdString());
}

void EditorSession::exportPack()
{
    Exporter(m_services)
        .exportDraft(m_window, m_document->pack(), packEndings(m_document->mode()), tr("Export Pack"));
}

void EditorSession::exportPicture(Printed what)
{
    const bool isPack = what == Printed::Pack;
    const int first = isPack ? 0 : m_document->current();
    std::vector<PrintedLevel> levels;
    for (int index = first; index < (isPack ? std::min(m_document->size(), maxLevelsToPrint) : first + 1);
         ++index)
        levels.push_back(printedLevel(*m_document, index));
    const QString title = shownName(toQt(m_document->about().title));
    const auto write = [services = m_services, levels, title,
                        isCut = isPack && m_document->size() > maxLevelsToPrint](const QString& path) {
        const QByteArray bytes = path.endsWith(u".pdf", Qt::CaseInsensitive)
                                     ? pdfOf(title, levels, services.theme)
                                     : pngOf(levels, services.theme);
        if (!services.notices.check(writeBytes(path, viewOf(bytes))))
            return;
        services.notices.tellSaved(path);
        if (isCut)
            services.notices.complain(
                tr("The file has only the first %n level(s).", nullptr, maxLevelsToPrint));
    };
    askToSave(m_window, m_services.profile.settings(), tr("Export as a Picture or PDF"),
              fileNameFor(isPack ? title : title + ' ' + QString::number(first + 1)),
              isPack ? std::vector<std::string>{".pdf", ".png"} : std::vector<std::string>{".png", ".pdf"},
              write);
}

void EditorSession::share()
{
    askToShare(m_window, m_document->pack(), [this](const Pack& shared) {
        Exporter(m_services).exportDraft(m_window, shared, {".tercet"}, tr("Share Pack"));
    });
}

} // namespace tercet
