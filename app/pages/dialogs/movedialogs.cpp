#include "app/pages/dialogs/movedialogs.h"

#include "app/files/qttext.h"
#include "app/session/attempt.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace tercet {
namespace {

struct MoveDialogText {
    Q_DECLARE_TR_FUNCTIONS(MoveDialogs)
};

QFormLayout* makeMoveForm()
{
    auto* const form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    return form;
}

QSpinBox* addMoveField(QFormLayout& form, const QString& name, int least, int most, int value)
{
    auto* const field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(value);
    field->setAccessibleName(name);
    form.addRow(name, field);
    return field;
}

/// The moves from number `first` to number `last`, counted from 1, whichever of the two is the greater.
Record rangeOf(const Record& whole, int first, int last)
{
    return {
        whole.level, whole.variant, whole.seed,
        Moves(whole.moves.begin() + std::min(first, last) - 1, whole.moves.begin() + std::max(first, last))};
}

} // namespace

void askForMove(QWidget* parent, Attempt& attempt)
{
    const int length = attempt.history().branch().length();
    QFormLayout* const form = makeMoveForm();
    QSpinBox* const move =
        addMoveField(*form, MoveDialogText::tr("Move"), 0, length, attempt.history().cursor());
    form->addRow(makeParagraph(
        TextRole::Muted, MoveDialogText::tr("0 is the start, and %1 the end.").arg(numberText(length))));
    QDialog* const dialog =
        openDialog(parent, MoveDialogText::tr("Go to Move"), form->parentWidget(), MoveDialogText::tr("Go"));
    QObject::connect(dialog, &QDialog::accepted, &attempt, [&attempt, move] { attempt.seek(move->value()); });
    move->setFocus();
    move->selectAll();
}

void askForRange(QWidget* parent, const History& history, const std::function<void(const Record&)>& use)
{
    const Branch& branch = history.branch();
    const auto whole =
        std::make_shared<const Record>(Record{history.level(), history.variant(), branch.seed, branch.moves});
    // A player who has stepped back has most likely done so to the start of what they want.
    const int start = branch.cursor < branch.length() ? branch.cursor + 1 : 1;
    QFormLayout* const form = makeMoveForm();
    QSpinBox* const first = addMoveField(*form, MoveDialogText::tr("From move"), 1, branch.length(), start);
    QSpinBox* const last =
        addMoveField(*form, MoveDialogText::tr("To move"), 1, branch.length(), branch.length());
    QLabel* const preview = makeElidedLabel(TextRole::Muted);
    form->addRow(preview);

    const auto chosen = [=] { return rangeOf(*whole, first->value(), last->value()); };
    const auto showChosen = [=] {
        // Only the two ends of a long range can be seen.
        constexpr int movesAtEachEnd = 100;
        Record range = chosen();
        const auto count = static_cast<int>(range.moves.size());
        if (count > 2 * movesAtEachEnd)
            range.moves.erase(range.moves.begin() + movesAtEachEnd, range.moves.end() - movesAtEachEnd);
        setPlainText(*preview,
                     MoveDialogText::tr("%n move(s): %1", nullptr, count).arg(toQt(range.moveText())));
    };
    for (const QSpinBox* const field : {first, last})
        QObject::connect(field, &QSpinBox::valueChanged, preview, showChosen);
    showChosen();
    QDialog* const dialog = openDialog(parent, MoveDialogText::tr("Copy a Range of Moves"),
                                       form->parentWidget(), MoveDialogText::tr("Copy"));
    QObject::connect(dialog, &QDialog::accepted, parent, [use, chosen] { use(chosen()); });
    first->setFocus();
    first->selectAll();
}

} // namespace tercet
