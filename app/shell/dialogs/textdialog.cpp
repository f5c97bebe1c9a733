#include "app/shell/dialogs/textdialog.h"

#include "app/files/qttext.h"
#include "app/widgets/widgets.h"
#include "core/game/pack.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QTextEdit>

namespace tercet {
namespace {

QTextEdit* makePage()
{
    auto* const page = new QTextEdit;
    page->setReadOnly(true);
    page->setMinimumSize(560, 400);
    return page;
}

} // namespace

QVBoxLayout* furnishDialog(QDialog& dialog, const QString& title)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    // Not every window manager hands the keyboard back.
    QObject::connect(&dialog, &QDialog::finished, dialog.parentWidget(), &QWidget::activateWindow);
    auto* const column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 16, 20, 18);
    column->setSpacing(12);
    column->addWidget(makeParagraph(TextRole::Title, title.left(120)));
    return column;
}

QDialog* openDialog(QWidget* parent, const QString& title, QWidget* body, const QString& yes)
{
    auto* const dialog = new QDialog(parent);
    QVBoxLayout* const column = furnishDialog(*dialog, title);
    column->addWidget(body, 1);

    auto* const buttons = new QHBoxLayout;
    buttons->addStretch();
    if (!yes.isEmpty()) {
        QPushButton* const cancel =
            makeButton(ButtonRole::Normal, QCoreApplication::translate("Dialogs", "Cancel"));
        QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
        buttons->addWidget(cancel);
    }
    QPushButton* const accept = makeButton(
        ButtonRole::Primary, yes.isEmpty() ? QCoreApplication::translate("Dialogs", "Close") : yes);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    buttons->addWidget(accept);
    column->addLayout(buttons);
    accept->setDefault(true);
    dialog->setMinimumWidth(420);
    dialog->open();
    return dialog;
}

void showRichText(QWidget* parent, const QString& title, const QString& html)
{
    QTextEdit* const page = makePage();
    page->setHtml(html);
    openDialog(parent, title, page);
}

void showAbout(QWidget* parent, const QString& title, const About& about)
{
    QStringList parts{toQt(about.notes)};
    if (!about.author.empty())
        parts.prepend(QCoreApplication::translate("Dialogs", "By %1").arg(oneLine(about.author)));
    parts.removeAll(QString());
    // Notes hold drawings of boards, which need letters of one width.
    QTextEdit* const page = makePage();
    page->setCurrentFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    page->insertPlainText(parts.isEmpty() ? QCoreApplication::translate("Dialogs", "There are no notes.")
                                          : parts.join("\n\n"));
    page->moveCursor(QTextCursor::Start);
    openDialog(parent, title, page);
}

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& action)
{
    QObject::connect(openDialog(parent, yes, makeParagraph(TextRole::Body, question), yes),
                     &QDialog::accepted, parent, action);
}

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& use)
{
    auto* const edit = new QLineEdit(name);
    edit->setAccessibleName(QCoreApplication::translate("Dialogs", "Name"));
    edit->setMaxLength(200);
    edit->selectAll();
    QObject::connect(openDialog(parent, title, edit, QCoreApplication::translate("Dialogs", "OK")),
                     &QDialog::accepted, parent,
                     [=] { use(edit->text().trimmed().isEmpty() ? name : edit->text().trimmed()); });
    edit->setFocus();
}

} // namespace tercet
