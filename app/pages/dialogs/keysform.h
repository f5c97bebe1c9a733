#pragma once

#include "app/play/keymap.h"

#include <QWidget>

class QPushButton;

namespace tercet {

/// Two buttons for each command. One that is pressed takes the next key.
class KeysForm : public QWidget {
    Q_OBJECT

public:
    explicit KeysForm(Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    KeyMap m_keys;
    /// In the order of the commands.
    QList<QPushButton*> m_buttons;
};

} // namespace tercet
