#pragma once

#include "app/play/keymap.h"
#include "app/play/messagecard.h"
#include "app/play/modeui.h"
#include "app/play/scoring.h"

namespace tercet {

class BoardView;
class GaugeGrid;
class Profile;
class Timeline;
class ToolRow;

inline const Setting<int> paceSetting{"motion/percent", 100};
inline const Setting<bool> calmSetting{"motion/reduced", false};

/// What the page says about an attempt beside what the attempt knows.
struct PlayHeading {
    LevelTitle title;
    bool hasNext = false;
    /// What a watched game says about itself.
    Claims claims;
    /// Whether it is the editor's test play.
    bool isTestPlay = false;
};

/// The board, its timeline and the side panel: the same in every mode.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(const Theme& theme, Profile& profile, SoundPlayer& sounds);
    ~PlayPage() override;

    /// The attempt must stay until `dismount` is called.
    void mount(Attempt& attempt, const ModeUi& mode, const PlayHeading& heading);
    void dismount();
    void startPlayback();
    [[nodiscard]] bool canHint() const;
    void hint() const;
    [[nodiscard]] bool canSolve() const;
    void solve() const;

    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] BoardView& view() const { return *m_view; }
    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }
    [[nodiscard]] QList<QAction*> viewActions() const;

signals:
    void backRequested();
    void nextRequested();
    void replaysRequested();
    void takeOverRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QFrame* makeSidePanel();
    void showMoves(const Moves& moves);
    void onAdvanced(int from);
    void onJumped();
    void onCameToRest();
    void refresh();
    void refreshGauges();
    [[nodiscard]] std::optional<MessageCard::Content> message();
    [[nodiscard]] MessageCard::Content resultMessage();
    [[nodiscard]] MessageCard::Content watchingMessage();
    [[nodiscard]] std::optional<Award> awardOfGame() const;
    bool watchingKey(int key);

    Profile* m_profile;
    SoundPlayer* m_sounds;
    KeyMap m_keys;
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
    ToolRow* m_tools;
    QPushButton* m_hint = makeButton(ButtonRole::Primary, tr("Hint"));
    QPushButton* m_solve = makeButton(ButtonRole::Raised);
    QPushButton* m_undo = makeButton(ButtonRole::Normal, tr("Undo"));
    QPushButton* m_redo = makeButton(ButtonRole::Normal, tr("Redo"));
    QPushButton* m_restart = makeButton(ButtonRole::Normal, tr("Restart"));
    QPushButton* m_replays = makeButton(ButtonRole::Normal, tr("Replays"));

    Attempt* m_attempt = nullptr;
    const ModeUi* m_mode = nullptr;
    PlayHeading m_heading;
    LevelId m_levelId;
    BoardParts m_parts;
    /// The player's best as it was when the board last stood still in a game under way.
    std::optional<Best> m_best;
    /// Whether the end of the game is yet to be celebrated or mourned.
    bool m_endPending = false;
    /// Whether the line was the solver's, and the player has made no move of their own in it.
    bool m_shown = false;
};

} // namespace tercet
