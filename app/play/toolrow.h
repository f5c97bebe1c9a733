#pragma once

#include <QWidget>

#include <vector>

namespace tercet {

class Commands;
class Settings;
class Theme;

/// The commands that have a tool button, as a row. It hides itself while none has.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(const Theme& theme, const Commands& commands, const Settings& settings);

private:
    class Button;

    void refresh();

    const Settings* m_settings;
    std::vector<Button*> m_buttons;
};

} // namespace tercet
