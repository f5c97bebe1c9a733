"""Reads every page, dialog and board through AT-SPI in both languages, and plays each game under Orca.

All that it has read is left in screenreader-*.txt, and what Orca said in screenreader-orca.txt.
"""
import os
import re
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from desktop import (HOME, SCREENSHOTS, GLib, Game, check, focus_window, has, level_file, pause, press, pyatspi, shown,
                     start, wait_for)

TRANSLATIONS = Path(__file__).parents[2] / "translations/tercet_zh_CN.ts"
MAX_TAB_STOPS = 70
MEANINGLESS_ROLES = {"filler", "unknown", "invalid"}
PRESSED_ROLES = {"push button", "button", "menu item", "check menu item"}

focused, heard, faults = [], [], []


def on_event(event):
    try:
        if event.type.startswith("object:state-changed:focused") and event.detail1:
            focused.append(event.source)
        elif event.type.startswith("object:announcement"):
            heard.append(event.any_data)
        elif event.type.startswith("object:property-change"):
            if isinstance(event.any_data, str) and has(event.source, pyatspi.STATE_FOCUSED):
                heard.append(event.any_data)
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.append(event.source.name)
    except GLib.Error:
        pass  # Its source has gone.


pyatspi.Registry.registerEventListener(on_event, "object:state-changed:focused", "object:state-changed:showing",
                                       "object:announcement", "object:property-change:accessible-description")


def as_shown(text):
    return re.sub(r"&(?=\w)", "", text)


class Tour:
    """Goes everywhere in one language."""

    def __init__(self, language):
        self.words = {}
        if language == "zh_CN":
            for message in ElementTree.parse(TRANSLATIONS).iter("message"):
                self.words.setdefault(as_shown(message.findtext("source")), set()).add(
                    as_shown(message.findtext("translation")))
        self.language = language
        self.notes = (SCREENSHOTS / f"screenreader-{language}.txt").open("w")
        self.game = Game(LANGUAGE=language)
        focus_window("Tercet")

    def activate(self, english, within=None):
        """Has a button on show, or an item of any menu, do its work."""
        names = self.words.get(english, {english})
        nodes = pyatspi.findAllDescendants(within, lambda _: True) if within else self.game.nodes()
        node = next(node for node in nodes if node.name in names and node.getRoleName() in PRESSED_ROLES)
        check(f"whether {english!r} is enabled", has(node, pyatspi.STATE_ENABLED), True)
        node.queryAction().doAction(0)
        pause(0.6)

    def menu(self, english):
        self.activate(english, self.game.expect(role="menu bar"))

    def top(self):
        dialogs = [node for node in self.game.nodes() if node.getRoleName() in ("dialog", "file chooser")]
        return dialogs[-1] if dialogs else self.game.expect(role="frame")

    def read(self, place):
        """Reads what is on show, and goes through it with Tab."""
        place = f"{self.language}, {place}"
        print("Reading", place)
        print(f"\n== {place}", file=self.notes)
        top = self.top()
        nodes = list(shown(top))
        for node in nodes:
            role, name, description = node.getRoleName(), node.name, node.description
            takes_keys = has(node, pyatspi.STATE_FOCUSABLE)
            if name or description or takes_keys:
                print(f"{'*' if takes_keys else ' '} {role}: {name!r} {description!r}", file=self.notes)
            if name and role in MEANINGLESS_ROLES:
                faults.append(f"{place}: {name!r} has no role")
            if re.search(r"</?\w+>|&\w|%[\dn]", name + description):
                faults.append(f"{place}: markup in {name!r}, {description!r}")
        if not any(has(node, pyatspi.STATE_FOCUSED) for node in nodes):
            faults.append(f"{place}: nothing has the focus")
        self.tab_round(place)

    def tab_round(self, place):
        stops = []
        while len(stops) < MAX_TAB_STOPS:
            focused.clear()
            press("Tab")
            if not focused:
                pause(1)
            if not focused:
                if stops:
                    faults.append(f"{place}: no focus event after {stops[-1].name!r}")
                return
            if focused[-1] in stops:
                return press("shift+Tab")
            node = focused[-1]
            stops.append(node)
            print(f"Tab: {node.getRoleName()}: {node.name!r}", file=self.notes)
            if not node.name or node.getRoleName() in MEANINGLESS_ROLES:
                faults.append(f"{place}: Tab comes to a {node.getRoleName()} named {node.name!r}")

    def read_tabs(self, place):
        """Reads each page of the tabs on show."""
        tabs = [node for node in shown(self.top()) if node.getRoleName() == "page tab"]
        for tab in tabs or [None]:
            if tab is not None:
                tab.queryAction().doAction(0)
                pause(0.3)
            self.read(f"{place}, {tab.name}" if tab is not None else place)

    def dialog(self, item):
        self.menu(item)
        self.read_dialog(item)

    def read_dialog(self, place):
        wait_for(f"the dialog {place}", lambda: self.top().getRoleName() != "frame")
        focus_window(f"^{re.escape(self.top().name)}")
        pause(0.3)
        self.read_tabs(place)
        press("Escape")
        wait_for(f"{place} to close", lambda: self.top().getRoleName() == "frame")

    def read_board(self, place):
        rows = self.game.board()
        print("\n".join(" | ".join(row) for row in rows), file=self.notes)
        if not rows or not all(all(row) for row in rows):
            faults.append(f"{self.language}, {place}: a cell has no name")

    def journey(self, mode):
        self.menu("Home")
        self.activate(mode)
        self.read(f"{mode}, map")
        self.menu("Home")
        self.activate(mode)
        press("Return")
        self.game.expect(role="table")
        pause(4)
        self.read(f"{mode}, play page")
        self.read_board(mode)

    def editor(self, mode):
        self.menu("Edit a Copy of This Level")
        pause(2)
        self.read_tabs(f"{mode}, editor")
        self.read_board(f"{mode}, editor")

    def everywhere(self):
        self.read("home")
        for mode in ("Match-3", "Collapse", "Sokoban"):
            self.journey(mode)
        self.menu("Timeline and Expert Tools")
        press("Right")
        self.read("expert tools")
        for item in ("Save…", "Load Game…", "Add Bookmark…", "Bookmarks…", "Replays and Solutions…", "About This Level",
                     "New Random Level…", "Settings…", "Change the Player…", "How to Play", "About Tercet",
                     "New or Own Pack…"):
            self.dialog(item)
        self.editor("Sokoban")
        self.dialog("Share Pack…")
        for page in ("Library", "More Levels", "Scores", "Awards", "Daily Puzzles"):
            self.menu(page)
            self.read(page)
        self.game.quit()
        for mode, name, keys in WINS:
            self.game = Game(level_file(mode), LANGUAGE=self.language)
            focus_window("Tercet")
            pause(0.5)
            press(*keys)
            wait_for("the result", lambda: any(self.game.find(word) is not None
                                               for word in self.words.get("See board", {"See board"})))
            self.read(f"{name}, result")
            if mode == "sokoban":
                self.menu("Scores")
                self.read("scores")
            else:
                self.editor(name)
            self.game.quit()


WINS = (("sokoban", "Sokoban", ["Right"]), ("match3", "Match-3", ["Up", "shift+Down"]),
        ("collapse", "Collapse", ["Up", "space"]))


def hear(keys, *phrases):
    heard.clear()
    press(*keys.split())
    for phrase in phrases:
        wait_for(f"{phrase!r} after {keys}", lambda: any(phrase in text for text in heard), heard)


def play_by_ear():
    print("Playing by ear")
    game = Game(level_file("sokoban"))
    focus_window("Tercet")
    check("the keeper's row", game.board()[1], ["wall", "the keeper on floor", "box", "goal", "floor", "wall"])
    hear("alt+Right", "Column 3, row 2: box")
    hear("F2", "Row 2: wall; the keeper on floor; box; goal; floor; wall")
    hear("F3", "Pushes 0", "Trial sokoban")
    hear("Down", "Column 2, row 3: the keeper on floor")
    check("the row that the keeper has come to", game.board()[2][:3], ["wall", "the keeper on floor", "floor"])
    hear("h", "Hint: from column 3, row 2 to column 4, row 2")
    hear("Right Up", "Column 3, row 3")
    hear("Left Up Right", "Solved", "New achievement")
    game.quit()


def walk_while_pages_change():
    print("Walking the tree while pages come and go")
    game = Game(level_file("match3"))
    focus_window("Tercet")
    keys = "ctrl+shift+n Escape alt+Home Return Next Next ctrl+shift+l Return Prior ctrl+shift+h Escape".split() * 4
    typist = start("xdotool", "key", "--delay", "250", *keys)
    seen = []
    while typist.poll() is None:
        for look in (lambda: seen.extend(game.nodes()), lambda: [node.parent for node in seen[-600::3]]):
            try:
                look()
            except GLib.Error:
                pass
    check("the game's exit status", game.process.poll(), None)
    game.quit()


def play_under_orca():
    print("Playing under Orca")
    log = HOME / "orca.log"
    # Its log has what it would say. It needs no speech server for that.
    orca = start("orca", "--debug-file", log, env={**os.environ, "SPEECHD_CMD": "/bin/false"})
    wait_for("Orca to start", lambda: log.exists() and log.stat().st_size > 0)
    pause(8)
    for mode, _, keys in WINS:
        game = Game(level_file(mode))
        focus_window("Tercet")
        pause(4)
        for key in ("alt+Left", "F2", "F3", *keys):
            press(key)
            pause(1.5)
        game.expect("See board")
        pause(3)
        game.quit()
    orca.terminate()
    orca.wait(30)
    said = "\n".join(re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|\[|voice=|None|$)", log.read_text(), re.S | re.M))
    (SCREENSHOTS / "screenreader-orca.txt").write_text(said + "\n")
    for phrase in ("Board", "Column 1, row 2: wall", "Row 2: wall; the keeper on floor", "Pushes 0", "Moves left 5",
                   "Column 3, row 1: blue circle", "Column 1, row 1: red heart 6 tiles", "Enter: "):
        if phrase not in said:
            faults.append(f"Orca did not say {phrase!r}")


Tour("en").everywhere()
Tour("zh_CN").everywhere()
play_by_ear()
walk_while_pages_change()
play_under_orca()
if faults:
    sys.exit("\n".join(f"FAILED: {fault}" for fault in faults))
print("Every page, dialog and board could be read.")
