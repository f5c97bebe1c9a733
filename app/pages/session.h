#pragma once

#include "app/pages/services.h"
#include "app/play/attempt.h"
#include "app/play/playpage.h"
#include "app/storage/openpack.h"

namespace tercet {

class Autosaver;
struct NamedSave;
struct Way;

/// Where a level stands in a pack. The pack is null for a level that is in none.
struct PackLevel {
    OpenPackPtr pack;
    int index = 0;
};

[[nodiscard]] LevelTitle titleOf(const PackLevel& packLevel, const Level& level);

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
    [[nodiscard]] const PackLevel& packLevel() const { return m_packLevel; }
    [[nodiscard]] LevelTitle title() const;
    /// The game on the page, to share: a replay whole, and the player's own as far as it stands.
    [[nodiscard]] Way way() const;

    /// Resumes the level's game in progress, if there is one.
    bool play(const PackLevel& packLevel, Variant variant = Variant::plain);
    void play(const SideGame& game);
    /// The editor's test play, which is neither saved nor scored.
    void testPlay(const LevelPtr& level);
    [[nodiscard]] bool isTestPlay() const { return m_attempt && m_isTestPlay; }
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
    [[nodiscard]] std::optional<PackLevel> neighbor(int direction) const;
    void step(int direction);

    /// What the Continue button leads to: the last game if it is not won, and else the next level.
    struct Continuation {
        PackLevel packLevel;
        LevelPtr level;
        Variant variant = Variant::plain;
        bool firstStart = false;
    };
    [[nodiscard]] std::optional<Continuation> continuation();
    void continueGame();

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
    [[nodiscard]] PackLevel findInPacks(const Level& level, const LevelRef& hint = {}) const;
    void open(SavedAttempt saved, Attempt::Role role, PackLevel packLevel, const Claims& claims = {});
    void mount();
    void openOwn(const LevelPtr& level, Variant variant, const PackLevel& packLevel);

    /// Opens the player's own attempt, and goes on to `branch` in it.
    void branch(const LevelPtr& level, Variant variant, const LevelRef& hint, const Branch& branch,
                int cursor);

    Services m_services;
    std::function<PlayPage&()> m_findPage;
    /// Null while no attempt is on it.
    PlayPage* m_page = nullptr;
    bool m_isTestPlay = false;
    PackLevel m_packLevel;
    Claims m_claims;
    std::unique_ptr<Attempt> m_attempt;
    std::unique_ptr<Autosaver> m_autosaver;
};

} // namespace tercet
