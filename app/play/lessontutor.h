#pragma once

#include "app/play/lesson.h"

#include <QSet>

namespace tercet {

class Attempt;
class Profile;
struct PlayContext;

/// Chooses the lesson for an attempt's position, and keeps in the player's data what they have learnt. It
/// never plays a move or marks one as helped. Replays and test play have no lessons.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(const PlayContext& context, Syllabus syllabus);

    [[nodiscard]] const std::optional<Lesson>& lesson() const { return m_lesson; }
    [[nodiscard]] std::vector<Cell> boardCells() const;

    /// Looks for a lesson, once in a position. No topic comes twice in one attempt.
    void offer();
    /// The lesson has been on show for long enough to read it.
    void markRead();
    void dismiss();

signals:
    void lessonChanged();
    /// The position is another, and may have a lesson.
    void positionChanged();

private:
    [[nodiscard]] Setting<int> readingsOf(const LessonTopic& topic) const;
    [[nodiscard]] bool isLearnt(const LessonTopic& topic) const;
    void setLearnt(const LessonTopic& topic);
    [[nodiscard]] bool mayTeach() const;
    [[nodiscard]] const Experience& experience();
    void learnFromMoves(int cursor);
    void enterPosition();

    Attempt* m_attempt;
    Profile* m_profile;
    const Settings* m_settings;
    Syllabus m_syllabus;
    /// The position from which the next moves are played. Null once no topic is left to learn by doing.
    std::unique_ptr<Game> m_before;
    std::optional<Experience> m_experience;
    std::optional<Lesson> m_lesson;
    /// That of the lesson, until it has been read.
    const LessonTopic* m_unread = nullptr;
    QSet<QString> m_offered;
    bool m_hasOfferedOneALevel = false;
    bool m_hasLooked = false;
};

} // namespace tercet
