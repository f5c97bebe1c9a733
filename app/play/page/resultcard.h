#pragma once

#include "app/play/page/message.h"
#include "app/play/page/outcome.h"
#include "app/scene/tones.h"
#include "app/widgets/designspace.h"

#include <QVariantAnimation>

namespace tercet {

class ChoiceButton;
class GameButton;
class GamePainter;
class SoundPlayer;

/// The card at the end of the player's own game, on a veil over the whole play page. Its stars and figures
/// count up, but its buttons do not wait for that. A click beside them ends the counting, and then puts the
/// card aside.
class ResultCard : public QWidget {
    Q_OBJECT

public:
    ResultCard(const Theme& theme, SoundPlayer& sounds, QWidget* page);

    /// `tones` are those of a win's ribbon.
    void present(const Message& message, Outcome outcome, const Tones& tones, bool isCalm);
    /// Other words and buttons for the same game.
    void setMessage(const Message& message);
    void dismiss();
    [[nodiscard]] bool isPresented() const { return !isHidden(); }

    [[nodiscard]] const Outcome& outcome() const { return m_outcome; }
    /// From 0 up to the stars of the award, as they arrive.
    [[nodiscard]] qreal starsArrived() const;

signals:
    /// The player wants to see the board.
    void putAside();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// In design units. A part that the card lacks has no height.
    struct Places {
        QRectF card;
        QRectF emblem;
        QRectF counters;
        QRectF goals;
        QRectF rank;
        QRectF newBest;
        QRectF text;
        QRectF chest;
        QRectF topTen;
    };

    void layOut();
    void describe();
    void advance(int milliseconds);
    /// How far the part has come that arrives from `start` for `length` milliseconds.
    [[nodiscard]] qreal progressOf(int start, int length) const;
    [[nodiscard]] int starCount() const;
    void paintCard(GamePainter& painter) const;

    const Theme* m_theme;
    SoundPlayer* m_sounds;
    Message m_message;
    Outcome m_outcome;
    Tones m_tones;
    Places m_places;

    ChoiceButton* m_offer;
    ChoiceButton* m_secondary;
    ChoiceButton* m_review;
    GameButton* m_seeBoard;
    ChoiceButton* m_primary;

    QVariantAnimation m_clock;
    /// Milliseconds since the card came.
    int m_time = 0;
};

} // namespace tercet
