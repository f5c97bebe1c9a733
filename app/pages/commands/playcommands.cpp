#include "app/pages/commands/windowcommands.h"

#include "app/pages/dialogs/movedialogs.h"
#include "app/pages/exporter.h"
#include "app/pages/review/reviewpage.h"
#include "app/play/page/timeline.h"
#include "app/play/playpage.h"

namespace tercet {
namespace {

/// In a replay, left and right step through the moves, and up and down change the speed.
void steerTimeline(Timeline& timeline, Direction direction)
{
    switch (direction) {
    case Direction::Left: timeline.step(-1); break;
    case Direction::Right: timeline.step(1); break;
    case Direction::Up: timeline.changeSpeed(1); break;
    case Direction::Down: timeline.changeSpeed(-1); break;
    }
}

} // namespace

void WindowCommands::addSteeringCommands()
{
    const auto isReviewing = [this] { return m_pages->page() == Page::Review; };
    const Condition hasBoard = [this, isReviewing] { return isReviewing() || m_pages->showsGame(); };
    const auto steer = [this, isReviewing](Direction direction) {
        return [this, isReviewing, direction] {
            const KeyPress press = m_services.commands.keyPress();
            if (isReviewing())
                m_pages->reviewPage().steer(direction, press);
            else if (isWatching())
                steerTimeline(m_pages->playPage().timeline(), direction);
            else
                m_pages->playPage().parts().controls->steer(direction, press);
        };
    };
    const auto choose = [this, isReviewing] {
        if (isReviewing())
            m_pages->reviewPage().confirm();
        else if (isWatching())
            m_services.commands.trigger("playback");
        else
            m_pages->playPage().parts().controls->confirm();
    };
    const auto accept = [this, isReviewing] {
        if (isReviewing() && !m_pages->reviewPage().confirm())
            m_pages->reviewPage().takePrimaryChoice();
        else if (!isReviewing() && (isWatching() || !m_pages->playPage().parts().controls->confirm()))
            m_pages->playPage().takePrimaryChoice();
    };

    add({.id = "left",
         .keys = {Qt::Key_Left, Qt::Key_A},
         .keyLabel = tr("Left"),
         .run = steer(Direction::Left),
         .isEnabled = hasBoard});
    add({.id = "up",
         .keys = {Qt::Key_Up, Qt::Key_W},
         .keyLabel = tr("Up"),
         .run = steer(Direction::Up),
         .isEnabled = hasBoard});
    add({.id = "right",
         .keys = {Qt::Key_Right, Qt::Key_D},
         .keyLabel = tr("Right"),
         .run = steer(Direction::Right),
         .isEnabled = hasBoard});
    add({.id = "down",
         .keys = {Qt::Key_Down, Qt::Key_S},
         .keyLabel = tr("Down"),
         .run = steer(Direction::Down),
         .isEnabled = hasBoard});
    add({.id = "choose",
         .keys = {Qt::Key_Space},
         .keyLabel = tr("Choose a tile"),
         .repeats = false,
         .run = choose,
         .isEnabled = hasBoard});
    add({.id = "accept",
         .keys = {Qt::Key_Return, Qt::Key_Enter},
         .repeats = false,
         .run = accept,
         .isEnabled = hasBoard});
}

void WindowCommands::addPlayCommands()
{
    const auto adviser = [this]() -> Adviser& { return *m_pages->playPage().parts().adviser; };
    const Condition canHint = inGame([this, adviser] {
        return attempt().acceptsMoves() && adviser().givesHints() && m_session->allowsHints();
    });

    add({.id = "restart",
         .text = tr("&Restart"),
         .section = MenuSection::LevelRestart,
         .shortcuts = {Qt::CTRL | Qt::Key_R},
         .keys = {Qt::Key_R},
         .keyLabel = tr("Restart"),
         .run = [this] { attempt().restart(); },
         .isEnabled = inGame([this] { return attempt().canRestart(); })});
    add({.id = "earlierGame",
         .text = tr("Return to the &Earlier Game"),
         .section = MenuSection::LevelRestart,
         .shortcuts = {Qt::CTRL | Qt::Key_Backspace},
         .run = [this] { attempt().goToOtherGame(-1); },
         .isEnabled = inGame([this] { return attempt().hasOtherGame(-1); })});
    add({.id = "laterGame",
         .text = tr("Return to the Later Ga&me"),
         .section = MenuSection::LevelRestart,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace},
         .run = [this] { attempt().goToOtherGame(1); },
         .isEnabled = inGame([this] { return attempt().hasOtherGame(1); })});
    add({.id = "ownGame",
         .run = [this] { attempt().returnToOwnGame(); },
         .isEnabled = inGame([this] { return attempt().showsSolversGame(); })});
    add({.id = "hint",
         .text = tr("H&int"),
         .section = MenuSection::LevelHelp,
         .shortcuts = {Qt::CTRL | Qt::Key_H},
         .keys = {Qt::Key_H},
         .keyLabel = tr("Hint"),
         .run = [adviser] { adviser().requestHint(); },
         .isEnabled = canHint});
    add({.id = "solve",
         .text = tr("S&olve from Here"),
         .section = MenuSection::LevelHelp,
         .shortcuts = {Qt::CTRL | Qt::Key_J},
         .run = [adviser] { adviser().requestSolution(); },
         .isEnabled = [canHint, adviser] { return canHint() && !adviser().solveText().isEmpty(); }});
}

void WindowCommands::addTimelineCommands()
{
    const auto timeline = [this]() -> Timeline& { return m_pages->playPage().timeline(); };
    const auto length = [this] { return attempt().history().branch().length(); };
    const Condition hasMovesBehind = inGame([this] { return attempt().history().cursor() > 0; });
    const Condition hasMovesAhead =
        inGame([this, length] { return attempt().history().cursor() < length(); });

    add({.id = "back",
         .keys = {Qt::Key_Comma},
         .keyLabel = tr("One move back"),
         .run = [timeline] { timeline().step(-1); },
         .isEnabled = hasMovesBehind});
    add({.id = "forward",
         .keys = {Qt::Key_Period},
         .keyLabel = tr("One move forward"),
         .run = [timeline] { timeline().step(1); },
         .isEnabled = hasMovesAhead});
    add({.id = "toStart",
         .keys = {Qt::Key_Home},
         .run = [this] { attempt().seek(0); },
         .isEnabled = hasMovesBehind});
    add({.id = "toEnd",
         .keys = {Qt::Key_End},
         .run = [this, length] { attempt().seek(length()); },
         .isEnabled = hasMovesAhead});
    add({.id = "goToMove",
         .text = tr("&Go to Move\u2026"),
         .section = MenuSection::ToolsMoves,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
         .run = [this] { askForMove(m_window, attempt()); },
         .isEnabled = inGame([this, length] { return attempt().canRewind() && length() > 0; })});
    add({.id = "copyRange",
         .text = tr("Copy a Range of &Moves\u2026"),
         .section = MenuSection::ToolsMoves,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
         .run =
             [this] {
                 askForRange(m_window, attempt().history(),
                             [this](const Record& range) { Exporter(m_services).copyMoves(range); });
             },
         .isEnabled = inGame([length] { return length() > 0; })});
    add({.id = "playback",
         .run = [timeline] { timeline().setPlaying(!timeline().isPlaying()); },
         .isEnabled = inGame([length] { return length() > 0; })});
    add({.id = "playbackSpeed", .run = [timeline] { timeline().changeSpeed(1); }, .isEnabled = inGame()});
}

} // namespace tercet
