#pragma once

#include "app/play/gameundostack.h"
#include "app/play/manner.h"
#include "app/play/modeui.h"
#include "app/storage/progress.h"

#include <QWidget>

namespace tercet {

class BoardView;
class ExpertDrawer;
class Flights;
class GameButton;
class GoalCard;
class LessonOverlay;
class LevelHeading;
class MessageBar;
class ModeUis;
class ResultCard;
class Scenery;
class Scoreboard;
class Theme;
class Timeline;
class ToolRail;
struct Message;
struct World;

/// Shows the session's attempt: the board in its world, with the scoreboard, the tools and the cards that
/// open and end a game. It is the same in every mode. Its parts are in the folder `page`.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(Session& session, Profile& profile, const Theme& theme, const ModeUis& modes, Commands& commands,
             SoundPlayer& sounds, Scenery& scenery);
    ~PlayPage() override;

    /// Whether it shows an attempt. Only then has it any `parts`.
    [[nodiscard]] bool isMounted() const { return m_parts.controls != nullptr; }
    [[nodiscard]] const BoardParts& parts() const { return m_parts; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] BoardView& view() const { return *m_view; }
    [[nodiscard]] Timeline& timeline() const;
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    /// Presses the main button of what the page says now, if that has one.
    void takePrimaryChoice() const;
    /// Has a screen reader say the scoreboard, what the page says now, and the level's title.
    void readOut();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] GameButton* makeCornerButton(const QString& command, Art art, const QString& name);
    void applySettings();
    void layOut();
    void mount();
    void dismount();
    void showWorld();
    void presentGoals();

    void onAdvanced(int from);
    void onJumped();
    void onCameToRest();
    void passOn(BoardChange change);
    void refresh();
    void holdLessons();
    void refreshDrawer();
    void refreshGauges();
    void sayChangedGauges();
    [[nodiscard]] bool isCalm() const;
    [[nodiscard]] QString guidance() const;
    [[nodiscard]] std::optional<Message> message() const;

    Session* m_session;
    Profile* m_profile;
    const ModeUis* m_modes;
    Commands* m_commands;
    SoundPlayer* m_sounds;
    Scenery* m_scenery;
    GameUndoStack m_undoStack;
    std::unique_ptr<Stage> m_stage;

    // From the lowest to the topmost, which is also the order in which Tab visits them.
    BoardView* m_view;
    Scoreboard* m_scoreboard;
    ToolRail* m_rail;
    Flights* m_flights;
    GoalCard* m_goalCard;
    ResultCard* m_resultCard;
    ExpertDrawer* m_drawer;
    MessageBar* m_messageBar;
    LevelHeading* m_heading;
    GameButton* m_back;
    GameButton* m_help;
    GameButton* m_settings;
    LessonOverlay* m_lessons;

    Attempt* m_attempt = nullptr;
    const ModeUi* m_mode = nullptr;
    const World* m_world = nullptr;
    LevelId m_levelId;
    BoardParts m_parts;
    /// As it was before the game on show ended, so that a win is compared with earlier ones only.
    LevelProgress m_progressBefore;
    /// It is looked up once, since finding the twins of a large board takes a frame.
    bool m_isTwinSolved = false;
    /// The gauges as a screen reader last heard them.
    std::vector<Gauge> m_saidGauges;
    /// The game has ended, but its last move is still being animated. The result waits for that.
    bool m_endPending = false;
};

} // namespace tercet
