#pragma once

#include "app/files/source.h"
#include "app/storage/levelsummary.h"
#include "app/storage/scoreentry.h"

#include <QStringList>

namespace tercet {

/// What to bring into the library in one go.
struct ImportRequest {
    /// Of files, folders and archives.
    QStringList paths;
    ReadOptions options;
    /// For the files that cannot be read without a legend.
    std::optional<ReadOptions> withLegend;
    /// The level to play afterwards, counted from 1 through all the files; 0 for the first that can be
    /// played.
    std::optional<int> level;
};

/// A pack with all that the library needs of it worked out.
struct FoundPack {
    Source source;
    QString shelf;
    PackSummaryPtr summary;
    std::vector<ScoreRow> games;
    /// The index of ImportRequest::level, if it is in this pack.
    std::optional<int> wantedLevel;
};

/// A file that gave no pack.
struct FailedFile {
    /// It names the file.
    Error error;
    /// The file's name and bytes, if a legend would make it readable.
    QString name;
    QByteArray bytes;
};

/// Hears what `findPacks` comes across, on the thread that runs that.
class PackSink {
public:
    virtual ~PackSink() = default;

    /// A file is about to be read. `fraction` is the part of all that is done. Returns false to stop.
    virtual bool reach(const QString& name, double fraction) = 0;
    virtual void take(FoundPack pack) = 0;
    virtual void refuse(FailedFile file) = 0;
    /// Of a file that could be used.
    virtual void warn(const Warnings& warnings) = 0;
};

/// Reads all the files of a request. Each is a pack of its own, but where most files of a folder hold one
/// level each, those become one pack. The games that come with them are made out for `player`.
void findPacks(const ImportRequest& request, const Player& player, PackSink& sink);

} // namespace tercet
