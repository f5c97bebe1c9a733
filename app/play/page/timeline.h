#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QSlider;

namespace tercet {

class Animator;
class Attempt;
class BookmarkFlag;
class Commands;
class GameButton;
class Theme;

/// The bar under the board. It plays, pauses, steps and seeks along the attempt's present branch, and has a
/// flag for each bookmark on that.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(const Theme& theme, Animator& animator, const Commands& commands, QWidget* parent);

    void setAttempt(Attempt* attempt);

    [[nodiscard]] bool isPlaying() const { return m_playing; }
    /// At the end of the branch, playing starts from its beginning.
    void setPlaying(bool playing);
    void step(int moves);
    /// Goes `by` speeds up or down, and wraps round at the ends.
    void changeSpeed(int by);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void playNext();
    void refresh();
    void placeFlags();

    const Theme* m_theme;
    Animator* m_animator;
    QPointer<Attempt> m_attempt;
    GameButton* m_back;
    GameButton* m_play;
    GameButton* m_forward;
    QSlider* m_slider;
    GameButton* m_speed;
    /// Those that are not needed now are hidden.
    std::vector<BookmarkFlag*> m_flags;
    QTimer m_pause;
    int m_speedIndex = 1;
    bool m_playing = false;
    /// Whether the move under way was made by the playback itself.
    bool m_driving = false;
};

} // namespace tercet
