#pragma once

#include <QWidget>

namespace tercet {

class Animator;
class Commands;
class GameButton;
class Theme;
class Timeline;

/// The foot of the play page: the timeline, the solver, the replays and the tools, behind one button.
class ExpertDrawer : public QWidget {
    Q_OBJECT

public:
    /// In design units.
    static constexpr qreal fullHeight = 52;

    enum class State : std::uint8_t {
        /// A game against the clock has no drawer.
        Absent,
        Closed,
        Open,
        /// A replay is nothing without its timeline, so the drawer cannot be closed.
        HeldOpen
    };

    ExpertDrawer(const Theme& theme, Animator& animator, const Commands& commands, QWidget* page);

    void setState(State state);
    [[nodiscard]] bool isOpen() const { return m_state == State::Open || m_state == State::HeldOpen; }
    /// Empty for a mode without a solver.
    void setSolveText(const QString& text);

    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();

    State m_state = State::Absent;
    GameButton* m_solve;
    GameButton* m_replays;
    GameButton* m_tools;
    Timeline* m_timeline;
    GameButton* m_handle;
};

} // namespace tercet
