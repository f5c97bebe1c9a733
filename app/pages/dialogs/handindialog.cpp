#include "app/pages/dialogs/handindialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>

namespace tercet {
namespace {

struct HandInText {
    Q_DECLARE_TR_FUNCTIONS(HandIn)
};

} // namespace

void askWhatToHandIn(QWidget* parent, const QString& name, const QString& packTitle,
                     const std::function<void(const QString&, HandInScope)>& use)
{
    constexpr int maxTitleLength = 40;
    auto* const body = new QWidget;
    auto* const rows = new QFormLayout(body);
    rows->setContentsMargins({});
    rows->addRow(makeParagraph(
        TextRole::Body, HandInText::tr("One file holds your name and your games, finished or not. Give it to "
                                       "your teacher or your club.")));
    auto* const nameEdit = new NameEdit;
    nameEdit->setText(name);
    nameEdit->selectAll();
    nameEdit->setAccessibleName(HandInText::tr("Your name"));
    rows->addRow(nameEdit->accessibleName(), nameEdit);
    auto* const onlyPack = new QCheckBox(HandInText::tr("Only the games of \"%1\"")
                                             .arg(shownName(packTitle, maxTitleLength).replace('&', "&&")),
                                         body);
    onlyPack->setChecked(!packTitle.isEmpty());
    onlyPack->setVisible(!packTitle.isEmpty());
    rows->addRow(onlyPack);

    const QDialog* const dialog =
        openDialog(parent, HandInText::tr("Hand In My Games"), body, HandInText::tr("Choose a file\u2026"));
    nameEdit->setFocus();
    QObject::connect(dialog, &QDialog::accepted, body, [=] {
        const QString typed = nameEdit->text().trimmed();
        use(typed.isEmpty() ? name : typed,
            onlyPack->isChecked() ? HandInScope::Pack : HandInScope::Everything);
    });
}

} // namespace tercet
