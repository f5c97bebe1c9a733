#include "app/session/importer.h"

#include "app/files/qttext.h"
#include "app/files/results.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "core/game/packchecker.h"

#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace tercet {
namespace {

NewScore importedScore(const ImportedGame& game, const LevelTitle& title, const QString& name)
{
    const bool wins = game.replayed.wins();
    return {.record = wins ? asScored(game.replayed.record) : game.replayed.record,
            .origin = ScoreEntry::Origin::Imported,
            .title = title.shown(),
            .packTitle = title.pack,
            .name = name,
            .cursor = wins ? std::nullopt : std::optional(game.cursor)};
}

} // namespace

Importer::Importer(Profile& profile, Notices& notices, Session& session)
    : m_profile(&profile),
      m_notices(&notices),
      m_session(&session)
{
}

bool Importer::canOpen(const QMimeData& data)
{
    return data.hasUrls() ? std::ranges::any_of(data.urls(), &QUrl::isLocalFile) : data.hasText();
}

void Importer::open(const QString& path, std::optional<int> level, const ReadOptions& options)
{
    if (isFolderOfReplays(path)) {
        emit replaysFound(path);
        return;
    }
    Result<Source> source = readSource(path, options);
    if (!source && source.error().code == ErrorCode::MovesWithoutLevel) {
        if (const Result<std::string> text = readText(path, options.encoding); text && playMoves(*text, path))
            return;
    }
    if (m_notices->check(source))
        accept(std::move(*source), level);
}

void Importer::open(const OpenRequest& request)
{
    for (const QString& file : request.files)
        open(file, request.level, request.read);
}

void Importer::open(const QMimeData& data)
{
    if (data.hasUrls() && canOpen(data)) {
        for (const QUrl& url : data.urls()) {
            if (url.isLocalFile())
                open(url.toLocalFile());
        }
        return;
    }
    const QString name = tr("the pasted text");
    const QByteArray text = data.text().toUtf8();
    if (playMoves(text.toStdString(), name))
        return;
    if (Result<Source> source = readSource(text, name, {}); m_notices->check(source))
        accept(std::move(*source), std::nullopt);
}

void Importer::accept(Source source, std::optional<int> level)
{
    const Place place = placeOfFile(source.path.isEmpty() ? tr("the pasted text") : source.path);
    Warnings warnings = source.document.warnings;
    if (source.document.format == Format::Way) {
        const Result<Way> way =
            checkWay({source.document.pack, source.document.claims}, limits::playingEffort * millionSteps);
        if (m_notices->check(way.map_error([&](const Error& error) { return error.at(place); })))
            m_session->watch(*way);
        return;
    }
    // A file with nothing to play would only clutter level select, or replace a good version of itself.
    const Pack& read = source.document.pack;
    int firstPlayable = 0;
    PackChecker checker;
    while (firstPlayable < read.size() && !checker.isSpent() && !checker.level(read, firstPlayable))
        ++firstPlayable;
    if (firstPlayable == read.size()) {
        m_notices->complain(checkLevel(read, 0).error().at(place));
        return;
    }

    const bool hasOwnGames = source.document.holdsPlayersGames();
    const OpenPackPtr pack = m_profile->library().add(std::move(source));
    if (hasOwnGames)
        importGames(*pack, warnings);
    for (Error& warning : warnings)
        warning = warning.at(place);
    m_notices->warn(warnings);
    if (level == 0 && firstPlayable > 0)
        m_notices->check(pack->level(0));

    const bool plays = level || pack->size() == 1;
    if (!plays || !m_session->play({pack, level.value_or(0) == 0 ? firstPlayable : level.value_or(0) - 1}))
        emit packAdded(pack->info().id);
}

void Importer::importGames(const OpenPack& pack, Warnings& warnings)
{
    // Storing a move takes several times as long as playing it. Only those that a count stands for can be
    // many.
    constexpr Effort effortPerCountedMove = 200;
    std::vector<NewScore> games;
    PackChecker checker;
    for (int index = 0; index < pack.size() && !checker.isSpent(); ++index) {
        const Draft& draft = pack.pack().levels[index];
        const LevelPtr level =
            draft.games.empty() ? nullptr : checker.level(pack.pack(), index).value_or(nullptr);
        const Place place{.file = draft.file, .level = index + 1};
        for (std::size_t i = 0; level && i < draft.games.size(); ++i) {
            const StoredGame& stored = draft.games[i];
            const ImportedGame* const game = checker.game(level, stored);
            if (game == nullptr)
                break;
            for (const std::optional<Error>& remark : {game->warning, game->replayed.error}) {
                if (remark)
                    warnings.push_back(remark->at(place));
            }
            const Moves& moves = game->replayed.record.moves;
            if (game->replayed.error || moves.empty() || checker.wasRepeat())
                continue;
            checker.spend(effortPerCountedMove *
                          std::max<Effort>(0, std::ssize(moves) - std::ssize(stored.moves)));
            games.push_back(importedScore(*game, {pack.info().title, index + 1, toQt(draft.about.title)},
                                          toQt(stored.title)));
        }
        if (checker.isSpent())
            warnings.insert(warnings.begin(), checker.refusal().at(place));
    }
    if (const int added = m_profile->addScores(games); added > 0)
        m_notices->tell(
            tr("Imported %n solution(s) or saved game(s). They are under Replays.", nullptr, added));
}

bool Importer::playMoves(const std::string& text, const QString& name)
{
    Attempt* const attempt = m_session->attempt();
    std::optional<StoredGame> stored =
        attempt != nullptr ? readBareMoves(text, attempt->level().mode()) : std::nullopt;
    if (!stored)
        return false;

    // Moves that win from the start are a solution. Others go on from here if they can.
    const Record soFar = attempt->history().record();
    stored->seed = soFar.seed;
    ImportedGame game = importGame(soFar.level, *stored);
    if (!game.replayed.wins() && !soFar.moves.empty() && attempt->acceptsMoves()) {
        const std::string mine = soFar.moveText();
        ImportedGame onward = importGame(
            soFar.level, {.moves = mine + ' ' + stored->moves, .variant = soFar.variant, .seed = soFar.seed});
        if (!onward.replayed.error)
            game = std::move(onward);
    }
    if (game.replayed.error) {
        m_notices->complain(game.replayed.error->at(placeOfFile(name)));
        return true;
    }
    if (game.warning)
        m_notices->warn({game.warning->at(placeOfFile(name))});

    if (m_session->isTestPlay()) {
        const Record record = game.replayed.wins() ? asScored(game.replayed.record) : game.replayed.record;
        m_session->adopt({MoveSource::Paste, record,
                          game.replayed.wins() ? static_cast<int>(record.moves.size()) : game.cursor});
    } else if (game.replayed.wins()) {
        NewScore solution = importedScore(game, m_session->title(), tr("Pasted"));
        solution.help.add(Help::Replay);
        m_profile->queueScores({solution});
        m_session->watch({game.replayed.record, {.help = solution.help}});
    } else {
        m_session->adopt({MoveSource::Paste, game.replayed.record, game.cursor});
    }
    return true;
}

} // namespace tercet
