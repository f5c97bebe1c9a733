#include "app/play/lessontutor.h"

#include "app/files/qttext.h"
#include "app/play/modeui.h"
#include "app/storage/profile.h"

namespace tercet {
namespace {

/// A player who has read a lesson so often, and still does otherwise, is left in peace.
constexpr int maxReadings = 2;
/// In cells. A larger board is no place to learn, and looking for its lessons would slow each move.
constexpr std::size_t maxLessonBoard = 400;

Experience experienceIn(Profile& profile, const Mode& mode)
{
    const Progress& progress = profile.progress();
    Experience experience{static_cast<int>(progress.starsEarnedIn(mode).size())};
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        if (pack->info().mode != &mode || !progress.hasWins())
            continue;
        for (int index = 0; index < pack->size(); ++index) {
            if (progress.of(pack->idAt(index)).isSolved)
                experience.bundledLevels.push_back(pack->level(index).value());
        }
    }
    return experience;
}

} // namespace

Tutor::Tutor(const PlayContext& context, Syllabus syllabus)
    : m_attempt(&context.attempt),
      m_profile(context.profile),
      m_settings(&context.settings),
      m_syllabus(std::move(syllabus))
{
    if (m_profile == nullptr || m_attempt->role() != Attempt::Role::Playing ||
        boardCells().size() > maxLessonBoard) {
        m_syllabus.topics.clear();
        return;
    }
    connect(m_attempt, &Attempt::played, this, &Tutor::learnFromMoves);
    connect(m_attempt, &Attempt::advanced, this, &Tutor::enterPosition);
    connect(m_attempt, &Attempt::jumped, this, &Tutor::enterPosition);
    enterPosition();
}

std::vector<Cell> Tutor::boardCells() const
{
    return m_syllabus.boardCells(m_attempt->game());
}

Setting<int> Tutor::readingsOf(const LessonTopic& topic) const
{
    return {"lessons/" + toQt(m_attempt->level().mode().name()) + '-' + topic.id};
}

bool Tutor::isLearnt(const LessonTopic& topic) const
{
    const bool getsSecondChance = topic.isDoneBy && topic.pace == LessonTopic::Pace::AtOnce;
    return m_profile->playerData().get(readingsOf(topic)) >= (getsSecondChance ? maxReadings : 1);
}

void Tutor::setLearnt(const LessonTopic& topic)
{
    m_profile->playerData().set(readingsOf(topic), maxReadings);
}

bool Tutor::mayTeach() const
{
    const Game& game = m_attempt->game();
    const bool isClockRunning = game.isTimed() && game.counters().moves > 0;
    return m_settings->get(lessonsSetting) && m_attempt->acceptsMoves() && !isClockRunning &&
           !m_attempt->history().branch().help.has(Help::Replay);
}

const Experience& Tutor::experience()
{
    if (!m_experience)
        m_experience = experienceIn(*m_profile, m_attempt->level().mode());
    return *m_experience;
}

void Tutor::offer()
{
    if (!mayTeach() || std::exchange(m_hasLooked, true))
        return;
    for (const LessonTopic& topic : m_syllabus.topics) {
        const bool canWait = topic.pace == LessonTopic::Pace::OneALevel;
        if (isLearnt(topic) || m_offered.contains(topic.id) || (canWait && m_hasOfferedOneALevel))
            continue;
        std::optional<Lesson> lesson = topic.find(m_attempt->game());
        if (!lesson)
            continue;
        if (topic.isKnown(experience())) {
            setLearnt(topic);
            continue;
        }
        m_lesson = std::move(lesson);
        m_unread = &topic;
        m_offered.insert(topic.id);
        m_hasOfferedOneALevel = m_hasOfferedOneALevel || canWait;
        emit lessonChanged();
        return;
    }
}

void Tutor::markRead()
{
    if (const LessonTopic* const topic = std::exchange(m_unread, nullptr)) {
        Settings& data = m_profile->playerData();
        data.set(readingsOf(*topic), data.get(readingsOf(*topic)) + 1);
    }
}

void Tutor::dismiss()
{
    m_unread = nullptr;
    m_hasLooked = true;
    if (std::exchange(m_lesson, std::nullopt))
        emit lessonChanged();
}

void Tutor::learnFromMoves(int cursor)
{
    const History& history = m_attempt->history();
    const auto moves = std::span(history.branch().moves).subspan(cursor, history.cursor() - cursor);
    for (const LessonTopic& topic : m_syllabus.topics) {
        if (m_before && topic.isDoneBy && !isLearnt(topic) && topic.isDoneBy(*m_before, moves))
            setLearnt(topic);
    }
}

void Tutor::enterPosition()
{
    dismiss();
    m_hasLooked = false;
    const bool isWatchful = std::ranges::any_of(
        m_syllabus.topics, [this](const LessonTopic& topic) { return topic.isDoneBy && !isLearnt(topic); });
    m_before = isWatchful ? m_attempt->game().clone() : nullptr;
    emit positionChanged();
}

} // namespace tercet
