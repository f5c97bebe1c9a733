#include "app/session/bulk/bulkimport.h"

#include "app/storage/libraryindex.h"
#include "app/storage/profile.h"

#include <condition_variable>
#include <mutex>

namespace tercet {
namespace {

constexpr std::chrono::milliseconds collectInterval{10};
/// The reader waits while this many packs or bytes are uncollected. More would hold up the window for longer.
constexpr std::size_t maxWaitingPacks = 16;
constexpr qsizetype maxWaitingBytes = 4 << 20;
/// Games that are stored in one write.
constexpr std::size_t gamesPerWrite = 5000;

} // namespace

/// Carries what the reading thread finds to the window's.
class BulkImport::Mailbox final : public PackSink {
public:
    struct Mail {
        std::vector<FoundPack> packs;
        std::vector<FailedFile> failures;
        Warnings warnings;
        QString file;
        double fraction = 0;
        bool isLast = false;
    };

    bool reach(const QString& name, double fraction) override
    {
        std::unique_lock lock(m_mutex);
        m_emptied.wait(lock, [this] {
            return m_isClosed || (m_mail.packs.size() < maxWaitingPacks && m_bytes < maxWaitingBytes);
        });
        m_mail.file = name;
        m_mail.fraction = std::clamp(fraction, m_mail.fraction, 1.0);
        return !m_isClosed;
    }

    void take(FoundPack pack) override
    {
        const std::scoped_lock lock(m_mutex);
        m_bytes += pack.source.bytes.size();
        m_mail.packs.push_back(std::move(pack));
    }

    void refuse(FailedFile file) override
    {
        const std::scoped_lock lock(m_mutex);
        // One is enough to choose a legend by.
        if (!file.bytes.isEmpty() && std::exchange(m_hasFileForLegend, true))
            file.bytes.clear();
        m_mail.failures.push_back(std::move(file));
    }

    void warn(const Warnings& warnings) override
    {
        const std::scoped_lock lock(m_mutex);
        m_mail.warnings.insert(m_mail.warnings.end(), warnings.begin(), warnings.end());
    }

    void markLast()
    {
        const std::scoped_lock lock(m_mutex);
        m_mail.isLast = true;
    }

    Mail empty()
    {
        const std::scoped_lock lock(m_mutex);
        m_bytes = 0;
        m_emptied.notify_all();
        return std::exchange(m_mail,
                             {.file = m_mail.file, .fraction = m_mail.fraction, .isLast = m_mail.isLast});
    }

    /// Has the reader stop.
    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosed = true;
        m_emptied.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_emptied;
    Mail m_mail;
    qsizetype m_bytes = 0;
    bool m_hasFileForLegend = false;
    bool m_isClosed = false;
};

BulkImport::BulkImport(Profile& profile, ImportRequest request)
    : m_profile(&profile),
      m_mailbox(std::make_shared<Mailbox>()),
      m_summary{.request = std::move(request)}
{
    connect(&m_tick, &QTimer::timeout, this, &BulkImport::collect);
    m_tick.start(collectInterval);
    m_reader.start(std::chrono::days(1),
                   [mailbox = m_mailbox, request = m_summary.request,
                    player = profile.player()](const Budget& /*budget*/) -> Job::Delivery {
                       findPacks(request, player, *mailbox);
                       mailbox->markLast();
                       return [] {};
                   });
    connect(&m_reader, &Job::stopped, this, &BulkImport::cancel);
}

BulkImport::~BulkImport()
{
    const QSignalBlocker quiet(this);
    cancel();
}

void BulkImport::cancel()
{
    if (m_tick.isActive())
        finish(ImportSummary::End::Cancelled);
}

void BulkImport::collect()
{
    if (!m_profile->storage().isIdle())
        return;
    if (!m_summary.packs.isEmpty() && m_profile->library().isPending(m_summary.packs.last())) {
        finish(ImportSummary::End::CannotWrite);
        return;
    }
    Mailbox::Mail mail = m_mailbox->empty();
    std::ranges::move(mail.failures, std::back_inserter(m_summary.failures));
    std::ranges::move(mail.warnings, std::back_inserter(m_summary.warnings));
    for (FoundPack& found : mail.packs)
        shelve(std::move(found));
    if (m_games.size() >= gamesPerWrite)
        m_profile->queueRows(std::exchange(m_games, {}));
    emit progressed(mail.file, mail.fraction, m_summary.levels);
    if (mail.isLast && mail.packs.empty())
        finish(ImportSummary::End::Finished);
}

void BulkImport::shelve(FoundPack found)
{
    Library& library = m_profile->library();
    const ReadOptions options = found.source.options;
    const auto [info, as] = library.shelve(std::move(found.source), found.shelf);
    // An earlier version may be read in a way that the player has chosen.
    if (info.options == options && !info.bundled)
        library.index().add(info, found.summary);
    m_summary.packs.append(info.id);
    m_summary.knownPacks += as == Library::Shelved::As::Known ? 1 : 0;
    m_summary.updatedPacks += as == Library::Shelved::As::Update ? 1 : 0;
    m_summary.levels += info.levelCount;
    m_summary.games += static_cast<int>(found.games.size());
    if (found.wantedLevel)
        m_summary.level = LevelRef{info.id, *found.wantedLevel};
    std::ranges::move(found.games, std::back_inserter(m_games));
}

void BulkImport::finish(ImportSummary::End end)
{
    m_tick.stop();
    m_mailbox->close();
    m_reader.cancel();
    m_profile->queueRows(std::exchange(m_games, {}));
    m_profile->library().finishShelving();
    m_summary.end = end;
    emit ending();
    emit finished(m_summary);
}

} // namespace tercet
