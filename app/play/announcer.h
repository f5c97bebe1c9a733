#pragma once

#include "app/play/modeui.h"
#include "app/scene/animator.h"
#include "app/scene/wordart.h"

#include <QCoreApplication>

#include <array>

namespace tercet {

/// Schedules the words on a board. Only one call or word of praise is on show at a time: the next replaces
/// it. None holds up the board, and none is cut short when the board is hurried.
class Announcer {
    Q_DECLARE_TR_FUNCTIONS(Announcer)

public:
    using Time = Animator::Time;
    enum class Praise : std::uint8_t { None, Good, Great, Brilliant, Unbelievable };
    /// The fewest tiles that earn each word.
    using PraiseScale = std::array<int, 4>;

    /// With so few moves or clicks left, each is followed by a heartbeat.
    static constexpr int tenseMoves = 5;

    explicit Announcer(PlayContext context) : m_context(std::move(context)) {}

    [[nodiscard]] static Praise praiseFor(int tiles, const PraiseScale& scale);
    void praise(Praise praise, Time time);
    void call(const QString& text, Time time, WordArt::Style style = WordArt::Style::Call);
    /// A call that appears at once, for a figure that keeps changing.
    void count(const QString& text, Time time);
    /// After a move that leaves `left` of a limit: a heartbeat from `tenseFrom` down, and there the warning.
    void countDown(int left, int tenseFrom, const QString& warning, Time time);
    /// Points that rise from where they were won or lost. They keep clear of the
    /// words that were scheduled before them.
    void points(Score points, QPointF position, Time time) const;

    /// From `start` to `end` the caption says that input skips what is being shown.
    void offerSkip(Time start, Time end);
    /// What to say above the board just now, if anything.
    [[nodiscard]] const QString& caption() const { return m_caption; }
    /// For when the stage has been cleared.
    void reset();

private:
    enum class Entrance : std::uint8_t { Springing, Instant };

    /// `size` is in the cells of a board of 9 x 9.
    [[nodiscard]] WordArt wordArtOf(const QString& text, WordArt::Style style, qreal size) const;
    [[nodiscard]] QPointF middle() const;
    void show(const WordArt& wordArt, Animator::Span span, Entrance entrance);

    PlayContext m_context;
    QString m_caption;
    /// When the last call or word of praise that is scheduled will be gone.
    Time m_wordsEnd = 0;
};

} // namespace tercet
