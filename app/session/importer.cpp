#include "app/session/importer.h"

#include "app/files/bytes.h"
#include "app/files/collection.h"
#include "app/files/qttext.h"
#include "app/files/results.h"
#include "app/session/bulk/bulkimport.h"
#include "app/session/importedgames.h"
#include "app/session/notices.h"
#include "app/session/paster.h"
#include "app/session/session.h"
#include "app/storage/profile.h"

#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace tercet {
namespace {

/// As many as the notices show at once.
constexpr std::size_t maxFailuresInNotices = 3;

bool hasFiles(const QMimeData& data)
{
    return std::ranges::any_of(data.urls(), &QUrl::isLocalFile);
}

} // namespace

Importer::Importer(Profile& profile, Notices& notices, Session& session)
    : m_profile(&profile),
      m_notices(&notices),
      m_session(&session)
{
    connect(&session, &Session::aboutToClose, &notices, &Notices::withdrawOffer);
}

bool Importer::canOpen(const QMimeData& data)
{
    return data.hasImage() || (data.hasUrls() ? hasFiles(data) : data.hasText());
}

void Importer::open(const QString& path, std::optional<int> level, const ReadOptions& options)
{
    if (holdsResults(path)) {
        emit replaysFound(path);
        return;
    }
    if (isCollection(path)) {
        m_waiting.append({.paths = {path}, .options = options, .level = level});
        startNextImport();
        return;
    }
    Result<Source> source = readSource(path, options);
    if (source) {
        accept(std::move(*source), level);
        return;
    }
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    if (m_openPicture && m_openPicture(file))
        return;
    const ErrorCode cause = source.error().code;
    if (cause == ErrorCode::MovesWithoutLevel || cause == ErrorCode::NoLevels) {
        if (const Result<std::string> text = readText(path, options.encoding);
            text && Paster(*m_profile, *m_notices, *m_session, path).playMovesIn(*text))
            return;
    }
    const Result<QByteArray> bytes = cause == ErrorCode::NeedsLegend ? readBytes(path) : fail(source.error());
    if (!m_notices->check(bytes))
        return;
    // The player is asked about a file once.
    const std::vector<PackInfo>& packs = m_profile->library().packs();
    if (const auto known = std::ranges::find(packs, packDigest(*bytes), &PackInfo::digest);
        known != packs.end())
        source = readSource(path, known->options);
    if (source)
        accept(std::move(*source), level);
    else
        emit legendNeeded({source.error(), *bytes, path, options,
                           [=, this](const ReadOptions& chosen) { open(path, level, chosen); }});
}

void Importer::open(const ImportRequest& request)
{
    // Replays are watched, and are no part of the library.
    const auto isReplay = [](const QString& path) {
        return path.endsWith(u".way", Qt::CaseInsensitive) || holdsResults(path);
    };
    ImportRequest packs = request;
    packs.paths.clear();
    for (const QString& path : request.paths)
        isReplay(path) ? open(path, request.level, request.options) : packs.paths.append(path);
    if (packs.paths.size() == 1 && !packs.withLegend) {
        open(packs.paths.front(), packs.level, packs.options);
    } else if (!packs.paths.isEmpty()) {
        m_waiting.append(packs);
        startNextImport();
    }
}

void Importer::open(const OpenRequest& request)
{
    open(ImportRequest{.paths = request.files, .options = request.read, .level = request.level});
}

void Importer::open(const QMimeData& data)
{
    if (m_openPicture && m_openPicture(data))
        return;
    if (!hasFiles(data)) {
        paste(data.text());
        return;
    }
    ImportRequest request;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            request.paths.append(url.toLocalFile());
    }
    open(request);
}

void Importer::paste(const QString& text, const ReadOptions& options)
{
    const QString name = tr("the pasted text");
    const std::string utf8 = text.toStdString();
    const Paster paster(*m_profile, *m_notices, *m_session, name);
    // The moves of some games would pass for a grid of digits.
    if (paster.playBareMoves(utf8))
        return;
    Result<Source> source = readSourceText(text, name, options);
    if (source && source->document.format == Format::Way) {
        watch(*source, name);
    } else if (source) {
        if (const std::optional<LevelRef> first = paster.addLevels(std::move(source->document), utf8))
            emit packAdded(first->pack, first->index);
    } else if (paster.playMovesIn(utf8)) {
        return;
    } else if (source.error().code == ErrorCode::NeedsLegend) {
        emit legendNeeded({source.error(), text.toUtf8(), name, options,
                           [=, this](const ReadOptions& chosen) { paste(text, chosen); }});
    } else {
        m_notices->complain(source.error());
    }
}

void Importer::watch(const Source& source, const QString& name)
{
    const Result<Way> way =
        checkWay({source.document.pack, source.document.claims}, limits::playingEffort * millionSteps);
    if (m_notices->check(way.map_error([&](const Error& error) { return error.at(placeOfFile(name)); })))
        m_session->watch(*way);
}

void Importer::accept(Source source, std::optional<int> level)
{
    if (source.document.format == Format::Way) {
        watch(source, source.path);
        return;
    }
    const Place place = placeOfFile(source.path);
    const Result<int> firstPlayable = firstPlayableIn(source.document.pack);
    if (!m_notices->check(firstPlayable.map_error([&](const Error& error) { return error.at(place); })))
        return;

    Warnings warnings = source.document.warnings;
    const bool hasOwnGames = source.document.holdsPlayersGames();
    const OpenPackPtr pack = m_profile->library().add(std::move(source));
    if (hasOwnGames)
        storeImportedGames(*m_profile, *m_notices,
                           gamesIn(pack->pack(), pack->info().title, pack->info().origin, warnings));
    for (Error& warning : warnings)
        warning = warning.at(place);
    m_notices->warn(warnings);
    if (level == 0 && *firstPlayable > 0)
        m_notices->check(pack->level(0));

    const bool plays = level || pack->size() == 1;
    if (!plays || !m_session->play({pack, level.value_or(0) == 0 ? *firstPlayable : level.value_or(0) - 1}))
        emit packAdded(pack->info().id, 0);
}

void Importer::startNextImport()
{
    if (m_import != nullptr || m_waiting.isEmpty())
        return;
    m_import = new BulkImport(*m_profile, m_waiting.takeFirst());
    m_import->setParent(this);
    connect(m_import, &BulkImport::finished, this, [this](const ImportSummary& summary) {
        std::exchange(m_import, nullptr)->deleteLater();
        if (summary.end != ImportSummary::End::Finished)
            m_waiting.clear();
        conclude(summary);
        startNextImport();
    });
    emit importStarted(*m_import);
}

void Importer::abandon()
{
    m_waiting.clear();
    delete std::exchange(m_import, nullptr);
}

void Importer::conclude(const ImportSummary& summary)
{
    const std::optional<int> level = summary.request.level;
    const OpenPackPtr pack =
        m_profile->library().open(summary.level ? summary.level->pack : summary.packs.value(0));
    const bool isFinished = summary.end == ImportSummary::End::Finished;
    const bool plays = isFinished && (summary.level || (!level && summary.levels == 1));
    if (pack && (!plays || !m_session->play({pack, summary.level ? summary.level->index : 0})))
        emit packAdded(pack->info().id, 0);
    if (pack && isFinished && level && !summary.level)
        m_notices->complain(makeError(ErrorCode::NoSuchLevel, *level, summary.levels)
                                .at(placeOfFile(summary.request.paths.front())));

    // Nothing stands in the way of a level that was asked for, unless the notices could not name all that
    // failed.
    const bool needsLegend =
        std::ranges::any_of(summary.failures, [](const FailedFile& file) { return !file.bytes.isEmpty(); });
    if (!isFinished || summary.failures.size() > maxFailuresInNotices ||
        (!plays && (summary.packs.size() > 1 || needsLegend))) {
        emit summaryReady(summary);
        return;
    }
    for (const FailedFile& file : summary.failures)
        m_notices->complain(file.error);
    if (summary.packs.isEmpty() && summary.failures.empty())
        m_notices->complain(makeError(ErrorCode::NoLevels).at(placeOfFile(summary.request.paths.front())));
    m_notices->warn(summary.warnings);
}

} // namespace tercet
