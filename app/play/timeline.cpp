#include "app/play/timeline.h"

#include "app/play/commands.h"
#include "app/scene/animator.h"
#include "app/scene/theme.h"
#include "app/session/attempt.h"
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

/// Goes straight to where it is clicked.
class SeekSlider final : public QSlider {
public:
    SeekSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        constexpr int handle = 16;
        if (event->buttons().testFlag(Qt::LeftButton))
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - (handle / 2),
                                                     width() - handle));
    }
};

} // namespace

Timeline::Timeline(const Theme& theme, Animator& animator, const Commands& commands)
    : m_theme(&theme),
      m_animator(&animator),
      m_play(makeButton(ButtonRole::Flat)),
      m_back(makeButton(ButtonRole::Flat)),
      m_forward(makeButton(ButtonRole::Flat)),
      m_slider(new SeekSlider),
      m_count(makeLabel(TextRole::Small)),
      m_speed(makeButton(ButtonRole::Flat))
{
    setRole(*this, FrameRole::Panel);
    const auto describe = [](QWidget* widget, const QString& name) {
        widget->setAccessibleName(name);
        widget->setToolTip(name);
    };
    describe(m_play, tr("Play or pause"));
    describe(m_back, tr("One move back"));
    describe(m_forward, tr("One move forward"));
    describe(m_speed, tr("Replay speed"));
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_back->setIcon(theme.pixmap({"icon-back"}, 16, devicePixelRatioF()));
    m_forward->setIcon(theme.pixmap({"icon-forward"}, 16, devicePixelRatioF()));
    m_back->setAutoRepeat(true);
    m_forward->setAutoRepeat(true);
    m_speed->setFixedWidth(46);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    for (QWidget* const widget :
         std::array<QWidget*, 6>{m_back, m_play, m_forward, m_slider, m_count, m_speed})
        row->addWidget(widget, widget == m_slider ? 1 : 0);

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
    setVisible(attempt == nullptr || attempt->canRewind());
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
    m_play->setIcon(m_theme->pixmap({m_playing ? "icon-pause" : "icon-play"}, 16, devicePixelRatioF()));
    m_count->setText(numberText(cursor) + " / " + numberText(length));
    m_count->setMinimumWidth(m_count->fontMetrics().horizontalAdvance('0') *
                             static_cast<int>((2 * numberText(length).size()) + 3));
    m_speed->setText(QString::number(speeds[m_speedIndex]) + QChar(0x00D7));
}

} // namespace tercet
