#include "app/pages/dialogs/filedialogs.h"

#include "app/storage/settings.h"
#include "app/widgets/dialogfit.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>

namespace tercet {
namespace {

const Setting<QString> lastFolder{"last/folder"};

QFileDialog* makeDialog(QWidget* parent, Settings& settings, const QString& title, const PathHandler& handle)
{
    const QString folder = settings.get(lastFolder);
    auto* const dialog = new QFileDialog(parent, title, folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    keepOnScreen(*dialog);
    // Not every window manager hands the keyboard back.
    QObject::connect(dialog, &QDialog::finished, parent, &QWidget::activateWindow);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [&settings, handle](const QString& path) {
        settings.set(lastFolder, QFileInfo(path).absolutePath());
        handle(path);
    });
    return dialog;
}

} // namespace

void askToOpenFile(QWidget* parent, Settings& settings, const PathHandler& open)
{
    QFileDialog* const dialog = makeDialog(
        parent, settings, QCoreApplication::translate("FileDialogs", "Open Levels or a Replay"), open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({QCoreApplication::translate(
                                "FileDialogs", "Levels and replays (*.tercet *.way *.sok *.xsb *.slc *.txt)"),
                            QCoreApplication::translate("FileDialogs", "All files (*)")});
    dialog->open();
}

void askToOpenFolder(QWidget* parent, Settings& settings, const PathHandler& open)
{
    QFileDialog* const dialog =
        makeDialog(parent, settings,
                   QCoreApplication::translate("FileDialogs", "Open a Folder of Levels or Replays"), open);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askToSave(QWidget* parent, Settings& settings, const QString& title, const QString& name,
               const std::vector<std::string>& endings, const PathHandler& save)
{
    QStringList suffixes;
    QStringList filters;
    for (const std::string& ending : endings) {
        suffixes.append(QString::fromStdString(ending).mid(1));
        filters.append(QCoreApplication::translate("FileDialogs", "%1 files (*.%2)")
                           .arg(suffixes.last().toUpper(), suffixes.last()));
    }
    QFileDialog* const dialog = makeDialog(parent, settings, title, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(name + '.' + suffixes.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    dialog->open();
}

void askToOpenProfile(QWidget* parent, Settings& settings, const PathHandler& open)
{
    QFileDialog* const dialog =
        makeDialog(parent, settings, QCoreApplication::translate("FileDialogs", "Import a Profile"), open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({QCoreApplication::translate("FileDialogs", "Profiles (*.tercet-profile)"),
                            QCoreApplication::translate("FileDialogs", "All files (*)")});
    dialog->open();
}

void askToOpenPicture(QWidget* parent, Settings& settings, const QString& title, const PathHandler& open)
{
    QFileDialog* const dialog = makeDialog(parent, settings, title, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({QCoreApplication::translate("FileDialogs", "Pictures (*.png *.bmp *.jpg *.jpeg)"),
                            QCoreApplication::translate("FileDialogs", "All files (*)")});
    dialog->open();
}

void showFolder(const QString& path)
{
    QDir().mkpath(path);
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

} // namespace tercet
