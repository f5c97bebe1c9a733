#pragma once

#include <QString>

#include <functional>

class QDialog;
class QVBoxLayout;
class QWidget;

// Small dialogs. Each returns at once, and deletes itself when it closes.
namespace tercet {

struct About;

/// Gives a dialog its title, heading and margins, and returns the layout for the rest.
QVBoxLayout* furnishDialog(QDialog& dialog, const QString& title);

/// Shows `body` above Cancel and a button that says `yes`; without that, above Close alone.
QDialog* openDialog(QWidget* parent, const QString& title, QWidget* body, const QString& yes = {});

void showRichText(QWidget* parent, const QString& title, const QString& html);
/// The author and the notes of a level or a pack, as they were typed.
void showAbout(QWidget* parent, const QString& title, const About& about);

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& action);
void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& use);

} // namespace tercet
