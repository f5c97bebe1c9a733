#include "app/storage/libraryindex.h"

#include "app/files/qttext.h"
#include "app/storage/cachefile.h"
#include "app/storage/library.h"
#include "core/base/exceptions.h"

#include <QDataStream>
#include <QElapsedTimer>

namespace tercet {
namespace {

/// The version of the program is in it, since another one may be able to play other levels.
constexpr const char* indexKind = "level-index-1/" TERCET_VERSION;
/// How often the window hears of new summaries. Each time it counts and filters anew.
constexpr qint64 deliveryMilliseconds = 300;

using SummaryTable = QHash<QString, PackSummaryPtr>;

QString summaryKey(const PackInfo& info)
{
    // The title of a bundled pack changes with the language, as do those of its levels.
    return QStringList{info.digest,
                       info.options.encoding,
                       toQt(info.options.gridRules),
                       toQt(info.options.legend),
                       QString::number(info.options.readerVersion),
                       info.bundled ? info.title : QString()}
        .join('\n');
}

QByteArray encodeSummaries(const SummaryTable& table)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    for (auto pack = table.begin(); pack != table.end(); ++pack) {
        out << pack.key() << static_cast<qint32>((*pack)->size());
        for (const LevelSummary& level : **pack)
            out << level.title << level.author << level.size.width << level.size.height << level.pieces
                << level.keys;
    }
    return bytes;
}

SummaryTable decodeSummaries(const QByteArray& bytes)
{
    SummaryTable table;
    QDataStream in(bytes);
    in.setVersion(QDataStream::Qt_6_0);
    while (!in.atEnd()) {
        QString key;
        qint32 count = 0;
        in >> key >> count;
        auto pack = std::make_shared<PackSummary>(std::clamp<qint32>(count, 0, limits::levels));
        for (LevelSummary& level : *pack)
            in >> level.title >> level.author >> level.size.width >> level.size.height >> level.pieces >>
                level.keys;
        if (in.status() != QDataStream::Ok)
            return {};
        table.insert(key, std::move(pack));
    }
    return table;
}

} // namespace

/// All that one run of the thread needs. It owns it.
struct LibraryIndex::Survey {
    struct Wanted {
        QString key;
        bool isBundled = false;
        /// If there is one already, `load` is null.
        PackSummaryPtr summary;
        Library::Loader load;
    };

    std::vector<Wanted> packs;
    std::optional<QSet<QString>> cached;
};

LibraryIndex::LibraryIndex(Library& library, QString cachePath)
    : m_library(&library),
      m_cachePath(std::move(cachePath))
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
}

LibraryIndex::~LibraryIndex()
{
    m_isClosing = true;
    m_thread.waitForDone();
}

PackSummaryPtr LibraryIndex::find(const PackInfo& info) const
{
    return m_summaries.value(summaryKey(info));
}

PackSummaryPtr LibraryIndex::of(const OpenPack& pack)
{
    PackSummaryPtr& summary = m_summaries[summaryKey(pack.info())];
    if (!summary || std::ssize(*summary) != pack.size())
        summary = summarise(pack.pack());
    return summary;
}

void LibraryIndex::add(const PackInfo& info, const PackSummaryPtr& summary)
{
    m_summaries.insert(summaryKey(info), summary);
}

void LibraryIndex::complete()
{
    m_isStale = m_isBusy;
    if (m_isBusy)
        return;
    Survey survey{.cached = m_cached};
    Summaries listed;
    bool isComplete = m_cached.has_value();
    for (const PackInfo& info : m_library->packs()) {
        const QString key = summaryKey(info);
        const PackSummaryPtr summary = m_summaries.value(key);
        survey.packs.push_back({key, info.bundled, summary, summary ? nullptr : m_library->loaderOf(info)});
        if (summary)
            listed.insert(key, summary);
        isComplete = isComplete && summary && (info.bundled || summary->empty() || m_cached->contains(key));
    }
    m_summaries = std::move(listed);
    if (isComplete)
        return;
    m_isBusy = true;
    m_thread.start([this, survey = std::move(survey)] { run(survey); });
}

void LibraryIndex::run(Survey survey)
{
    const Summaries cache = survey.cached ? Summaries() : decodeSummaries(readCache(m_cachePath, indexKind));
    const QStringList cachedKeys = cache.keys();
    QSet<QString> cached = survey.cached.value_or(QSet<QString>(cachedKeys.begin(), cachedKeys.end()));

    Summaries found;
    Summaries toCache;
    QElapsedTimer sinceDelivery;
    sinceDelivery.start();
    for (Survey::Wanted& wanted : survey.packs) {
        PackSummaryPtr& summary = wanted.summary;
        if (!summary)
            summary = cache.value(wanted.key);
        if (!summary) {
            // The player hears what is wrong with a pack when they open it.
            summary = std::make_shared<PackSummary>();
            std::ignore = withoutExceptions([&] {
                return wanted.load().map([&](const OpenPackPtr& pack) {
                    summary = summarise(pack->pack(), [this] { return m_isClosing.load(); });
                });
            });
        }
        if (m_isClosing)
            return;
        found.insert(wanted.key, summary);
        if (!wanted.isBundled && !summary->empty())
            toCache.insert(wanted.key, summary);
        if (sinceDelivery.hasExpired(deliveryMilliseconds)) {
            deliver(std::exchange(found, {}), false);
            sinceDelivery.start();
        }
    }

    if (const QSet<QString> keys(toCache.keyBegin(), toCache.keyEnd()); keys != cached) {
        writeCache(m_cachePath, indexKind, encodeSummaries(toCache));
        cached = keys;
    }
    QMetaObject::invokeMethod(this, [this, cached] { m_cached = cached; }, Qt::QueuedConnection);
    deliver(found, true);
}

void LibraryIndex::deliver(const Summaries& found, bool isLast)
{
    const auto take = [this, found, isLast] {
        m_summaries.insert(found);
        m_isBusy = !isLast;
        if (isLast && m_isStale)
            complete();
        emit grown();
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

} // namespace tercet
