#pragma once

#include "app/modes/collapse/figures.h"
#include "app/play/announcer.h"
#include "app/play/tilesprites.h"

namespace tercet::collapse {

/// Of a tile or a chick.
[[nodiscard]] Art blockArt(Color color);
[[nodiscard]] Art sleeperArt(Color color);
[[nodiscard]] Picture pictureOf(const Game& game);

class Presenter final : public tercet::Presenter {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;
    [[nodiscard]] std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& best) const override;
    /// What to say above the board just now, if anything.
    [[nodiscard]] const QString& caption() const { return m_announcer.caption(); }

    /// Shakes what cannot be clicked.
    void refuse(Cell cell);
    [[nodiscard]] const TileSprites& tiles() const { return m_tiles; }
    /// Whether a run has passed a stage, and the board of the next has yet to be shown.
    [[nodiscard]] bool isBetweenStages() const;

private:
    using Time = Animator::Time;

    void animateClick(Cell cell);
    Time settle(const std::vector<Shift>& fallen, const std::vector<Shift>& slid, Time start);
    /// Sends cleared tiles to their goal, if there is one, and counts them. Returns when the last is counted.
    Time countGroup(const Events& events, Art art, const Figures& before, Time start);
    void changeFigures(Time time, std::function<void(Figures&)> change);

    // Chicks and the saved colour, in goalscenes.cpp. Each returns when the board may go on.
    Time animateRelease(const Release& release, Time start);
    Time animateWaking(Time start);

    // The end of a board, in boardend.cpp. Each schedules from `start`; the time is when the next may begin.
    void animateBoardEnd(const Events& events, Time start);
    /// It has no bonus: a cheer, or the chicks that are left blink.
    Time endRescue(Time start);
    /// PopStar's: the tiles that are left burst one by one, while the bonus counts down.
    Time burstLeftovers(const Tiles& left, Time start);
    /// Under the other rules the tiles stay, and each colour shows what it costs.
    Time chargeLeftovers(const Tiles& left, Time start);
    Time animateDeal(Time start);

    PlayContext m_context;
    TileSprites m_tiles;
    Announcer m_announcer;
    Game m_game;
    /// What the scoreboard shows while any changes of it are scheduled.
    Figures m_shown;
    int m_scheduledChanges = 0;
    Time m_nextStageTime = 0;
};

} // namespace tercet::collapse
