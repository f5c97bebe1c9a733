#pragma once

#include "app/play/gameundostack.h"
#include "app/play/manner.h"
#include "app/play/messagecard.h"
#include "app/play/modeui.h"
#include "app/storage/settings.h"

namespace tercet {

class BoardView;
class GaugeGrid;
class LessonOverlay;
class ModeUis;
class Scenery;
class Timeline;

/// Shows the session's attempt: the board, its timeline and the side panel. It is the same in every mode.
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
    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }
    [[nodiscard]] const MessageCard& card() const { return *m_card; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QFrame* makeSidePanel(const Theme& theme);
    void mount();
    void dismount();
    void showHeading();
    void onAdvanced(int from);
    void onJumped();
    void onCameToRest();
    void announce(BoardChange change);
    void refresh();
    void refreshHelpButtons();
    void refreshGauges();
    [[nodiscard]] std::optional<MessageCard::Content> message() const;

    Session* m_session;
    Profile* m_profile;
    const ModeUis* m_modes;
    Commands* m_commands;
    SoundPlayer* m_sounds;
    Scenery* m_scenery;
    GameUndoStack m_undoStack;
    std::unique_ptr<Stage> m_stage;
    BoardView* m_view;
    Timeline* m_timeline;
    QLabel* m_guidance = makeParagraph(TextRole::Muted);
    QPushButton* m_back = makeButton(ButtonRole::Link);
    QLabel* m_title = makeLabel(TextRole::Title);
    QLabel* m_subtitle = makeLabel(TextRole::Small);
    StarRow* m_stars;
    GaugeGrid* m_gauges;
    MessageCard* m_card;
    LessonOverlay* m_lessons;
    QPushButton* m_hint = makeButton(ButtonRole::Primary, tr("Hint"));
    QPushButton* m_solve = makeButton(ButtonRole::Raised);
    QPushButton* m_undo = makeButton(ButtonRole::Normal, tr("Undo"));
    QPushButton* m_redo = makeButton(ButtonRole::Normal, tr("Redo"));

    Attempt* m_attempt = nullptr;
    const ModeUi* m_mode = nullptr;
    LevelId m_levelId;
    BoardParts m_parts;
    /// The player's best before the game on show ended, so that a win is compared with earlier ones only.
    std::optional<Best> m_best;
    /// The game has ended, but its last move is still being animated. The result waits for that.
    bool m_endPending = false;
};

} // namespace tercet
