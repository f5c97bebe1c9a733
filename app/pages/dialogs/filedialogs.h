#pragma once

#include <QStringList>

#include <functional>
#include <string>
#include <vector>

class QWidget;

// File dialogs that return at once, and start in the folder where the player last chose a file.
namespace tercet {

class Settings;

using PathHandler = std::function<void(const QString& path)>;

void askToOpenFiles(QWidget* parent, Settings& settings, const std::function<void(const QStringList&)>& open);
void askForFolder(QWidget* parent, Settings& settings, const QString& title, const PathHandler& use);
void askToOpenProfile(QWidget* parent, Settings& settings, const PathHandler& open);
void askToOpenPicture(QWidget* parent, Settings& settings, const QString& title, const PathHandler& open);
/// `endings` are like ".sok"; the chosen one is added to a name without any.
void askToSave(QWidget* parent, Settings& settings, const QString& title, const QString& name,
               const std::vector<std::string>& endings, const PathHandler& save);

/// Makes the folder if need be, and shows it in the file manager.
void showFolder(const QString& path);

} // namespace tercet
