#include "app/pages/dialogs/keysform.h"

#include "app/widgets/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace tercet {

KeysForm::KeysForm(const Commands& commands, Settings& settings)
    : m_commands(&commands),
      m_settings(&settings),
      m_bindable(bindableCommands(commands))
{
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->addWidget(
        makeParagraph(TextRole::Small, tr("Press a button, and then the new key. Esc clears it.")), 0, 0, 1,
        3);
    for (const Command* const command : m_bindable) {
        const int row = grid->rowCount();
        grid->addWidget(makeLabel(TextRole::Body, command->keyLabel), row, 0);
        for (const int slot : {1, 2}) {
            QPushButton* const button = makeButton(ButtonRole::Normal);
            button->setAccessibleName(tr("%1, key %2").arg(command->keyLabel).arg(slot));
            button->setCheckable(true);
            button->setAutoDefault(false);
            button->setFocusPolicy(Qt::StrongFocus);
            button->setFixedWidth(124);
            button->installEventFilter(this);
            connect(button, &QPushButton::toggled, this, &KeysForm::refresh);
            grid->addWidget(button, row, slot);
            m_buttons.append(button);
        }
    }
    grid->addWidget(
        makeParagraph(TextRole::Small,
                      tr("The usual keys for walking go by their place: W, A, S, D on a US or Russian "
                         "keyboard are Z, Q, S, D on a French one, where W undoes.")),
        grid->rowCount(), 0, 1, 3);
    QPushButton* const reset = makeButton(ButtonRole::Normal, tr("Back to the usual keys"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        resetKeys(*m_commands, *m_settings);
        refresh();
    });
    grid->addWidget(reset, grid->rowCount(), 1, 1, 2);
    refresh();
}

void KeysForm::refresh()
{
    const std::vector<PlacedKey> layout = presentLayout();
    for (int i = 0; i < m_buttons.size(); ++i) {
        const int key = markedKeys(*m_bindable[i / 2], *m_settings, layout)[i % 2];
        const QString name = key == 0 ? QString() : keyName(key).replace('&', "&&");
        m_buttons[i]->setText(m_buttons[i]->isChecked() ? tr("Press a key") : name);
    }
}

bool KeysForm::eventFilter(QObject* watched, QEvent* event)
{
    auto* const button = qobject_cast<QPushButton*>(watched);
    if (event->type() == QEvent::FocusOut)
        button->setChecked(false);
    if (event->type() != QEvent::KeyPress || !button->isChecked())
        return false;
    const PlacedKey pressed = placedKeyOf(dynamic_cast<QKeyEvent&>(*event));
    const bool clears = pressed.key == Qt::Key_Escape;
    if (!clears && !canBindKey(pressed.key))
        return false;
    const auto index = static_cast<int>(m_buttons.indexOf(button));
    bindKey(*m_commands, *m_bindable[index / 2], index % 2, clears ? PlacedKey{} : pressed, *m_settings);
    button->setChecked(false);
    return true;
}

} // namespace tercet
