"""Types Chinese with fcitx5's pinyin, and plays by letter keys while that is switched on."""
from desktop import (HOME, Game, focus_window, has, level_file, output, pause, press, pyatspi, screenshot, start,
                     wait_for)

CONFIGURATION = {
    "profile": "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=keyboard-us\n"
               "[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n",
    # The worst case for a board: pinyin is on in every window, from the start.
    "config": "[Behavior]\nActiveByDefault=True\nShareInputState=All\n",
    "conf/pinyin.conf": "CloudPinyinEnabled=False\nFirstRun=False\n",
}


def start_fcitx():
    for name, text in CONFIGURATION.items():
        path = HOME / ".config/fcitx5" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    start("fcitx5", "--disable=cloudpinyin")
    wait_for("fcitx5", lambda: "Fcitx5" in output("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                                                  "org.freedesktop.DBus.ListNames"))


def type_pinyin(field, pinyin, expected, picture):
    field.queryComponent().grabFocus()
    wait_for("the field to have the keyboard", lambda: has(field, pyatspi.STATE_FOCUSED))
    pause(2)
    press("ctrl+a", "BackSpace", *pinyin)
    pause(1)
    screenshot(picture)
    press("space")
    wait_for(f"{expected} in the field", lambda: field.queryText().getText(0, -1) == expected)


def walk_by_letters(game, top):
    """`top` is the keeper's row at the start, from 0."""
    for key, row, column in (("s", 1, 0), ("d", 1, 1), ("a", 1, 0), ("w", 0, 0), ("z", 1, 0), ("y", 0, 0), ("s", 1, 0),
                             ("r", 0, 0)):
        press(key)
        wait_for(f"the keeper after {key}", lambda: "keeper" in game.board()[top + row][1 + column])


def name_a_player(game):
    print("A player's name")
    press("alt+g", "a", "c")
    game.expect("New player").queryAction().doAction(0)
    focus_window("^New player")
    type_pinyin(game.expect("Name", "text"), "xiaoming", "小明", "player")
    press("Return")
    game.expect_no(role="dialog")
    focus_window("Tercet")
    game.expect("小明")


def name_a_level(game):
    print("A title in the editor")
    press("ctrl+shift+n")
    type_pinyin(game.expect("Title", "text"), "nihao", "你好", "title")
    print("Letter keys on the editor's board")
    game.expect(role="table").queryComponent().grabFocus()
    press("l")
    wait_for("the line tool", lambda: has(game.expect("Line"), pyatspi.STATE_CHECKED))
    print("Letter keys in play, after half a word")
    game.expect("Author", "text").queryComponent().grabFocus()
    press("z", "Escape", "F5")
    game.expect("你好", "heading")
    walk_by_letters(game, 1)
    press("F5", "ctrl+s")
    wait_for("the title in the saved pack",
             lambda: any("你好" in pack.read_text() for pack in game.profile.glob("packs/own-*.pack")))


start_fcitx()
tercet = Game(level_file("sokoban"), QT_IM_MODULE="fcitx", XMODIFIERS="@im=fcitx")
focus_window("Tercet")
pause(2)
print("Letter keys in play")
walk_by_letters(tercet, 1)
name_a_level(tercet)
name_a_player(tercet)
tercet.quit()
print("It takes Chinese from fcitx5.")
