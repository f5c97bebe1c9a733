"""Plays under weston, with no X11 to fall back on. Weston's screen is a window of Xvfb, which gives it its input."""
import os
import re

from desktop import (Game, check, focus_window, has, level_file, output, pause, press, pyatspi, screenshot, start,
                     wait_for, xdotool)

# At twice the scale, this just holds the smallest window.
WIDTH, HEIGHT = 1440, 900
WAYLAND = {"WAYLAND_DISPLAY": "tercet", "XDG_SESSION_TYPE": "wayland"}


class Weston:
    def __init__(self, scale=1, layout="us"):
        self.scale = scale
        # Weston takes the layout of the X server that it runs on.
        output("setxkbmap", layout)
        self.process = start("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0",
                             "--socket=tercet", f"--width={WIDTH // scale}", f"--height={HEIGHT // scale}",
                             f"--scale={scale}")

    def __enter__(self):
        xdotool("windowmove", focus_window("weston", by="--class"), 0, 0)
        pause(2)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)

    def play(self, *arguments):
        game = Game(*arguments, DISPLAY=None, WAYLAND_DEBUG="client", **WAYLAND)
        await_keyboard(game)
        return game

    def fill_screen(self, game):
        """Wayland tells no program where its window is. One that fills the screen has the screen's coordinates."""
        press("F11")
        wait_for("the full screen", lambda: extents(game.expect(role="frame")).width == WIDTH // self.scale)
        pause(0.5)

    def point_at(self, node):
        box = extents(node)
        xdotool("mousemove", (box.x + box.width // 2) * self.scale, (box.y + box.height // 2) * self.scale)
        pause(0.2)

    def click(self, node, button=1):
        self.point_at(node)
        xdotool("click", button)


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def cell(game, column, row):
    return game.expect(role="table").queryTable().getAccessibleAt(row - 1, column - 1)


def await_keyboard(game):
    wait_for("the keyboard", lambda: has(game.expect(role="frame"), pyatspi.STATE_ACTIVE))


def close_dialog(game):
    press("Escape")
    game.expect_no(role="dialog")
    await_keyboard(game)


def expect_win(game, mode, picture):
    game.expect("See board")
    pause(2.5)
    screenshot(picture)
    game.quit()
    check(f"whether {mode} has a score", f"Trial {mode}" in game.cli("scores"), True)
    complaints = [line for line in game.log.read_text().splitlines() if not re.match(r"\[ *[\d.]+\]|$", line)]
    check("what the game printed", complaints, [])


def win_each_game(weston):
    print("Sokoban by the keyboard")
    game = weston.play(level_file("sokoban"))
    press("s", "z", "d")
    expect_win(game, "sokoban", "sokoban")
    # By this name the desktop finds tercet.desktop, and the icon.
    check("the window's app id", re.findall(r'set_app_id\("(.*)"\)', game.log.read_text()), ["tercet"])

    print("Match-3 by a drag")
    game = weston.play(level_file("match3"))
    weston.fill_screen(game)
    weston.point_at(cell(game, 3, 1))
    xdotool("mousedown", 1)
    weston.point_at(cell(game, 3, 2))
    xdotool("mouseup", 1)
    expect_win(game, "match3", "match3")
    win_collapse(weston, "collapse")


def win_collapse(weston, picture):
    print("Collapse by a click")
    game = weston.play(level_file("collapse"))
    weston.fill_screen(game)
    weston.click(cell(game, 2, 1))
    expect_win(game, "collapse", picture)


def use_menus_and_dialogs(weston):
    print("Menus, dialogs and popups")
    game = weston.play()
    screenshot("home")
    weston.fill_screen(game)
    weston.click(game.expect("Game", "menu item"))
    game.expect("Settings", "menu item")
    pause(0.5)
    screenshot("menu")
    press("t")
    dialog = game.expect("Settings", "dialog")
    wait_for("the dialog to have the keyboard", lambda: has(dialog, pyatspi.STATE_ACTIVE))
    press("alt+l", "alt+Down")
    pause(0.5)
    screenshot("combo")
    # Another language makes the dialog anew, while its popup closes.
    press("End", "Return")
    game.expect("设置", "dialog")
    pause(1)
    screenshot("chinese")
    close_dialog(game)
    press("ctrl+o")
    game.expect(role="dialog")
    pause(1)
    screenshot("files")
    close_dialog(game)
    press("ctrl+shift+l")
    pause(1)
    screenshot("map")
    game.quit()


def use_clipboard(weston):
    print("The clipboard")
    environment = {**os.environ, **WAYLAND}
    game = weston.play(level_file("sokoban"))
    press("Down", "Right", "ctrl+shift+c")
    check("the copied moves", output("wl-paste", "--no-newline", env=environment).strip(), "dr")
    start("wl-copy", "--foreground", "luR", env=environment)
    pause(1.5)
    press("ctrl+v")
    wait_for("the pasted moves", lambda: "box on a goal" in game.board()[1])
    game.quit()


def walk_on_azerty(weston):
    print("AZERTY")
    game = weston.play(level_file("sokoban"))
    # Z has the place of W, and W undoes.
    for key, row in (("s", 2), ("z", 1), ("w", 2)):
        press(key)
        wait_for(f"the keeper after {key}", lambda: "keeper" in game.board()[row][1])
    press("F1")
    game.expect("How to Play", "dialog")
    pause(1)
    screenshot("azerty")
    game.expect("↑, Z", "label")
    close_dialog(game)
    game.quit()


with Weston() as desktop:
    win_each_game(desktop)
    use_menus_and_dialogs(desktop)
    use_clipboard(desktop)
with Weston(scale=2) as desktop:
    win_collapse(desktop, "scale2")
with Weston(layout="fr") as desktop:
    walk_on_azerty(desktop)
print("It plays under Wayland.")
