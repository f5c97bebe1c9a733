#include "app/pages/exporter.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/noticebar.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>

namespace tercet {
namespace {

StoredGame storedGame(const Record& record, const QString& name)
{
    const Replayed replayed = replay(record);
    const Counters counters = replayed.game->counters();
    // "Solution 33/8" is how other programs head moves and their cost.
    std::string title = (replayed.wins() ? "Solution " : "Saved game ") + std::to_string(counters.moves);
    if (record.level->mode().measure().kind == Measure::Kind::Cost)
        title += '/' + std::to_string(counters.measured);
    return {.title = name.isEmpty() ? title : name.toStdString(),
            .moves = record.moveText(),
            .claim = replayed.wins() ? StoredGame::Claim::Solution : StoredGame::Claim::SavedGame,
            .variant = record.variant,
            .seed =
                record.level->mode().usesSeed(record.variant) ? std::optional(record.seed) : std::nullopt};
}

} // namespace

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
    Pack out = pack.pack();
    for (int index = 0; index < pack.size(); ++index) {
        // The proofs of the bundled levels are not the player's, and would spoil them.
        if (pack.info().bundled)
            out.levels[index].games.clear();
        if (const Result<LevelPtr> level = pack.level(index))
            addSolutions(out.levels[index], *level);
    }
    if (const Result<Warnings> losses = writePackFile(path, out); m_services.notices.check(losses)) {
        m_services.notices.tellSaved(path);
        m_services.notices.warn(*losses);
    }
}

void Exporter::addSolutions(Draft& draft, const LevelPtr& level) const
{
    Profile& profile = m_services.profile;
    const Result<std::vector<ScoreEntry>> entries = profile.scores().solutions(profile.player(), level->id());
    if (!m_services.notices.check(entries) || entries->empty())
        return;
    std::set<std::string> present;
    for (const StoredGame& stored : draft.games) {
        const Replayed replayed = importGame(level, stored).replayed;
        present.insert((replayed.wins() ? asScored(replayed.record) : replayed.record).fingerprint());
    }
    for (const ScoreEntry& entry : *entries) {
        const Result<Way> way = profile.scores().record(entry.id);
        if (m_services.notices.check(way) && present.insert(way->record.fingerprint()).second)
            draft.games.push_back(storedGame(way->record, entry.name));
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
