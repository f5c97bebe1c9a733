#include "app/session/bulk/solutionexport.h"

#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/qttext.h"
#include "app/session/solutionbook.h"
#include "app/storage/profile.h"

#include <QPointer>

namespace tercet {
namespace {

struct PackToExport {
    PackInfo info;
    Library::Loader load;
};

QString newFolderIn(const QString& parent)
{
    const QString stem =
        QDir(parent).filePath("tercet-solutions-" + QDate::currentDate().toString(Qt::ISODate));
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = stem + '-' + QString::number(number);
    return folder;
}

/// A path that nothing has yet. Neither a title nor a shelf is a file name as it stands.
QString freePathFor(const PackInfo& info, const QString& folder)
{
    QStringList parts = info.shelf.split('/', Qt::SkipEmptyParts) << info.title;
    std::ranges::transform(parts, parts.begin(), fileNameFor);
    const QString stem = folder + '/' + parts.join('/');
    const QString ending = toQt(packEndings(*info.mode).front());
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + ending;
    return path;
}

void exportOne(const PackToExport& pack, const SolutionBook& book, ExportSummary& summary)
{
    const Result<void> done = pack.load().and_then([&](const OpenPackPtr& open) -> Result<void> {
        Pack copy = open->pack();
        const int solved = book.addTo(copy, summary.problems);
        if (solved == 0)
            return {};
        const QString path = freePathFor(pack.info, summary.folder);
        // What a format has no place for is in the library still, and is no solution.
        return makeFolderFor(path)
            .and_then([&] { return writePackFile(path, copy); })
            .map([&](const Warnings& /*losses*/) {
                ++summary.files;
                summary.levels += solved;
            });
    });
    if (!done)
        summary.problems.push_back(done.error().at(placeOfFile(pack.info.title)));
}

} // namespace

SolutionExport::SolutionExport(Profile& profile, const QString& parentFolder, QObject* parent)
    : QObject(parent)
{
    std::vector<PackToExport> packs;
    for (const PackInfo& info : profile.library().packs())
        packs.push_back({info, profile.library().loaderOf(info)});
    connect(&m_job, &Job::progressed, this, [this, count = packs.size()] {
        emit progressed(static_cast<double>(m_job.positions()) / static_cast<double>(count));
    });
    connect(&m_job, &Job::stopped, this, &SolutionExport::stopped);

    const auto start = [this, packs, parentFolder](const std::shared_ptr<const SolutionBook>& book) {
        m_job.start(std::chrono::days(1),
                    [this, packs, parentFolder, book](const Budget& budget) -> Job::Delivery {
                        ExportSummary summary{newFolderIn(parentFolder)};
                        for (const PackToExport& pack : packs) {
                            if (budget.isSpent())
                                break;
                            exportOne(pack, *book, summary);
                            budget.onProgress(1);
                        }
                        return [this, summary] { emit finished(summary); };
                    });
    };
    profile.scores().readLater([self = QPointer(this), start, player = profile.player().id,
                                &storage = profile.storage()](const Scores::Reader& read) {
        const auto book = std::make_shared<const SolutionBook>(
            read({.player = player, .detail = ScoreDetail::Record}), SolutionBook::Choice::Best);
        storage.post([self, start, book] { self ? start(book) : void(); });
    });
}

} // namespace tercet
