#pragma once

#include "app/pages/review/moveoverlay.h"
#include "app/pages/services.h"
#include "app/play/modeui.h"
#include "core/game/review.h"

namespace tercet {

/// The board of the review page. It shows a game as the play page does, with the mode's own presenter and
/// controls, but the game is not the session's.
class ReviewBoard : public QObject {
    Q_OBJECT

public:
    ReviewBoard(const Services& services, QWidget& page);
    ~ReviewBoard() override;

    [[nodiscard]] BoardView& view() const { return *m_view; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] MoveOverlay& overlay() const { return *m_overlay; }
    /// Null unless the player may move.
    [[nodiscard]] Controls* controls() const { return m_takesMoves ? m_parts.controls.get() : nullptr; }
    /// Those of the position on show.
    [[nodiscard]] std::vector<Gauge> gauges() const;

    void place(const QRect& rect);

    /// Shows the position after `cursor` moves of a game, which is only looked at.
    void show(const Record& game, int cursor);
    /// Shows the position just before the decision, with what was played and, if asked for, what was better.
    void show(const Record& game, const Decision& decision, bool showsBetter);
    /// The attempt must last until something else is shown.
    void play(Attempt& attempt);
    void setTakesMoves(bool takesMoves);
    void clear();

private:
    void mount(Attempt& attempt);
    void passOn(BoardChange change);
    [[nodiscard]] Sketch onStage(Sketch sketch) const;

    Services m_services;
    std::unique_ptr<Stage> m_stage;
    BoardView* m_view;
    MoveOverlay* m_overlay;
    /// The game that is only looked at, if one is on show.
    std::unique_ptr<Attempt> m_watched;
    Attempt* m_attempt = nullptr;
    BoardParts m_parts;
    bool m_takesMoves = false;
};

} // namespace tercet
