#include "app/pages/exporter.h"

#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/dialogs/handindialog.h"
#include "app/session/handingin.h"
#include "app/session/notices.h"
#include "app/session/solutions.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tercet {

void Exporter::exportGame(QWidget* parent, const Way& way, const QString& title) const
{
    askToSave(parent, m_services.profile.settings(), tr("Export Replay"), fileNameFor(title), {".way"},
              [notices = &m_services.notices, way](const QString& path) {
                  if (notices->check(writeBytes(path, writeWay(way.record, way.claims))))
                      notices->tellSaved(path);
              });
}

void Exporter::exportPack(QWidget* parent, const OpenPackPtr& pack) const
{
    askToSave(parent, m_services.profile.settings(), tr("Export Pack with My Solutions"),
              fileNameFor(pack->info().title), packEndings(*pack->info().mode),
              [*this, pack](const QString& path) { writePack(*pack, path); });
}

void Exporter::writePack(const OpenPack& pack, const QString& path) const
{
    writeFile(Solutions(m_services.profile, m_services.notices).addedTo(pack), path);
}

void Exporter::exportDraft(QWidget* parent, const Pack& pack, const std::vector<std::string>& endings,
                           const QString& title) const
{
    askToSave(parent, m_services.profile.settings(), title, fileNameFor(toQt(pack.about.title)), endings,
              [*this, pack](const QString& path) { writeFile(pack, path); });
}

void Exporter::handIn(QWidget* parent, const OpenPackPtr& pack) const
{
    askWhatToHandIn(parent, m_services.profile.player().name, pack ? pack->info().title : QString(),
                    [*this, parent, pack](const QString& name, HandInScope scope) {
                        const HandIn games = gatherHandIn(m_services.profile, name,
                                                          scope == HandInScope::Pack ? pack : nullptr);
                        if (games.games.empty()) {
                            m_services.notices.tell(tr("There is no game to hand in yet."));
                            return;
                        }
                        // The files of two pupils of one name must not replace each other in the teacher's
                        // folder.
                        askToSave(parent, m_services.profile.settings(), tr("Hand In My Games"),
                                  fileNameFor(name) + '-' + toQt(games.playerId), {std::string(handInEnding)},
                                  [notices = &m_services.notices, games](const QString& path) {
                                      if (notices->check(writeBytes(path, writeHandIn(games))))
                                          notices->tellSaved(path);
                                  });
                    });
}

void Exporter::writeFile(const Pack& pack, const QString& path) const
{
    if (const Result<Warnings> losses = writePackFile(path, pack); m_services.notices.check(losses)) {
        m_services.notices.tellSaved(path);
        m_services.notices.warn(*losses);
    }
}

void Exporter::copyLevel(const Record& record) const
{
    const Level& level = *record.level;
    Pack pack{&level.mode(), level.rulesVersion(), {}, {level.draft()}};
    if (!record.moves.empty())
        pack.levels.front().games.push_back(storedGame(record, {}));
    Warnings losses;
    QGuiApplication::clipboard()->setText(
        toQt(tercet::writePack(pack, packEndings(level.mode()).front(), losses).value()));
    m_services.notices.tell(record.moves.empty() ? tr("Copied the level.")
                                                 : tr("Copied the level and the moves so far."));
}

void Exporter::copyMoves(const Record& record) const
{
    QGuiApplication::clipboard()->setText(toQt(record.moveText()));
    m_services.notices.tell(tr("Copied %n move(s).", nullptr, static_cast<int>(record.moves.size())));
}

void Exporter::copyReplay(const Way& way) const
{
    QGuiApplication::clipboard()->setText(toQt(writeWay(way.record, way.claims)));
    m_services.notices.tell(tr("Copied the replay. Pasted into Tercet, it plays."));
}

} // namespace tercet
