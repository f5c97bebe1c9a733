#include "app/session/bulk/packfinder.h"

#include "app/files/bytes.h"
#include "app/files/collection.h"
#include "app/files/qttext.h"
#include "app/session/importedgames.h"
#include "app/storage/packfiles.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace tercet {
namespace {

/// More files than this that are opened together get a folder in the tree, named like the one that they are
/// in.
constexpr int maxLooseFiles = 5;

/// All of "a/b/c" before the last slash.
QString parentOf(const QString& path)
{
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

QString joinedPath(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + '/' + second;
}

/// A folder or an archive that was asked for, or the folder that files were picked from.
struct ImportRoot {
    QString path;
    /// The folder of the tree that stands for it.
    QString shelf;
    /// Whether all its files are read.
    bool isWhole = true;
};

class PackFinder {
public:
    PackFinder(const ImportRequest& request, Player player, PackSink& sink)
        : m_request(&request),
          m_player(std::move(player)),
          m_sink(&sink),
          m_wanted(request.level)
    {
    }

    void run()
    {
        std::map<QString, QStringList> filesByFolder;
        QStringList collections;
        for (const QString& path : m_request->paths)
            (isCollection(path) ? collections : filesByFolder[QFileInfo(path).absolutePath()]).append(path);
        for (const auto& [folder, files] : filesByFolder)
            readFiles(folder, files);
        for (const QString& path : std::as_const(collections))
            readCollection(path);
    }

private:
    /// A file with one level, which waits until it is known what else its folder holds.
    struct Single {
        Member member;
        ReadOptions options;
        bool isWanted = false;
    };

    /// What one folder of the root holds.
    struct Folder {
        std::vector<Single> singles;
        /// Files with several levels.
        int packs = 0;
        bool hasFoldersWithLevels = false;
    };

    /// `part` is how much of the present path is done. Returns whether to go on.
    bool reach(const QString& name, double part)
    {
        m_isStopped = m_isStopped || !m_sink->reach(name, (m_pathsDone + part) /
                                                              static_cast<double>(m_request->paths.size()));
        return !m_isStopped;
    }

    void readFiles(const QString& folder, const QStringList& files)
    {
        m_root = {folder, files.size() > maxLooseFiles ? QDir(folder).dirName() : QString(), false};
        for (const QString& path : files) {
            if (reach(path, 0))
                read({.path = QFileInfo(path).fileName(),
                      .name = path,
                      .file = path,
                      .bytes = readBytes(path)});
            ++m_pathsDone;
        }
        finishRoot();
    }

    void readCollection(const QString& path)
    {
        const QFileInfo file(path);
        m_root = {QDir::cleanPath(file.absoluteFilePath()),
                  file.isDir() ? QDir(file.absoluteFilePath()).dirName() : file.completeBaseName()};
        const auto visit = [this](const Member& member) {
            // One file needs no folder, and many an archive has all in a folder of its own name.
            if (member.count == 1 ||
                (member.index == 0 && member.file.isEmpty() && member.path.startsWith(m_root.shelf + '/')))
                m_root.shelf.clear();
            if (reach(member.name, static_cast<double>(member.index) / member.count))
                read(member);
            return !m_isStopped;
        };
        if (const Result<void> visited = reach(path, 0) ? forEachMember(path, visit) : Result<void>();
            !visited)
            m_sink->refuse({visited.error().at(placeOfFile(path))});
        finishRoot();
        ++m_pathsDone;
    }

    [[nodiscard]] Result<Source> sourceOf(const Member& member, const ReadOptions& options) const
    {
        Result<Source> source = member.bytes.and_then(
            [&](const QByteArray& bytes) { return readSource(bytes, member.name, options); });
        if (source)
            source->path = member.file.isEmpty() ? joinedPath(m_root.path, member.path) : member.file;
        return source;
    }

    void read(const Member& member)
    {
        const auto needsLegend = [](const Result<Source>& source) {
            return !source && source.error().code == ErrorCode::NeedsLegend;
        };
        Result<Source> source = sourceOf(member, m_request->options);
        if (needsLegend(source) && m_request->withLegend)
            source = sourceOf(member, *m_request->withLegend);
        const Result<int> playable =
            source.and_then([](const Source& read) { return firstPlayableIn(read.document.pack); });
        const std::optional<int> wanted =
            source ? takeWanted(source->document.pack.size(), playable) : std::nullopt;
        if (!playable) {
            m_sink->refuse({playable.error().at(placeOfFile(member.name)), member.name,
                            needsLegend(source) ? *member.bytes : QByteArray()});
            return;
        }

        const QString folder = parentOf(member.path);
        for (QString above = folder; !above.isEmpty();)
            m_folders[above = parentOf(above)].hasFoldersWithLevels = true;
        if (source->document.pack.size() == 1) {
            m_folders[folder].singles.push_back({member, source->options, wanted.has_value()});
            return;
        }
        ++m_folders[folder].packs;
        hand(std::move(*source), member.name, joinedPath(m_root.shelf, folder), wanted);
    }

    /// Counts past the levels of a file, and returns the index of the wanted one if it is among them.
    std::optional<int> takeWanted(int levels, const Result<int>& firstPlayable)
    {
        if (!m_wanted || (*m_wanted == 0 && !firstPlayable))
            return std::nullopt;
        if (*m_wanted > levels) {
            *m_wanted -= levels;
            return std::nullopt;
        }
        const int number = std::exchange(m_wanted, std::nullopt).value();
        return number == 0 ? *firstPlayable : number - 1;
    }

    void finishRoot()
    {
        for (auto& [path, folder] : std::exchange(m_folders, {})) {
            const bool isOnePack = std::ssize(folder.singles) > std::max(1, folder.packs);
            if (m_isStopped || (isOnePack && gather(path, folder)))
                continue;
            for (const Single& single : folder.singles) {
                if (Result<Source> source = sourceOf(single.member, single.options);
                    source && reach(single.member.name, 1))
                    hand(std::move(*source), single.member.name, joinedPath(m_root.shelf, path),
                         single.isWanted ? std::optional(0) : std::nullopt);
            }
        }
    }

    /// Hands the singles of a folder over as one pack. Returns false if they do not make one, as those of two
    /// games do not.
    bool gather(const QString& path, const Folder& folder)
    {
        const QString origin = joinedPath(m_root.path, path);
        const ReadOptions& options = folder.singles.front().options;
        std::vector<Member> members;
        std::ranges::transform(folder.singles, std::back_inserter(members), &Single::member);
        Result<Source> source = readMembers(members, origin, options);
        if (!source || source->document.pack.size() != std::ssize(members))
            return false;

        // Only if the pack is all that its folder holds does it take the folder's place, and can be read from
        // there again.
        const bool isAll = folder.packs == 0 && !folder.hasFoldersWithLevels;
        if (!isAll || !m_root.isWhole || !QFileInfo::exists(origin)) {
            source->path.clear();
            source->options = {};
            source->isFolder = false;
        }
        const QString shelf = joinedPath(m_root.shelf, path);
        const auto wanted = std::ranges::find(folder.singles, true, &Single::isWanted);
        hand(std::move(*source), origin, isAll ? parentOf(shelf) : shelf,
             wanted == folder.singles.end()
                 ? std::nullopt
                 : std::optional(static_cast<int>(wanted - folder.singles.begin())));
        return true;
    }

    void hand(Source source, const QString& name, const QString& shelf, std::optional<int> wanted)
    {
        const Document& document = source.document;
        Warnings warnings = document.warnings;
        std::vector<ScoreRow> rows;
        if (document.holdsPlayersGames()) {
            for (const NewScore& game : gamesIn(document.pack, packInfoOf(source).title, name, warnings)) {
                if (Result<ScoreRow> row = makeScoreRow(m_player, game))
                    rows.push_back(std::move(*row));
            }
        }
        for (Error& warning : warnings)
            warning = warning.at(placeOfFile(name));
        m_sink->warn(warnings);
        PackSummaryPtr summary = summarise(document.pack);
        m_sink->take({std::move(source), shelf, std::move(summary), std::move(rows), wanted});
    }

    const ImportRequest* m_request;
    Player m_player;
    PackSink* m_sink;
    /// The number of the wanted level among those that are yet to come.
    std::optional<int> m_wanted;
    ImportRoot m_root;
    /// By their paths within the root.
    std::map<QString, Folder> m_folders;
    int m_pathsDone = 0;
    bool m_isStopped = false;
};

} // namespace

void findPacks(const ImportRequest& request, const Player& player, PackSink& sink)
{
    PackFinder(request, player, sink).run();
}

} // namespace tercet
