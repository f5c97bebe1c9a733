#pragma once

#include "app/play/attempt.h"
#include "app/play/playpage.h"
#include "app/shell/services.h"
#include "app/storage/openpack.h"

namespace tercet {

class Autosaver;
struct Slot;
struct Way;

/// Where a level stands in a pack. The pack is null for a level that is in none.
struct Seat {
    OpenPackPtr pack;
    int index = 0;
};

[[nodiscard]] LevelTitle titleOf(const Seat& seat, const Level& level);

/// Owns the attempt on the play page, and decides what comes next. A failure is shown, and leaves
/// the attempt as it was.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Services& services, PlayPage& page);
    ~Session() override;

    /// Null until something has been opened.
    [[nodiscard]] Attempt* attempt() const { return m_attempt.get(); }
    [[nodiscard]] const Seat& seat() const { return m_seat; }
    [[nodiscard]] LevelTitle title() const;
    /// The game on the page, to share: a replay whole, and the player's own as far as it stands.
    [[nodiscard]] Way way() const;

    /// Resumes the level's game in progress, if there is one.
    bool play(const Seat& seat, Variant variant = Variant::Plain);
    void play(const SideGame& game);
    void switchTo(Variant variant);
    void watch(const Way& way);
    /// Plays on from where the replay stands.
    void takeOver();
    void load(const Slot& slot);
    /// Plays on from `cursor` in a game that the player did not just play.
    void resume(const Record& record, int cursor, HelpSet help);
    /// The same for moves on the level that is open, as one step to undo.
    void paste(const Record& record, int cursor);

    /// The next playable level, forward or back.
    [[nodiscard]] std::optional<Seat> neighbor(int direction) const;
    void step(int direction);

    /// What the Continue button leads to: the last game if it is not won, and else the next level.
    struct Continuation {
        Seat seat;
        LevelPtr level;
        Variant variant = Variant::Plain;
        bool firstStart = false;
    };
    [[nodiscard]] std::optional<Continuation> continuation();
    void carryOn();

    void save();

signals:
    /// Another attempt is on the page.
    void opened();

private:
    [[nodiscard]] Seat findSeat(const Level& level, const LevelRef& hint = {}) const;
    void open(SavedAttempt saved, Attempt::Role role, const Seat& seat, const Claims& claims = {});
    void openOwn(const LevelPtr& level, Variant variant, const Seat& seat);
    void close();
    /// Opens the player's own attempt, and goes on to `line` in it.
    void branch(const LevelPtr& level, Variant variant, const LevelRef& hint, const Line& line, int cursor);

    Services m_services;
    PlayPage* m_page;
    Seat m_seat;
    Claims m_claims;
    std::unique_ptr<Attempt> m_attempt;
    std::unique_ptr<Autosaver> m_autosaver;
};

} // namespace tercet
