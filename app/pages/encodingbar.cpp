#include "app/pages/encodingbar.h"

#include "app/pages/encodingtable.h"
#include "app/storage/library.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialog>

namespace tercet {

EncodingBar::EncodingBar(Library& library) : m_library(&library), m_label(makeLabel(TextRole::Muted))
{
    QPushButton* const change = makeButton(ButtonRole::Normal, tr("Change encoding\u2026"));
    connect(change, &QPushButton::clicked, this, &EncodingBar::openChooser);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(12);
    row->addWidget(m_label);
    row->addWidget(change);
    row->addStretch();
    hide();
}

void EncodingBar::showPack(const PackInfo& info, const OpenPackPtr& pack)
{
    m_info = info;
    const QString chosen = info.options.encoding;
    const QString found = pack ? pack->encoding() : QString();
    if (!chosen.isEmpty())
        m_label->setText(tr("Text encoding: %1").arg(chosen));
    else if (!found.isEmpty())
        m_label->setText(tr("Text encoding: %1 (automatic)").arg(found));
    else
        m_label->setText(tr("Text encoding: automatic"));
    setVisible(!info.origin.isEmpty() || !chosen.isEmpty());
}

void EncodingBar::openChooser()
{
    auto* const table = new EncodingTable(m_library->readerOf(m_info.id), m_info.options);
    auto* const body = new QWidget;
    auto* const column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(makeParagraph(
        TextRole::Muted, tr("Choose the row in which the titles look right. Your file is not changed.")));
    column->addWidget(table, 1);

    QDialog* const dialog = openDialog(this, tr("Text Encoding"), body, tr("Use this encoding"));
    table->setFocus();
    connect(table, &QTableWidget::itemDoubleClicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, table] { emit optionsChosen(table->chosenOptions()); });
}

} // namespace tercet
