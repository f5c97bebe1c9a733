#pragma once

#include <QString>

#include <functional>

class QDialog;
class QVBoxLayout;
class QWidget;

// Small dialogs. Each returns at once, and deletes itself when it closes.
namespace tercet {

/// A button's text, and what it does.
struct DialogAction {
    QString text;
    std::function<void()> action;
};

/// Gives a dialog its title, heading and margins, and returns the layout for the rest, whose last row should
/// hold the buttons. The dialog fits itself to a small screen.
QVBoxLayout* setUpDialog(QDialog& dialog, const QString& title);

/// Shows `body` above Cancel and a button that says `acceptText`; without that text, above Close alone.
QDialog* openDialog(QWidget* parent, const QString& title, QWidget* body, const QString& acceptText = {});

/// Lets `content` scroll up and down.
[[nodiscard]] QWidget* makeScrollArea(QWidget* content);
/// Shows the author and the notes of a level or a pack, as they were typed but for control characters.
void showAbout(QWidget* parent, const QString& title, const QString& author, const QString& notes);

/// Runs `action` if the player presses the button that says `acceptText`.
void confirm(QWidget* parent, const QString& question, const QString& acceptText,
             const std::function<void()>& action);
/// A question with two answers beside Cancel.
QDialog* askToChoose(QWidget* parent, const QString& title, const QString& question, const DialogAction& main,
                     const DialogAction& other);
/// Calls `use` with the name that is typed, or with `name` if that is blank.
void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& use);

} // namespace tercet
