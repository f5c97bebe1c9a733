#pragma once

#include "app/pages/review/reviewboard.h"
#include "app/pages/review/reviewsubject.h"
#include "app/pages/review/reviewtext.h"
#include "app/session/review/movepuzzle.h"
#include "app/session/review/practice.h"

namespace tercet {

class GameButton;
class ReviewCard;
class ReviewGraph;
struct World;

/// Shows the review of a game, and the puzzles that come of its mistakes: one for "Try from here", or a row
/// of them for practice.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(const Services& services, Session& session);
    ~ReviewPage() override;

    void review(ReviewSubject subject);
    void practise();

    [[nodiscard]] ReviewBoard& board() { return m_board; }
    [[nodiscard]] const ReviewJob& job() const { return m_job; }

    /// The direction keys step through the game and its moments, or play in a puzzle.
    void steer(Direction direction, KeyPress press);
    /// The key that chooses a tile. Returns whether it was used.
    bool confirm();
    void takePrimaryChoice() const;
    /// From "Try from here" back to the review. Returns false if the page itself is to be left.
    bool leavePuzzle();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void reset();
    void layOut();
    void setLevel(const PackLevel& packLevel, const Level& level);
    void showWorld();
    void followReview();
    void stepToMoment(int direction);
    void followPractice();
    void startPuzzle(const Mistake& mistake);
    void dropPuzzle();
    /// Takes the puzzle's answer into a real game, as a hint.
    void playOn();

    void refresh();
    [[nodiscard]] CardContent showDecision();
    [[nodiscard]] CardContent showPuzzle();
    [[nodiscard]] CardContent showPractice();

    Services m_services;
    Session* m_session;
    // One of these two is set.
    std::optional<ReviewSubject> m_subject;
    std::unique_ptr<Practice> m_practice;
    ReviewJob m_job;
    std::unique_ptr<MovePuzzle> m_puzzle;
    /// Until the player steps through the game themselves, the page goes to the worst mistake that is known.
    bool m_leadsTheWay = true;
    const World* m_world = nullptr;
    QString m_levelName;

    ReviewBoard m_board;
    ReviewCard* m_card;
    ReviewGraph* m_graph;
    GameButton* m_back;
    GameButton* m_stop;
};

} // namespace tercet
