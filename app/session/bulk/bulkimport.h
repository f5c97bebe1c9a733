#pragma once

#include "app/session/bulk/packfinder.h"
#include "app/session/job.h"
#include "app/storage/levelref.h"

#include <QObject>
#include <QTimer>

namespace tercet {

class Profile;

struct ImportSummary {
    enum class End : std::uint8_t { Finished, Cancelled, CannotWrite };

    ImportRequest request;
    End end = End::Finished;
    /// The ids of the packs in their order, also of those that were there already.
    QStringList packs;
    /// Of those packs.
    int knownPacks = 0;
    int updatedPacks = 0;
    int levels = 0;
    /// Solutions and saved games, whether or not the player had them.
    int games = 0;
    std::vector<FailedFile> failures;
    Warnings warnings;
    /// Where ImportRequest::level is, if there is such a level.
    std::optional<LevelRef> level;
};

/// Brings many files into the library. Another thread reads them, no faster than the disk takes their copies,
/// so the window stays alive and little is in memory at once. What has come in stays, however it ends.
class BulkImport : public QObject {
    Q_OBJECT

public:
    BulkImport(Profile& profile, ImportRequest request);
    ~BulkImport() override;

    /// `finished` follows before this returns.
    void cancel();

signals:
    /// `fraction` runs from 0 to 1.
    void progressed(const QString& file, double fraction, int levels);
    /// Just before `finished`.
    void ending();
    void finished(const tercet::ImportSummary& summary);

private:
    class Mailbox;

    void collect();
    void shelve(FoundPack found);
    void finish(ImportSummary::End end);

    Profile* m_profile;
    std::shared_ptr<Mailbox> m_mailbox;
    ImportSummary m_summary;
    /// They are stored many at a time, since each write to the scores copies their whole file.
    std::vector<ScoreRow> m_games;
    Job m_reader;
    QTimer m_tick;
};

} // namespace tercet
