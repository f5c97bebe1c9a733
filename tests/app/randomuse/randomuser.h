#pragma once

#include "core/base/random.h"
#include "tests/support/window.h"

#include <QEventLoop>
#include <set>

namespace tercet::test {

/// Uses the window as nobody in their senses would: every command, key, click and drag, in any order and on
/// any page or dialog. The seed fixes its choices; when a search answers is up to the machine. It prints each
/// step before taking it.
class RandomUser : public QObject {
public:
    enum class Aim : std::uint8_t { Anything, CommandsNotRun };

    RandomUser(Window& window, Seed seed);

    /// Takes this many steps in an event loop of its own, so that it goes on within a menu that runs one too.
    void use(int steps, Aim aim = Aim::Anything);

    /// The ids of the commands that have existed and have never run.
    [[nodiscard]] QStringList commandsNotRun() const;
    [[nodiscard]] const std::set<Page>& pagesSeen() const { return m_pages; }
    /// The class names of the dialogs that it has been in.
    [[nodiscard]] const QSet<QString>& dialogsSeen() const { return m_dialogs; }

private:
    void step();
    void act();
    void watchCommands();
    void answerFileDialog(QWidget& dialog);

    /// The commands that are enabled, and have or have not run yet.
    [[nodiscard]] QList<QAction*> enabledCommands(bool haveRun) const;
    void seekCommandsNotRun(QWidget& top);
    void runCommand();
    void pressKey(QWidget& top);
    void useMouse(QWidget& top);
    /// Chance seldom brings an editing key, an empty clipboard and a given field together. So this tries each
    /// field and list in that way once, when it is first on show. Returns false if there is no new one.
    bool probeNewField(QWidget& top);
    void fillClipboard();
    void openSomething();
    void openEditor();
    void playOn();
    void letTimePass();

    [[nodiscard]] bool chance(int percent) { return m_random.below(100) < percent; }
    template <typename List>
    [[nodiscard]] auto pick(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    Window* m_window;
    Random m_random;
    /// Levels, moves and replays, good and bad.
    QStringList m_texts;
    QEventLoop m_loop;
    Aim m_aim = Aim::Anything;
    int m_stepsLeft = 0;
    bool m_isActing = false;
    /// For each command that has existed, whether it has run.
    QMap<QString, bool> m_commands;
    QSet<QString> m_probedFields;
    std::set<Page> m_pages;
    QSet<QString> m_dialogs;
};

} // namespace tercet::test
