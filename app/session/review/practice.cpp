#include "app/session/review/practice.h"

#include "app/session/review/hintrule.h"
#include "app/storage/profile.h"
#include "core/game/history.h"

#include <ranges>

namespace tercet {
namespace {

constexpr std::size_t puzzlesPerSitting = 8;
/// So many games are searched before a sitting, each for so long. More keeps the player waiting.
constexpr std::size_t maxGamesToSearch = 6;
constexpr std::chrono::milliseconds timePerGame{1500};
/// Only so many of the latest scores are considered, and the ids of those that have been searched are kept.
constexpr int recentScores = 30;
const Setting<QString> searchedScoresSetting{"practice/searched"};

} // namespace

void keepForPractice(const History& history, Profile& profile)
{
    if (creditFor(history.branch().help) != Credit::None &&
        allowsHints(profile.playerData(), history.level()->id()))
        MistakeBook(profile.playerData()).addSuspect(history.record());
}

Practice::Practice(Profile& profile) : m_profile(&profile), m_book(profile.playerData())
{
    connect(&m_job, &ReviewJob::changed, this, &Practice::takeReview);
    for (Record& game : m_book.suspects())
        m_unreviewed.push_back({std::move(game)});
    addLatestScores();
    m_unreviewed.resize(std::min(m_unreviewed.size(), maxGamesToSearch));
    searchNext();
}

void Practice::addLatestScores()
{
    const QString searched = m_profile->playerData().get(searchedScoresSetting);
    std::vector<ScoreEntry> scores = m_profile->scores().select({.player = m_profile->player().id});
    std::erase_if(scores, [](const ScoreEntry& entry) { return entry.credit() == Credit::None; });
    for (const ScoreEntry& entry : scores | std::views::reverse | std::views::take(recentScores)) {
        if (m_unreviewed.size() >= maxGamesToSearch || searched.contains(entry.id) ||
            !allowsHints(m_profile->playerData(), entry.level))
            continue;
        if (const Result<Way> way = m_profile->scores().record(entry.id);
            way && canReview(*way->record.level, way->record.variant, way->record.moves))
            m_unreviewed.push_back({way->record, entry.id});
    }
}

void Practice::searchNext()
{
    std::vector<Mistake> due = m_book.dueOn(QDate::currentDate());
    if (isSearching() && due.size() < puzzlesPerSitting) {
        m_job.start(m_unreviewed.front().game, 0, timePerGame);
    } else {
        m_unreviewed.clear();
        due.resize(std::min(due.size(), puzzlesPerSitting));
        m_queue = std::move(due);
        m_firstRound = count();
    }
    emit changed();
}

void Practice::takeReview()
{
    if (m_job.state() == ReviewJob::State::Stopped)
        skipSearch();
    if (m_job.state() != ReviewJob::State::Finished)
        return;
    const auto& [game, scoreId] = m_unreviewed.front();
    m_book.addFrom(game, *m_job.review());
    Settings& data = m_profile->playerData();
    if (scoreId.isEmpty())
        m_book.removeSuspect(game);
    else
        data.set(searchedScoresSetting,
                 (scoreId + ' ' + data.get(searchedScoresSetting)).section(' ', 0, recentScores - 1));
    m_unreviewed.pop_front();
    searchNext();
}

void Practice::skipSearch()
{
    m_job.clear();
    m_unreviewed.clear();
    searchNext();
}

void Practice::noteAnswer(bool isSolved)
{
    const Mistake mistake = m_queue.at(m_next);
    m_book.noteAnswer(mistake, isSolved, QDate::currentDate());
    m_solved += isSolved ? 1 : 0;
    if (!isSolved && m_next < m_firstRound)
        m_queue.push_back(mistake);
}

void Practice::goOn()
{
    ++m_next;
    emit changed();
}

} // namespace tercet
