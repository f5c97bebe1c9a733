#include "app/pages/dialogs/listdialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/itemdelegate.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QListWidget>

namespace tercet {

ListDialog::ListDialog(QWidget* parent, const QString& title, const QString& textWhenEmpty)
    : QDialog(parent),
      m_column(setUpDialog(*this, title)),
      m_list(new QListWidget),
      m_empty(makeParagraph(TextRole::Muted, textWhenEmpty)),
      m_buttons(new QHBoxLayout)
{
    m_list->setAccessibleName(shownName(title));
    m_list->setItemDelegate(new ItemDelegate(m_list));
    m_list->setIconSize(pictureSize);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_empty);

    QPushButton* const close = makeButton(ButtonRole::Normal, tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_buttons->setSpacing(8);
    m_buttons->addWidget(close);
    m_buttons->addStretch();
    m_column->addWidget(m_list, 1);
    m_column->addLayout(m_buttons);
    m_list->setFocus();
    resize(640, 480);
}

void ListDialog::setItems(const std::vector<Item>& items)
{
    const int row = std::max(0, m_list->currentRow());
    m_list->clear();
    for (const Item& item : items)
        addItem(item);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    m_empty->setVisible(items.empty());
    for (QPushButton* const button : std::as_const(m_needItem))
        button->setEnabled(!items.empty());
}

void ListDialog::addItem(const Item& item)
{
    QIcon icon(item.picture);
    icon.addPixmap(item.picture, QIcon::Selected);
    m_list->addItem(new QListWidgetItem(icon, {}));
    setItemText(m_list->count() - 1, item);
    m_empty->hide();
}

void ListDialog::setItemText(int row, const Item& item)
{
    m_list->item(row)->setText(shownName(item.title) + '\n' + shownText(item.detail));
}

QPushButton* ListDialog::addButton(const QString& text, const std::function<void(int)>& action, bool main)
{
    QPushButton* const button = makeButton(main ? ButtonRole::Primary : ButtonRole::Normal, text);
    m_buttons->addWidget(button);
    m_needItem.append(button);
    button->setAutoDefault(false);
    button->setDefault(main);
    connect(button, &QPushButton::clicked, this, [this, action] {
        if (m_list->currentRow() >= 0)
            action(m_list->currentRow());
    });
    if (main)
        connect(m_list, &QListWidget::itemDoubleClicked, button, &QPushButton::click);
    return button;
}

void ListDialog::addHeader(QLayout* row)
{
    m_column->insertLayout(1, row);
}

} // namespace tercet
