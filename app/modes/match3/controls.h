#pragma once

#include "app/modes/match3/adviser.h"
#include "app/modes/match3/countdown.h"
#include "app/modes/match3/presenter.h"
#include "app/play/tileui.h"
#include "app/storage/settings.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace tercet::match3 {

inline const Setting<bool> wiggleSetting{"match3/wiggle", true};

/// A swap is two clicks, a drag, or keys. Input during a cascade acts on the board as it will come to
/// rest, and hurries the cascade.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser);

    void follow(BoardChange change) override;
    void steer(Direction direction, KeyPress press) override;
    bool confirm() override;
    [[nodiscard]] QString cellText(Cell cell) const override;

    [[nodiscard]] const Game& game() const;
    [[nodiscard]] Countdown& countdown() { return m_countdown; }
    /// The hammer and the free swap then wait for their tiles, and using one again puts it away. The others
    /// act at once.
    void useBooster(Action::Kind kind);
    [[nodiscard]] std::optional<Action::Kind> armedBooster() const { return m_armed; }
    bool play(Action action);

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    bool cancel() override;

private:
    /// A tile that is being dragged towards a neighbour.
    struct Drag {
        QPointF start;
        std::optional<Direction> direction;
        /// How much of the way it has come, and if that is enough for a swap, what the swap would clear.
        qreal share = 0;
        std::vector<Cell> preview;
    };

    /// False once the game is over and all of it has been shown.
    [[nodiscard]] bool takesKeys() const;
    /// What the armed booster waits for, if there is one.
    [[nodiscard]] QString boosterPrompt() const;
    [[nodiscard]] Action swapAction(Cell cell, Direction direction) const;
    /// Skips what is still to be shown of a game that is over. Returns whether it is over.
    bool skipEnding();
    /// The swap of the gem at `cell`. If that is no legal one, and the gem that the player saw there has
    /// fallen to where the same swap is legal, it is that.
    [[nodiscard]] Action intendedSwap(Cell cell, Direction direction) const;
    /// What a click on a cell does. Returns whether it selected the cell.
    bool choose(Cell cell);
    bool trySwap(Cell cell, Direction direction);
    void dragTo(Drag& drag, QPointF place);
    void dropDrag();
    void updateMarks();

    PlayContext m_context;
    Presenter* m_presenter;
    Countdown m_countdown;
    Adviser* m_adviser;
    TileCursor m_cursor;
    std::optional<Cell> m_selected;
    /// Where the gem that was on show in the selected cell comes to rest.
    std::optional<Cell> m_seenGem;
    QDeadlineTimer m_seenGemExpiry;
    std::optional<Drag> m_drag;
    bool m_deselectOnRelease = false;
    /// The hammer or the free swap, while it waits for its tiles.
    std::optional<Action::Kind> m_armed;
};

} // namespace tercet::match3
