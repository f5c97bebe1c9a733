#include "app/session/awards/awards.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/session/awards/awardstally.h"
#include "app/session/awards/featcache.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "app/storage/removal.h"
#include "core/base/exceptions.h"
#include "core/catalog/modes.h"

#include <QPointer>

namespace tercet {
namespace {

/// Leaves the processor to the first paint and to the scenery.
constexpr std::chrono::milliseconds firstRefreshDelay{1500};
/// Fewer games are quicker to read one by one than with all the others, and quicker to replay at the next
/// start than to write the whole cache for.
constexpr int manyGames = 25;

/// Whether the player has been told of an achievement.
Setting<int> toldSetting(const Achievement& achievement)
{
    return {"achievements/" + toQt(achievement.id)};
}

} // namespace

struct Awards::Memory {
    std::optional<FeatCache> feats;
    /// The size of the cache on disk.
    qsizetype storedFeats = 0;
    std::optional<JourneyLevels> levels;
};

/// One working-out of the report. It passes from thread to thread, and owns all that it reads.
struct Awards::Survey {
    std::shared_ptr<Memory> memory;
    QString player;
    QString cachePath;
    std::vector<OpenPackPtr> bundled;
    std::vector<std::pair<const Mode*, QDate>> oldDailies;
    std::vector<ScoreEntry> games;
    std::optional<AwardsReport> report;
    std::atomic<bool> isCancelled = false;

    /// Reads the records only of the games that must be replayed.
    void readGames(const Scores::Reader& read)
    {
        if (!memory->feats) {
            memory->feats = FeatCache::fromText(readBytes(cachePath).value_or(QByteArray()));
            memory->storedFeats = memory->feats->size();
        }
        const auto needsRecord = [this](const ScoreEntry& game) { return memory->feats->lacks(game); };
        games = read({.player = player});
        if (std::ranges::count_if(games, needsRecord) >= manyGames) {
            games = read({.player = player, .detail = ScoreDetail::Record});
            return;
        }
        for (ScoreEntry& game : games) {
            if (!needsRecord(game))
                continue;
            for (const ScoreEntry& whole : read({.id = game.id, .detail = ScoreDetail::Record}))
                game.record = whole.record;
        }
    }

    void tally()
    {
        if (!memory->levels)
            memory->levels.emplace(bundled);
        AwardsTally tally(*memory->levels);
        std::ranges::stable_sort(oldDailies, {}, [](const auto& daily) { return daily.second; });
        for (const auto& [mode, day] : oldDailies)
            tally.addOldDaily(*mode, day);
        std::ranges::sort(games, {},
                          [](const ScoreEntry& game) { return std::tie(game.date, game.fingerprint); });
        for (const ScoreEntry& game : games) {
            if (isCancelled)
                return;
            if (!game.record.isEmpty() && memory->feats->lacks(game))
                memory->feats->add(game);
            tally.add(game, memory->feats->of(game));
        }
        report = tally.report();
    }

    void storeCache(StorageThread& storage) const
    {
        if (memory->feats->size() - memory->storedFeats < manyGames)
            return;
        memory->storedFeats = memory->feats->size();
        // A failure is no concern of the player's.
        storage.replace({cachePath, [path = cachePath, text = memory->feats->text()] {
                             std::ignore = writeBytes(path, viewOf(text));
                             return Result<void>();
                         }});
    }
};

Awards::Awards(Profile& profile) : m_profile(&profile)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_firstRefresh.setSingleShot(true);
    m_firstRefresh.setInterval(firstRefreshDelay);
    connect(&m_firstRefresh, &QTimer::timeout, this, &Awards::refresh);
    connect(&profile, &Profile::progressChanged, this, &Awards::refresh);
    connect(&profile, &Profile::playerSwitched, this, &Awards::startOver);
    startOver();
}

Awards::~Awards()
{
    if (m_survey)
        m_survey->isCancelled = true;
}

void Awards::hurry()
{
    if (m_firstRefresh.isActive())
        refresh();
}

void Awards::startOver()
{
    if (const std::shared_ptr<Survey> survey = std::exchange(m_survey, nullptr))
        survey->isCancelled = true;
    m_memory = std::make_shared<Memory>();
    m_report.reset();
    m_firstRefresh.start();
    emit reportChanged();
}

void Awards::refresh()
{
    m_firstRefresh.stop();
    m_isSurveyStale = m_survey != nullptr;
    if (m_isSurveyStale)
        return;
    m_survey = std::make_shared<Survey>();
    m_survey->memory = m_memory;
    m_survey->player = m_profile->player().id;
    m_survey->cachePath = playerFolderIn(m_profile->folder(), m_survey->player) + "/feats.cache";
    m_survey->bundled = m_profile->library().bundled();
    for (const Mode* const mode : allModes()) {
        for (const QDate day : dailiesWonUnderOldRules(m_profile->playerData(), *mode))
            m_survey->oldDailies.emplace_back(mode, day);
    }
    m_profile->scores().readLater([self = QPointer(this), survey = m_survey,
                                   &storage = m_profile->storage()](const Scores::Reader& read) {
        if (survey->isCancelled)
            return;
        survey->readGames(read);
        storage.post([self, survey] {
            if (self)
                self->tallyInBackground(survey);
        });
    });
}

void Awards::tallyInBackground(const std::shared_ptr<Survey>& survey)
{
    m_thread.start([this, survey, &storage = m_profile->storage()] {
        storage.errors().check(withoutExceptions([&] {
            survey->tally();
            survey->storeCache(storage);
            return Result<void>();
        }));
        survey->games = {};
        QMetaObject::invokeMethod(this, [this, survey] { finish(survey); }, Qt::QueuedConnection);
    });
}

void Awards::finish(const std::shared_ptr<Survey>& survey)
{
    if (survey != m_survey)
        return;
    m_survey.reset();
    if (m_isSurveyStale)
        refresh();
    if (!survey->report)
        return;
    m_report = std::move(survey->report);
    emit reportChanged();
    // What games that came in a rush have earned is told together.
    if (isUpToDate())
        announce();
}

void Awards::announce()
{
    Settings& playerData = m_profile->playerData();
    std::vector<AchievementProgress> news;
    for (const AchievementProgress& progress : m_report->achievements) {
        if (const Setting<int> told = toldSetting(*progress.achievement);
            progress.isEarned() && playerData.get(told) == 0) {
            playerData.set(told, 1);
            news.push_back(progress);
        }
    }
    if (!news.empty())
        emit earned(news);
}

} // namespace tercet
