#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace tercet {

/// What has happened to the board.
enum class BoardChange : std::uint8_t {
    /// Moves were played, and are being animated.
    Advanced,
    /// The game is in another position, and not by playing.
    Jumped,
    /// The animation has ended.
    CameToRest
};

/// Something that the player should know about the position, and what they can do about it.
struct Advice {
    enum class Tone : std::uint8_t { Warning, Note };

    QString text;
    QString actionText;
    std::function<void()> action;
    Tone tone = Tone::Warning;
};

/// A hint gives more away each time that it is asked for in one position.
enum class HintStep : std::uint8_t {
    /// Which piece, or which part of the board.
    Where,
    Move,
    Why
};

/// What a mode has to say about the position: warnings, hints and the solver's way on. As it stands it says
/// nothing, which serves a mode that has none of these.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// Called after the presenter has heard of the change, and before the controls do.
    virtual void follow(BoardChange /*change*/) {}
    /// At the end of a game it goes on the result card.
    [[nodiscard]] virtual std::optional<Advice> advice() { return std::nullopt; }

    [[nodiscard]] virtual bool givesHints() const { return false; }
    virtual void requestHint() {}
    /// The name of the button that has the solver play on from here. Empty if there is none.
    [[nodiscard]] virtual QString solveText() const { return {}; }
    virtual void requestSolution() {}

signals:
    /// The advice or the hint is another one, although the game is the same.
    void changed();

protected:
    [[nodiscard]] HintStep hintStep() const { return m_hintStep; }
    void setHintStep(HintStep step) { m_hintStep = step; }
    void advanceHint();
    /// The words of the present step, with the button that leads to the next.
    [[nodiscard]] Advice hintAdvice(const QString& text);

private:
    HintStep m_hintStep = HintStep::Where;
};

} // namespace tercet
