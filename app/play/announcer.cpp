#include "app/play/announcer.h"

#include "app/scene/effects.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

#include <algorithm>

namespace tercet {
namespace {

// How long words stay, in milliseconds. Longer is easier to read, and hides the pieces for longer.
constexpr Animator::Time praiseLife = 950;
constexpr Animator::Time callLife = 1150;
constexpr Animator::Time pointsLife = 850;

/// The view shows at least this many cells each way, however small the board.
constexpr int minCellsInView = 6;

/// The size and the opacity of words during their life.
void springAndFade(Sprite& words, qreal progress, bool springs)
{
    constexpr qreal entranceShare = 0.2;
    constexpr qreal exitShare = 0.18;
    words.setOpacity(std::min(1.0, (1 - progress) / exitShare));
    if (springs)
        words.setScale(
            progress < entranceShare
                ? 0.3 + (0.7 * QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress / entranceShare))
                : 1);
}

void hideWords(const Stage& stage)
{
    for (Sprite* const sprite : stage.sprites()) {
        if (sprite->wordArt() && !sprite->wordArt()->isNumber())
            sprite->setVisible(false);
    }
}

} // namespace

Announcer::Praise Announcer::praiseFor(int tiles, const PraiseScale& scale)
{
    return static_cast<Praise>(std::ranges::count_if(scale, [&](int least) { return tiles >= least; }));
}

WordArt Announcer::wordArtOf(const QString& text, WordArt::Style style, qreal size) const
{
    const Size board = m_context.stage.boardSize();
    return {text, style, size * std::max({board.width, board.height, minCellsInView}) / 9,
            0.85 * std::max(board.width, minCellsInView)};
}

QPointF Announcer::middle() const
{
    const Size board = m_context.stage.boardSize();
    return {board.width / 2.0, board.height / 2.0};
}

void Announcer::show(const WordArt& wordArt, Animator::Span span, Entrance entrance)
{
    Stage& stage = m_context.stage;
    // Drawn now, it costs no frame of the animation.
    std::ignore = wordArtPixmap(wordArt, stage.theme(), stage.scale());
    const bool springs = entrance == Entrance::Springing && !stage.animator().reducesMotion();
    m_wordsEnd = std::max(m_wordsEnd, span.end());
    stage.animator().at(span.start, [&stage] { hideWords(stage); });
    const auto animate = [springs](Sprite& words, qreal progress) {
        words.setZOffset(0.5);
        springAndFade(words, progress, springs);
    };
    effects::showLingering(stage, span,
                           {.position = middle(), .wordArt = wordArt, .rough = true, .animate = animate});
}

void Announcer::praise(Praise praise, Time time)
{
    if (praise == Praise::None)
        return;
    const int degree = static_cast<int>(praise) - 1;
    const QString word = std::array{tr("Good!"), tr("Great!"), tr("Brilliant!"), tr("Unbelievable!")}[degree];
    const WordArt wordArt = wordArtOf(word, WordArt::Style::Praise, 0.74 + (0.08 * degree));
    show(wordArt, {time, praiseLife}, Entrance::Springing);
    effects::twinkle(m_context.stage, middle(), time, 4 * degree, 2.2 * wordArt.size);
    m_context.playSound(std::array{Sound::Praise1, Sound::Praise2, Sound::Praise3, Sound::Praise4}[degree],
                        time);
}

void Announcer::call(const QString& text, Time time, WordArt::Style style)
{
    show(wordArtOf(text, style, 0.76), {time, callLife}, Entrance::Springing);
    m_context.stage.animator().at(time, [&stage = m_context.stage, text] { stage.say(text); });
}

void Announcer::count(const QString& text, Time time)
{
    show(wordArtOf(text, WordArt::Style::Call, 0.76), {time, callLife}, Entrance::Instant);
}

void Announcer::countDown(int left, int tenseFrom, const QString& warning, Time time)
{
    if (left <= tenseFrom)
        m_context.playSound(Sound::Heartbeat, time);
    if (left == tenseFrom)
        call(warning, time, WordArt::Style::Warning);
}

void Announcer::points(Score points, QPointF position, Time time) const
{
    Stage& stage = m_context.stage;
    const WordArt wordArt =
        wordArtOf((points < 0 ? QChar(0x2212) : QChar('+')) + numberText(std::abs(points)),
                  points < 0 ? WordArt::Style::Penalty : WordArt::Style::Points, 0.44);
    const bool moves = !stage.animator().reducesMotion();
    const qreal rise = 1.5 * wordArt.size;
    // It keeps clear of the words in the middle.
    const qreal clearance = 2.2 * wordArt.size;
    if (time < m_wordsEnd && position.y() - rise < middle().y() + clearance)
        position.setY(std::min(position.y(), middle().y() - clearance));
    const auto animate = [&stage, position, moves, rise](Sprite& words, qreal progress) {
        // It keeps within the board, which is all that is sure to be in view.
        const QSizeF half = words.size() / (2 * stage.scale().cell);
        const qreal center = stage.boardSize().width / 2.0;
        const qreal reach = std::max(0.0, center + groundMargin - half.width());
        words.setPosition({std::clamp(position.x(), center - reach, center + reach),
                           std::max(position.y(), half.height() + rise - groundMargin) -
                               (moves ? rise * effects::easeOut(progress) : 0)});
        springAndFade(words, progress, moves);
    };
    effects::showLingering(
        stage, {time, pointsLife},
        {.position = position, .wordArt = wordArt, .cost = effects::costOfText(), .animate = animate});
}

void Announcer::reset()
{
    m_caption.clear();
    m_wordsEnd = 0;
}

void Announcer::offerSkip(Time start, Time end)
{
    if (m_context.attempt.role() != Attempt::Role::Playing)
        return;
    for (const auto& [time, caption] :
         {std::pair(start, tr("Click or press Space to skip")), std::pair(end, QString())}) {
        m_context.stage.animator().at(time, [this, text = caption] {
            m_caption = text;
            m_context.stage.setCaption(text, {middle().x(), 0});
        });
    }
}

} // namespace tercet
