#pragma once

#include "app/play/modeui.h"
#include "app/session/job.h"
#include "core/collapse/game.h"

#include <map>

namespace tercet::collapse {

/// Warns of tiles that can never go. It also asks the solver for the way on from the attempt's position. It
/// remembers every line that it has shown, so that its advice for a position never gets worse.
class Adviser final : public tercet::Adviser {
    Q_OBJECT

public:
    explicit Adviser(const PlayContext& context);

    void follow(BoardChange change) override;
    [[nodiscard]] std::optional<Advice> advice() override;
    [[nodiscard]] bool givesHints() const override { return true; }
    void requestHint() override;
    [[nodiscard]] QString solveText() const override { return tr("Show me"); }
    void requestSolution() override;

    /// A cell of the group to click, from the second step of a hint on.
    [[nodiscard]] std::optional<Cell> hint() const;
    /// The cells that the hint lights: that group, or at first the area round it.
    [[nodiscard]] std::vector<Cell> litCells() const;

private:
    /// The best way on that a search has found.
    struct Outlook {
        std::vector<Cell> clicks;
        /// A key of the position before each click.
        std::vector<std::size_t> positions;
        /// After the last click.
        Game end;
        bool isBest = false;
    };

    /// The rest of a line, from its click `next` on.
    struct Known {
        std::shared_ptr<const Outlook> outlook;
        std::size_t next = 0;
    };

    [[nodiscard]] static Outlook outlookOf(const Game& game, const Budget& budget,
                                           const std::vector<Cell>& known);
    [[nodiscard]] const Game& game() const;
    void search(std::chrono::milliseconds time, const std::function<void()>& then);
    [[nodiscard]] QString outlookText(const Outlook& outlook) const;
    [[nodiscard]] static QString hopelessText(const Game& game);
    [[nodiscard]] std::optional<Advice> loneTileWarning() const;
    void goBackBeforeLoneTile() const;

    PlayContext m_context;
    Job m_job;
    std::map<std::size_t, Known> m_known;
    /// For the present position.
    std::shared_ptr<const Outlook> m_outlook;
};

} // namespace tercet::collapse
