#include "app/widgets/dialogs.h"

#include "app/widgets/dialogfit.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFontDatabase>
#include <QScrollArea>
#include <QTextEdit>

namespace tercet {
namespace {

/// A title from a file is cut to this many characters, so that it cannot fill the dialog.
constexpr int maxHeadingLength = 60;
constexpr int minDialogWidth = 380;

} // namespace

QVBoxLayout* setUpDialog(QDialog& dialog, const QString& title)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    keepOnScreen(dialog);
    const QString heading = shownName(title, maxHeadingLength);
    // Qt takes a single "[*]" for the place of its mark of unsaved changes.
    dialog.setWindowTitle(QString(heading).replace("[*]", "[*][*]"));
    // Not every window manager hands the keyboard back.
    QObject::connect(&dialog, &QDialog::finished, dialog.parentWidget(), &QWidget::activateWindow);
    auto* const column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 16, 20, 18);
    column->setSpacing(12);
    column->addWidget(makeParagraph(TextRole::Title, heading));
    return column;
}

QDialog* openDialog(QWidget* parent, const QString& title, QWidget* body, const QString& acceptText)
{
    auto* const dialog = new QDialog(parent);
    QVBoxLayout* const column = setUpDialog(*dialog, title);
    column->addWidget(body, 1);

    auto* const buttons = new QHBoxLayout;
    buttons->addStretch();
    if (!acceptText.isEmpty()) {
        QPushButton* const cancel =
            makeButton(ButtonRole::Normal, QCoreApplication::translate("Dialogs", "Cancel"));
        QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
        buttons->addWidget(cancel);
    }
    QPushButton* const accept =
        makeButton(ButtonRole::Primary,
                   acceptText.isEmpty() ? QCoreApplication::translate("Dialogs", "Close") : acceptText);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    buttons->addWidget(accept);
    column->addStrut(minDialogWidth);
    column->addLayout(buttons);
    accept->setDefault(true);
    dialog->open();
    return dialog;
}

QWidget* makeScrollArea(QWidget* content)
{
    auto* const area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void showAbout(QWidget* parent, const QString& title, const QString& author, const QString& notes)
{
    QStringList parts{QString::fromStdString(printableLines(notes.toStdString()))};
    if (!author.isEmpty())
        parts.prepend(QCoreApplication::translate("Dialogs", "By %1").arg(shownName(author)));
    parts.removeAll(QString());
    // Notes hold drawings of boards, which need letters of one width.
    auto* const page = new QTextEdit;
    page->setReadOnly(true);
    page->setMinimumSize(560, 400);
    page->setAccessibleName(shownName(title));
    page->setCurrentFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    page->insertPlainText(parts.isEmpty() ? QCoreApplication::translate("Dialogs", "There are no notes.")
                                          : parts.join("\n\n"));
    page->moveCursor(QTextCursor::Start);
    openDialog(parent, title, page);
}

void confirm(QWidget* parent, const QString& question, const QString& acceptText,
             const std::function<void()>& action)
{
    QObject::connect(openDialog(parent, acceptText, makeParagraph(TextRole::Body, question), acceptText),
                     &QDialog::accepted, parent, action);
}

QDialog* askToChoose(QWidget* parent, const QString& title, const QString& question, const DialogAction& main,
                     const DialogAction& other)
{
    QDialog* const dialog = openDialog(parent, title, makeParagraph(TextRole::Body, question), main.text);
    QPushButton* const button = makeButton(ButtonRole::Normal, other.text);
    button->setAutoDefault(false);
    dialog->findChild<QHBoxLayout*>()->insertWidget(0, button);
    constexpr int otherChosen = QDialog::Accepted + 1;
    QObject::connect(button, &QPushButton::clicked, dialog, [dialog] { dialog->done(otherChosen); });
    QObject::connect(dialog, &QDialog::finished, parent, [main, other](int result) {
        if (result != QDialog::Rejected)
            (result == otherChosen ? other : main).action();
    });
    return dialog;
}

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& use)
{
    auto* const edit = new NameEdit(name);
    edit->setAccessibleName(QCoreApplication::translate("Dialogs", "Name"));
    edit->selectAll();
    QObject::connect(openDialog(parent, title, edit, QCoreApplication::translate("Dialogs", "OK")),
                     &QDialog::accepted, parent,
                     [=] { use(edit->text().trimmed().isEmpty() ? name : edit->text().trimmed()); });
    edit->setFocus();
}

} // namespace tercet
