#pragma once

#include "app/storage/levelsummary.h"
#include "app/storage/openpack.h"

#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <atomic>

namespace tercet {

class Library;

/// The summaries of all packs in the library. They are worked out on a thread of its own when they are first
/// wanted, which start-up never does, and kept in a cache file from then on.
class LibraryIndex : public QObject {
    Q_OBJECT

public:
    LibraryIndex(Library& library, QString cachePath);
    ~LibraryIndex() override;

    /// Null until it is there. It is empty for a pack that cannot be read.
    [[nodiscard]] PackSummaryPtr find(const PackInfo& info) const;
    /// Works it out now if it is not there.
    [[nodiscard]] PackSummaryPtr of(const OpenPack& pack);
    /// Takes one that has been worked out elsewhere.
    void add(const PackInfo& info, const PackSummaryPtr& summary);

    /// Has the missing ones worked out, and the cache brought up to date.
    void complete();
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

signals:
    /// More summaries are there. The last of a row of these comes when it is no longer busy.
    void grown();

private:
    /// By what decides a summary: the pack's bytes and how they are read.
    using Summaries = QHash<QString, PackSummaryPtr>;
    struct Survey;

    /// These two run on the index's thread.
    void run(Survey survey);
    void deliver(const Summaries& found, bool isLast);

    Library* m_library;
    QString m_cachePath;
    Summaries m_summaries;
    /// The keys that the cache file has, once it has been read.
    std::optional<QSet<QString>> m_cached;
    bool m_isBusy = false;
    /// Whether `complete` was called while it was busy.
    bool m_isStale = false;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_thread;
};

} // namespace tercet
