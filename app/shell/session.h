#pragma once

#include "app/play/attempt.h"
#include "app/play/playpage.h"
#include "app/shell/services.h"
#include "app/storage/openpack.h"

namespace tercet {

class Autosaver;
struct NamedSave;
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
    /// `page` is asked whenever there is an attempt to show.
    Session(const Services& services, std::function<PlayPage&()> page);
    ~Session() override;

    /// Null until something has been opened.
    [[nodiscard]] Attempt* attempt() const { return m_attempt.get(); }
    [[nodiscard]] const Seat& seat() const { return m_seat; }
    [[nodiscard]] LevelTitle title() const;
    /// The game on the page, to share: a replay whole, and the player's own as far as it stands.
    [[nodiscard]] Way way() const;

    /// Resumes the level's game in progress, if there is one.
    bool play(const Seat& seat, Variant variant = Variant::plain);
    void play(const SideGame& game);
    /// The editor's test play, which is neither saved nor scored.
    void tryOut(const LevelPtr& level);
    [[nodiscard]] bool isTrial() const { return m_attempt && m_isTrial; }
    void switchTo(Variant variant);
    void watch(const Way& way);
    /// Plays on from where the replay stands.
    void takeOver();
    void load(const NamedSave& slot);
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
        Variant variant = Variant::plain;
        bool firstStart = false;
    };
    [[nodiscard]] std::optional<Continuation> continuation();
    void carryOn();

    void save();
    void close();
    /// For a page that is about to go, and the one that takes its place.
    void leavePage();
    void returnToPage();

signals:
    /// Another attempt is on the page.
    void opened();
    /// A test play was won.
    void proved(const tercet::Record& win);

private:
    [[nodiscard]] Seat findSeat(const Level& level, const LevelRef& hint = {}) const;
    void open(SavedAttempt saved, Attempt::Role role, Seat seat, const Claims& claims = {});
    void mount();
    void openOwn(const LevelPtr& level, Variant variant, const Seat& seat);

    /// Opens the player's own attempt, and goes on to `line` in it.
    void branch(const LevelPtr& level, Variant variant, const LevelRef& hint, const Line& line, int cursor);

    Services m_services;
    std::function<PlayPage&()> m_findPage;
    /// Null while no attempt is on it.
    PlayPage* m_page = nullptr;
    bool m_isTrial = false;
    Seat m_seat;
    Claims m_claims;
    std::unique_ptr<Attempt> m_attempt;
    std::unique_ptr<Autosaver> m_autosaver;
};

} // namespace tercet
