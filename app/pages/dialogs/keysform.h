#pragma once

#include "app/play/keybindings.h"

#include <QWidget>

class QPushButton;

namespace tercet {

/// Two buttons for each command. One that is pressed takes the next key.
class KeysForm : public QWidget {
    Q_OBJECT

public:
    KeysForm(const Commands& commands, Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    const Commands* m_commands;
    Settings* m_settings;
    std::vector<const Command*> m_bindable;
    /// Two for each of `m_bindable`.
    QList<QPushButton*> m_buttons;
};

} // namespace tercet
