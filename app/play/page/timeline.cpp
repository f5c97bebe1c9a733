#include "app/play/page/timeline.h"

#include "app/play/commands.h"
#include "app/play/page/bookmarkflag.h"
#include "app/scene/animator.h"
#include "app/session/attempt.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSlider>
#include <QStyle>

namespace tercet {
namespace {

constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 8.0};
/// Playback is a little slower than play, since the viewer does not know which move is coming.
constexpr double playbackPace = 0.8;
/// The first position stands this long before playback begins.
constexpr std::chrono::milliseconds playbackDelay{300};

// In design units.
constexpr qreal timelineHeight = 52;
constexpr qreal countWidth = 124;
constexpr qreal speedWidth = 66;
/// From each end of the slider to its track.
constexpr qreal knobReach = 16;

/// Goes straight to where it is clicked.
class SeekSlider final : public QSlider {
public:
    SeekSlider(const Theme& theme, QWidget* parent) : QSlider(Qt::Horizontal, parent), m_theme(&theme) {}

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        const int inset = qRound(knobReach * unit());
        if (event->buttons().testFlag(Qt::LeftButton))
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - inset,
                                                     width() - (2 * inset)));
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        GamePainter painter(this, *m_theme, unit());
        const QRectF track(knobReach, (timelineHeight / 2) - 4, (width() / unit()) - (2 * knobReach), 8);
        const qreal played = track.width() * value() / std::max(1, maximum());
        const QRectF knob = around({track.left() + played, track.center().y()}, 22, 22);
        painter.box(track, 4, tones::rgb(0xffffff, 60));
        painter.box({track.topLeft(), QSizeF(played, track.height())}, 4, tones::blue.light);
        painter.box(knob, 11, isEnabled() ? tones::white : tones::slate.mid, tones::blue.dark);
        if (hasFocus())
            painter.focusRing(knob.adjusted(-2, -2, 2, 2), 13);
    }

private:
    [[nodiscard]] qreal unit() const { return height() / timelineHeight; }

    const Theme* m_theme;
};

} // namespace

Timeline::Timeline(const Theme& theme, Animator& animator, const Commands& commands, QWidget* parent)
    : QWidget(parent),
      m_theme(&theme),
      m_animator(&animator),
      m_back(new GameButton(theme, GameButton::Shape::Disc, tones::plum, {"glyph-back"}, tr("One move back"),
                            this)),
      m_play(new GameButton(theme, GameButton::Shape::Disc, tones::blue, {"glyph-play"}, tr("Play or pause"),
                            this)),
      m_forward(new GameButton(theme, GameButton::Shape::Disc, tones::plum, {"glyph-forward"},
                               tr("One move forward"), this)),
      m_slider(new SeekSlider(theme, this)),
      m_speed(new GameButton(theme, GameButton::Shape::Glass, tones::plum, {}, {}, this))
{
    m_speed->setAccessibleName(tr("Replay speed"));
    m_speed->setToolTip(tr("Replay speed"));
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_back->setAutoRepeat(true);
    m_forward->setAutoRepeat(true);

    commands.bind(*m_play, "playback");
    commands.bind(*m_back, "back");
    commands.bind(*m_forward, "forward");
    commands.bind(*m_speed, "playbackSpeed");
    connect(m_slider, &QSlider::valueChanged, this, [this](int cursor) { m_attempt->seek(cursor); });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Timeline::playNext);
    connect(&animator, &Animator::cameToRest, this, [this] {
        if (!m_pause.isActive())
            playNext();
    });
}

void Timeline::setAttempt(Attempt* attempt)
{
    m_attempt = attempt;
    setPlaying(false);
    if (attempt != nullptr) {
        // Whatever else moves the game, be it the player or the slider, takes over from the playback.
        connect(attempt, &Attempt::changed, this, [this] { m_driving ? refresh() : setPlaying(false); });
    }
}

void Timeline::setPlaying(bool playing)
{
    m_pause.stop();
    if (playing && m_attempt->history().cursor() == m_attempt->history().branch().length())
        m_attempt->seek(0);
    m_playing = playing && m_attempt->canRewind() && m_attempt->history().branch().length() > 0;
    if (m_playing)
        m_pause.start(playbackDelay);
    refresh();
}

void Timeline::step(int moves)
{
    if (moves == 1)
        m_attempt->stepForward();
    else
        m_attempt->seek(m_attempt->history().cursor() + moves);
}

void Timeline::changeSpeed(int by)
{
    m_speedIndex = (m_speedIndex + by + static_cast<int>(speeds.size())) % static_cast<int>(speeds.size());
    refresh();
}

void Timeline::playNext()
{
    if (!m_playing || !m_animator->atRest())
        return;
    if (m_attempt->history().cursor() == m_attempt->history().branch().length()) {
        setPlaying(false);
        return;
    }
    const QScopedValueRollback driving(m_driving, true);
    m_attempt->stepForward();
}

void Timeline::refresh()
{
    m_animator->setSpeed(m_playing ? speeds[m_speedIndex] * playbackPace : 1);
    if (m_attempt == nullptr)
        return;
    const int cursor = m_attempt->history().cursor();
    const int length = m_attempt->history().branch().length();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, length);
    m_slider->setValue(cursor);
    m_slider->setEnabled(length > 0);
    m_play->setArt({m_playing ? "glyph-pause" : "glyph-play"});
    m_speed->setLabel(QString::number(speeds[m_speedIndex]) + QChar(0x00D7));
    if (const QString count = numberText(cursor) + " / " + numberText(length);
        count != accessibleDescription()) {
        setAccessibleDescription(count);
        update();
    }
    placeFlags();
}

void Timeline::placeFlags()
{
    if (m_attempt == nullptr)
        return;
    const Branch& line = m_attempt->history().branch();
    const qreal unit = height() / timelineHeight;
    const DesignSpace space{unit, QSizeF(size()) / unit};
    const qreal left = (m_slider->x() / unit) + knobReach;
    const qreal track = (m_slider->width() / unit) - (2 * knobReach);
    std::size_t used = 0;
    for (const auto& [name, marked] : m_attempt->info().bookmarks) {
        if (!line.startsAs(marked, marked.length()))
            continue;
        if (used == m_flags.size()) {
            auto* const added = m_flags.emplace_back(new BookmarkFlag(*m_theme, this));
            connect(added, &BookmarkFlag::clicked, this, [this, added] { m_attempt->seek(added->moves()); });
            setTabOrder(used == 0 ? static_cast<QWidget*>(m_slider) : m_flags[used - 1], added);
        }
        BookmarkFlag& flag = *m_flags[used++];
        const qreal x = left + (track * marked.length() / std::max(1, line.length()));
        flag.setBookmark(name, marked.length());
        space.place(flag, {{x - (BookmarkFlag::fullSize.width() / 2), 2}, BookmarkFlag::fullSize});
        flag.show();
    }
    for (; used < m_flags.size(); ++used)
        m_flags[used]->hide();
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr qreal buttonSide = 44;
    const qreal unit = height() / timelineHeight;
    const DesignSpace space{unit, QSizeF(size()) / unit};
    qreal left = 8;
    for (GameButton* const button : {m_back, m_play, m_forward}) {
        space.place(*button, {left, 5, buttonSide, buttonSide});
        left += buttonSide;
    }
    const qreal right = space.size.width() - speedWidth - 4;
    space.place(*m_slider, {left, 0, right - countWidth - left, timelineHeight});
    space.place(*m_speed, {right, 4, speedWidth, timelineHeight - 8});
    placeFlags();
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = height() / timelineHeight;
    GamePainter painter(this, *m_theme, unit);
    const QRectF body = QRectF({}, QSizeF(size()) / unit).adjusted(3, 3, -3, -3);
    painter.glass(body, body.height() / 2);
    painter.text({body.right() - speedWidth - countWidth, body.top(), countWidth - 4, body.height()},
                 accessibleDescription(), {.color = tones::white});
}

} // namespace tercet
