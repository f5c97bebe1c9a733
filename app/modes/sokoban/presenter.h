#pragma once

#include "app/modes/sokoban/skin/boardlook.h"
#include "app/play/modeui.h"
#include "app/scene/animator.h"
#include "app/scene/stage.h"
#include "app/session/attempt.h"
#include "core/base/symmetry.h"
#include "core/sokoban/game.h"

namespace tercet {
class Sprite;
}

namespace tercet::sokoban {

/// Draws a Sokoban game. The game never waits for the animation, which speeds up when moves queue behind it.
class Presenter final : public tercet::Presenter {
public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;

    [[nodiscard]] Symmetry view() const { return m_view; }
    /// The level opens so from now on.
    void setView(Symmetry view);
    /// The view may be rotated or mirrored. These two convert between the level's cells and the stage's.
    [[nodiscard]] Cell toStage(Cell cell) const override;
    [[nodiscard]] Cell toLevel(Cell cell) const;

private:
    void animateStep(Move move, Animator::Span span, bool audible);
    void animateBox(Cell from, Cell to, Animator::Span span);
    /// `box` is a cell of the stage.
    void celebratePlacing(Cell box, Animator::Time time);
    void celebrateWin(Cell lastBox, Animator::Time start);
    void hop(Animator::Time start);

    PlayContext m_context;
    Game m_game;
    Symmetry m_view;
    bool m_hasGround = false;
    /// The sprites of the boxes, each at the cell of the stage in which its animation will end.
    Grid<Sprite*> m_boxes;
    Sprite* m_keeper = nullptr;
    BoardLook m_look{m_context, [this] {
                         m_context.stage.redrawGround(m_look.groundOf(m_game, m_view));
                         show(m_context.attempt.game());
                     }};
};

} // namespace tercet::sokoban
