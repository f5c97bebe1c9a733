#include "app/pages/dialogs/unsavedworkdialog.h"

#include "app/editor/document.h"
#include "app/files/filenames.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/editorsession.h"
#include "app/session/notices.h"
#include "app/storage/archive.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

namespace tercet {
namespace {

struct UnsavedText {
    Q_DECLARE_TR_FUNCTIONS(UnsavedWorkDialog)
};

QString stakeText(Stake stake)
{
    switch (stake) {
    case Stake::Game: return UnsavedText::tr("a saved game");
    case Stake::Score: return UnsavedText::tr("a finished game");
    case Stake::Pack: return UnsavedText::tr("pasted or generated levels");
    case Stake::EditorWork: return UnsavedText::tr("your work in the editor");
    case Stake::Nothing: break;
    }
    return {};
}

void savePackElsewhere(QWidget* parent, const Services& services, const Pack& pack,
                       const std::function<void()>& quit)
{
    askToSave(parent, services.profile.settings(), UnsavedText::tr("Save Elsewhere"),
              fileNameFor(toQt(pack.about.title)), {".tercet"}, [=](const QString& path) {
                  if (services.notices.check(writePackFile(path, pack)))
                      quit();
              });
}

void saveProfileElsewhere(QWidget* parent, const Services& services, const std::function<void()>& quit)
{
    askToSave(parent, services.profile.settings(), UnsavedText::tr("Save Elsewhere"), "tercet",
              {".tercet-profile"}, [=](const QString& path) {
                  if (services.notices.check(exportProfile(services.profile, path)))
                      quit();
              });
}

} // namespace

void askAboutUnsavedWork(QWidget* parent, const Services& services, const EditorSession& editor,
                         const std::function<void()>& quit)
{
    Profile& profile = services.profile;
    const std::set<Stake> stakes = profile.storage().pendingStakes();
    const bool isOnlyThePack = stakes == std::set{Stake::EditorWork} && editor.document() != nullptr;
    QStringList lines{UnsavedText::tr("This could not be written to %1:")
                          .arg(QDir::toNativeSeparators(profile.folder().path()))};
    for (const Stake stake : stakes)
        lines.append(QStringLiteral("\u2022 ") + stakeText(stake));
    lines << QString() << UnsavedText::tr("Tercet keeps trying, and will quit as soon as it succeeds.")
          << (isOnlyThePack ? UnsavedText::tr("You can also save the pack as a file on another disk.")
                            : UnsavedText::tr("You can also save your whole profile as a file on another "
                                              "disk. Import a Profile brings it back."));

    const auto saveElsewhere = [=, pack = isOnlyThePack ? editor.document()->pack() : Pack()] {
        if (isOnlyThePack)
            savePackElsewhere(parent, services, pack, quit);
        else
            saveProfileElsewhere(parent, services, quit);
    };
    QDialog* const dialog = askToChoose(parent, UnsavedText::tr("Not everything is saved"), lines.join('\n'),
                                        {UnsavedText::tr("Save elsewhere\u2026"), saveElsewhere},
                                        {UnsavedText::tr("Quit without saving"), quit});

    auto* const retry = new QTimer(dialog);
    QObject::connect(retry, &QTimer::timeout, dialog, [&profile, dialog, quit] {
        if (!profile.storage().pendingStakes().empty()) {
            profile.flush();
            return;
        }
        dialog->reject();
        quit();
    });
    QObject::connect(dialog, &QDialog::finished, retry, &QTimer::stop);
    retry->start(std::chrono::milliseconds(500));
}

} // namespace tercet
