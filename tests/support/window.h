#pragma once

#include "app/play/playpage.h"
#include "app/scene/theme.h"
#include "app/session/attempt.h"
#include "app/shell/mainwindow.h"
#include "app/shell/noticebar.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>

namespace tercet {
class Animator;
class Stage;
} // namespace tercet

namespace tercet::test {

/// The real main window on a profile of its own, driven as a player would: with key and mouse
/// events. Animations go on only when a test lets them.
class Window {
public:
    /// `modes` makes the list of modes anew for each start.
    explicit Window(ModeUis (*modes)() = builtInModes);
    ~Window();
    Q_DISABLE_COPY_MOVE(Window)

    /// Quits and starts again on the same profile.
    void relaunch(const std::function<void()>& meanwhile = {});
    /// Writes a file, and opens it as the command line does. Returns its path.
    QString open(const std::string& text, int level = 0, const QString& name = "levels.txt");
    void openBundled(const QString& mode, int level) const;
    /// Opens the level that had this number in a former journey, wherever it stands now.
    void openFormer(const QString& mode, int level) const;

    [[nodiscard]] MainWindow& main() const { return *m_window; }
    [[nodiscard]] Profile& profile() const { return *m_profile; }
    [[nodiscard]] SoundPlayer& sounds() { return m_sounds; }
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] Attempt& attempt() const;
    [[nodiscard]] Stage& stage() const;
    [[nodiscard]] QString moves() const;
    [[nodiscard]] QString board() const { return boardOf(attempt().game()); }
    [[nodiscard]] QString notice() const;
    [[nodiscard]] std::vector<ScoreEntry> scores() const { return m_profile->scores().played(); }

    /// To whatever has the keyboard, in a dialog too.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    /// An arrow key for each letter of `lurd`.
    void arrows(const QString& letters, Qt::KeyboardModifiers modifiers = {}) const;
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(Cell from, Cell to) const;
    void wheel(int notches, Qt::KeyboardModifiers modifiers = {}) const;
    /// Clicks the visible button whose text starts so, in the topmost dialog or the window.
    void press(const QString& text) const;
    /// Opens the drawer of the play page, if it is closed, and presses a button in it.
    void pressInDrawer(const QString& text) const;
    void paste(const QString& text) const;
    void drop(const QString& path) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;

    /// The visible widget with this accessible name.
    template <typename Widget>
    [[nodiscard]] Widget& named(const QString& name) const
    {
        for (Widget* const widget : top().findChildren<Widget*>()) {
            if (widget->isVisible() && widget->accessibleName() == name)
                return *widget;
        }
        throw std::runtime_error("nothing is named " + name.toStdString());
    }

    /// Waits for the storage thread, and lets the window hear what that has done.
    void waitForDisk() const;
    void advance(qreal milliseconds) const;
    /// Plays all animation out.
    void settle() const;

    /// The texts of all visible labels and buttons, of the topmost dialog or the window.
    [[nodiscard]] QString texts() const;
    /// The buttons that have a badge, each with its text, as in "Hammer | 2".
    [[nodiscard]] QString badges() const;
    [[nodiscard]] QWidget& top() const;
    /// The cells that carry a mark, as "X,Y" in reading order.
    [[nodiscard]] QString marked(std::string_view art) const;
    /// Every sprite on the stage, and what a drawing of the state alone would have there.
    [[nodiscard]] QStringList sprites() const;
    [[nodiscard]] QStringList freshSprites() const;

private:
    void launch();
    void activate() const;

    ModeUis (*m_modes)();
    QTemporaryDir m_folder;
    Theme m_theme;
    SoundPlayer m_sounds;
    std::unique_ptr<Profile> m_profile;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace tercet::test

/// Waits for a text that a background job brings.
#define TRY_HAS(text, part) QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), 60'000)
