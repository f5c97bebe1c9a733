"""What the checks of run.sh share. They give input through xdotool, and see the game through AT-SPI."""
import atexit
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import Gio, GLib

TERCET, SCREENSHOTS = Path(sys.argv[1]), Path(sys.argv[2])
HOME = Path.home()
PATIENCE_SECONDS = 20

# A screen reader does this as it starts, and Qt waits for it.
Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
    "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
    GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True))), None, 0, -1)

import pyatspi  # noqa: E402

# Each is won by one move: a step right, the swap of 3,1 and 3,2, and a click on any tile.
LEVELS = {
    "sokoban": {"tiles": ["######", "#@$. #", "#    #", "######"]},
    "match3": {"tiles": ["0012", "1201", "2312"], "colors": 4, "moves": 5, "goals": [{"collect": 3, "color": 0}]},
    "collapse": {"tiles": ["000", "000"]},
}


def start(*command, **options):
    """Starts a program that ends with the script."""
    process = subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options})
    atexit.register(process.kill)
    return process


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS,
                          **options).stdout


def pause(seconds):
    """Lets time pass, and AT-SPI's events arrive."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)


def wait_for(what, find, clues=""):
    """What `find` gives, as soon as that is something. Otherwise the check has failed."""
    end = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < end:
        try:
            # An accessible object without children counts as false.
            if (found := find()) or isinstance(found, pyatspi.Accessible):
                return found
        except GLib.Error:
            pass  # It asked about something that has just gone.
        pause(0.1)
    screenshot("failure")
    sys.exit(f"FAILED: waited in vain for {what} {clues}")


def check(what, found, expected):
    if found != expected:
        screenshot("failure")
        sys.exit(f"FAILED: {what}: {found!r}, and not {expected!r}")


def xdotool(*words):
    return output("xdotool", *map(str, words))


def press(*keys):
    for key in keys:
        # Qt shows each key to AT-SPI before it acts on it. A shortcut that came at the very moment of its Alt would
        # overtake that, and Alt by itself goes to the menu bar.
        if key.startswith("alt+"):
            xdotool("keydown", "alt")
            pause(0.4)
            xdotool("key", key.removeprefix("alt+"), "keyup", "alt")
        else:
            xdotool("key", key)
        pause(0.15)


def focus_window(name, by="--name"):
    """Gives an X11 window the keyboard, as a window manager would."""
    window = xdotool("search", "--sync", "--onlyvisible", by, name).split()[-1]
    xdotool("windowfocus", "--sync", window)
    return window


def screenshot(name):
    output("import", "-window", "root", SCREENSHOTS / f"{Path(sys.argv[0]).stem}-{name}.png")


def has(node, state):
    return node.getState().contains(state)


def shown(node):
    """It and all that is on show in it. Of a long list or a board it gives the first items."""
    if node is None or not has(node, pyatspi.STATE_SHOWING):
        return
    yield node
    is_long = has(node, pyatspi.STATE_MANAGES_DESCENDANTS)
    for index in range(min(node.childCount, 12) if is_long else node.childCount):
        yield from shown(node.getChildAtIndex(index))


def level_file(mode):
    path = HOME / f"{mode}.tercet"
    path.write_text(json.dumps({"tercet": 1, "mode": mode, "levels": [{"title": f"Trial {mode}", **LEVELS[mode]}]}))
    return path


class Game:
    """The running game, on a new profile."""

    def __init__(self, *arguments, **environment):
        """A variable that is None is taken out of the environment."""
        self.profile = HOME / "profile"
        shutil.rmtree(self.profile, ignore_errors=True)
        variables = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
        self.log = HOME / "game.log"
        self.process = start(TERCET, "--profile", self.profile, *arguments, env=variables, stderr=self.log.open("w"))
        self.application = wait_for("the game to start", self.find_application)

    def find_application(self):
        if self.process.poll() is not None:
            sys.exit(f"FAILED: the game has ended:\n{self.log.read_text()}")
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid and application.childCount:
                return application
        return None

    def nodes(self):
        return (node for window in self.application for node in shown(window))

    def find(self, name="", role=None):
        """The first thing on show whose name starts so, or None."""
        return next((node for node in self.nodes() if node.name.startswith(name) and role in (None, node.getRoleName())),
                    None)

    def expect(self, name="", role=None):
        return wait_for(f"{name!r} ({role or 'of any role'})", lambda: self.find(name, role))

    def expect_no(self, name="", role=None):
        wait_for(f"{name!r} ({role or 'of any role'}) to go", lambda: self.find(name, role) is None)

    def board(self):
        """The names of its cells, row by row."""
        table = self.expect(role="table").queryTable()
        return [[table.getAccessibleAt(row, column).name for column in range(table.nColumns)]
                for row in range(table.nRows)]

    def quit(self):
        press("ctrl+q")
        wait_for("the game to quit", lambda: self.process.poll() is not None)
        check("the exit status", self.process.returncode, 0)

    def cli(self, *arguments):
        return output(TERCET.with_name("tercet-cli"), *arguments, "--profile", self.profile)
