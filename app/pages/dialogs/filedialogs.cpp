#include "app/pages/dialogs/filedialogs.h"

#include "app/storage/settings.h"
#include "app/widgets/dialogfit.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>

namespace tercet {
namespace {

const Setting<QString> lastFolder{"last/folder"};

QFileDialog* makeManyFileDialog(QWidget* parent, Settings& settings, const QString& title,
                                const std::function<void(const QStringList&)>& handle)
{
    const QString folder = settings.get(lastFolder);
    auto* const dialog = new QFileDialog(parent, title, folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    keepOnScreen(*dialog);
    // Not every window manager hands the keyboard back.
    QObject::connect(dialog, &QDialog::finished, parent, &QWidget::activateWindow);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [&settings, handle](const QStringList& paths) {
                         if (paths.isEmpty())
                             return;
                         settings.set(lastFolder, QFileInfo(paths.front()).absolutePath());
                         handle(paths);
                     });
    return dialog;
}

QFileDialog* makeDialog(QWidget* parent, Settings& settings, const QString& title, const PathHandler& handle)
{
    return makeManyFileDialog(parent, settings, title,
                              [handle](const QStringList& paths) { handle(paths.front()); });
}

} // namespace

void askToOpenFiles(QWidget* parent, Settings& settings, const std::function<void(const QStringList&)>& open)
{
    QFileDialog* const dialog = makeManyFileDialog(
        parent, settings, QCoreApplication::translate("FileDialogs", "Open Levels or a Replay"), open);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters(
        {QCoreApplication::translate("FileDialogs", "Levels, replays, archives and screenshots") +
             " (*.tercet *.way *.tercet-games *.sok *.xsb *.slc *.txt *.map *.zip *.gz *.tgz *.png *.jpg "
             "*.bmp)",
         QCoreApplication::translate("FileDialogs", "All files (*)")});
    dialog->open();
}

void askForFolder(QWidget* parent, Settings& settings, const QString& title, const PathHandler& use)
{
    QFileDialog* const dialog = makeDialog(parent, settings, title, use);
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
