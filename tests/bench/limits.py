#!/usr/bin/env python3
"""Measures tercet-cli on the worst input that its limits allow.

    tests/bench/limits.py [--cli PROGRAM] [--keep DIR] [PATTERN...]

Each line is one command on one file: its wall time, processor time and peak memory, and what it said. A PATTERN is a
regular expression that chooses lines by name. The exit status is 1 if any is over its budget.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FILE_BYTES = 64 << 20
# Seconds and MB. A search with --memory 32 may take 30 MB more.
READING = (8, 400)
SEARCHING = (1.6, 62)
# A rating counts work and not time, so this only tells one that runs away.
RATING = (120, 400)

ROOM = b"######\n#@ $.#\n######\n"
WAY = b"Tercet replay: 1\nMode: sokoban\nRules version: 1\nVariant: plain\nSeed: 1\n"
XML = b"<SokobanLevels><LevelCollection>"
XML_END = b"</LevelCollection></SokobanLevels>"
SPECIALS = ["striped", "wrapped", "rainbow", "flyer"]


def filled(before, unit, after=b""):
    """As many units as fit into the largest file."""
    return lambda: before + unit * ((FILE_BYTES - len(before) - len(after)) // len(unit)) + after


def numbered(before, pattern, after=b""):
    """Like filled(), with a different number in each unit."""
    count = (FILE_BYTES - len(before) - len(after)) // len(pattern % 0)
    return lambda: before + b"".join(pattern % i for i in range(count)) + after


def levels_of(mode):
    return b'{"tercet":1,"mode":"%s","levels":[' % mode.encode()


def pack(mode, level, count=1):
    text = json.dumps(level, separators=(",", ":")).encode()
    return levels_of(mode) + b",".join([text] * min(count, (FILE_BYTES - 99) // (len(text) + 1))) + b"]}"


def gems(side=32, **keys):
    return {"tiles": ["?" * side] * side, "colors": 3, "moves": 50, "cascade": 1000, "seed": 1, "specials": SPECIALS,
            "goals": [{"score": 5_000_000_000}]} | keys


def flowing(gravity, count=1, **keys):
    """The largest match-3 board, with the gravity that a function gives each cell."""
    level = gems(gravity=["".join(gravity(x, y) for x in range(32)) for y in range(32)], **keys)
    return pack("match3", level, count).replace(b'"levels"', b'"rulesVersion":3,"levels"', 1)


def snake(x, y):
    return "v" if x == (0 if y % 2 else 31) else "><"[y % 2]


def comb(x, y):
    """One column is fed only from its sides, a piece at a time."""
    return "v" if x == 16 else "><"[x > 16]


def tiles(colors, side=64, **keys):
    draw = random.Random(colors)
    return {"tiles": ["".join(str(draw.randrange(colors)) for _ in range(side)) for _ in range(side)]} | keys


def warehouse(boxes, walls=0.0, side=256):
    """Boxes that each stand next to their goal, on a lattice, with random walls between them."""
    draw = random.Random(boxes)
    rows = [["#" if x in (0, side - 1) or y in (0, side - 1) else " " for x in range(side)] for y in range(side)]
    places = [(x, y) for y in range(2, side - 2, 2) for x in range(3, side - 3, 4)]
    draw.shuffle(places)
    for x, y in places[:boxes]:
        rows[y][x:x + 2] = "$."
    for x, y in places[boxes:]:
        rows[y][x] = "#" if draw.random() < walls else " "
    rows[1][1] = "@"
    return "\n".join(map("".join, rows)).encode() + b"\n"


def scattered(boxes, side=256):
    """Boxes on a lattice, and goals anywhere between them."""
    draw = random.Random(boxes)
    rows = [["#" if x in (0, side - 1) or y in (0, side - 1) else " " for x in range(side)] for y in range(side)]
    for start, symbol in ((2, "$"), (3, ".")):
        for x, y in draw.sample([(x, y) for y in range(start, side - 2, 2) for x in range(2, side - 2, 2)], boxes):
            rows[y][x] = symbol
    rows[1][1] = "@"
    return "\n".join(map("".join, rows)).encode() + b"\n"


def pockets(side=256):
    """Thousands of corrals: a box on its goal closes each of them."""
    rows = ["#" * side, "#@ $." + " " * (side - 6) + "#"]
    while len(rows) < side - 4:
        rows += ["# " + pair * ((side - 4) // 2) + " #" for pair in ("  ", "*#", " #", "##")]
    return "\n".join(rows[:side - 1] + ["#" * side]).encode() + b"\n"


def long_win(side=256):
    """An open room, and a win that walks across it between any two pushes."""
    rows = ["#" * side] + ["#" + " " * (side - 2) + "#"] * (side - 2) + ["#" * side]
    rows[2] = "#@$" + " " * (side - 6) + ". #"
    rows[-3] = "# *" + " " * (side - 4) + "#"
    down, up = f"{side - 5}d", f"{side - 5}u"
    lap = f"RurrdLulld{down}RurrdLulld{up}"
    return "\n".join(rows).encode() + f"\n\nSolution\n3000({lap}){side - 5}R\n".encode()


def files():
    sokoban, match3 = levels_of("sokoban"), levels_of("match3")
    level = sokoban + b'{"tiles":["#@$.#"],'
    large = b"256#|#@$.251-#|253(#254-#|)256#\n\n"
    return {
        "sok-20-million-rows": lambda: b"#\n" * 20_000_000,
        "sok-tall-boards": filled(b"", b"#\n" * 999_999 + b"\n"),
        "sok-spaced-rows": filled(b"", b"#\n\n"),
        "sok-lettering": filled(b"", b"#\n#\n#\n\n"),
        "sok-one-line": filled(b"#@$.", b"#"),
        "sok-one-title": filled(ROOM + b"Title: ", b"x"),
        "sok-control-title": filled(ROOM + b"Title: ", b"\x01"),
        "sok-blank-lines": filled(ROOM, b"\n"),
        "sok-carriage-returns": filled(ROOM, b"\r"),
        "sok-notes": filled(ROOM, b"x\n"),
        "sok-keys": filled(ROOM, b"a:\n"),
        "sok-comment-lines": filled(ROOM, b";\n"),
        "sok-comment-block": filled(ROOM + b"Comment:\n", b"\n", b"Comment-End:\n"),
        "sok-open-comments": filled(ROOM, b"Comment:\n"),
        "sok-long-notes": filled(ROOM, b"Some words about this level, on a line of an ordinary length.\n"),
        "sok-tiny-games": filled(ROOM, b"r\n\n"),
        "sok-bad-games": lambda: ROOM + b"\nSolution\nl\n" * 200_000,
        "sok-games-on-large-level": lambda: large + b"\nSolution\nR\n" * 200_000,
        "sok-lines-of-moves": filled(ROOM, b"rl\n"),
        "sok-counted-solutions": lambda: ROOM + b"\nSolution\n999990(rl)rR\n" * 200,
        "sok-counted-variants": lambda: ROOM + b"".join(b"\nSolution\n%d(rl)rR\n" % (999_990 - i) for i in range(200)),
        "sok-counted-jumps": lambda: ROOM + b"".join(b"\nSolution\n[%d(rl)]\n" % (999_990 - i) for i in range(50_000)),
        "sok-counted-solutions-full": filled(ROOM, b"\nSolution\n999990(rl)rR\n"),
        "sok-counted-titles": lambda: (ROOM + b"\n9999999l\n\n" + ROOM + b"\n999999l\n\n") * 50_000,
        "sok-plain-solutions": filled(ROOM, b"\nSolution\n" + b"rl" * 999_990 + b"rR\n"),
        "sok-reverse-solution": lambda: b"256#|#@#252-#|#*3-*249-#|2#253-#|251(#254-#|)256#\n\nSolution\n[5rd]99999(RdlluLdrru)\n",
        "sok-counted-boards": lambda: large * 100_000,
        "sok-counted-dividers": filled(ROOM, b"\n-255(-)250#\n"),
        "sok-100000-levels": lambda: (warehouse(9, side=24) + b"\n") * 100_000,
        "sok-100000-solved": lambda: (ROOM + b"\nSolution\n" + b"rl" * 300 + b"rR\n\n") * 100_000,
        "sok-largest-levels": lambda: (warehouse(5000) + b"\n") * 1000,
        "sok-touching-levels": lambda: warehouse(9, side=24) * 100_000,
        "sok-open-touching": filled(b"", b"#@$." + b" " * 250 + b"#\n" + (b"#" + b" " * 254 + b"#\n") * 250 + b"#@\n\n"),
        "sok-pieces": filled(b"", b"#@$.#\n" + b"\n#.#\n#$#\n#.#\n" * 60 + b"\n\n"),
        "sok-thin-levels": filled(b"", b"#@$.#\n" + b"#\n" * 255 + b"\n\n"),
        "sok-ragged-levels": filled(b"", b"#@$." + b"#" * 252 + b"\n" + b"#\n" * 255 + b"\n\n"),
        "sok-tabs": filled(b"", b"#@$.#\n" + (b"#" + b"\t" * 31 + b"#\n") * 250 + b"\n\n"),
        "sok-latin1": filled(ROOM + b"Title: ", b"\xe9"),
        "sok-cp1252": filled(ROOM + b"Title: ", b"caf\xe9 \x80\x80\x80\x80\x80\x80\x80\x80\x80"),
        "sok-invalid-bytes": filled(ROOM + b"Title: ", b"\xff\x81"),
        "sok-utf16": filled(b"\xff\xfe" + (ROOM + b"Title: ").decode().encode("utf-16-le"), "\u4e2d".encode("utf-16-le")),
        "slc-elements": filled(XML, b"<a/>", XML_END),
        "slc-texts": filled(XML, b"<a/>x", XML_END),
        "slc-attributes": filled(XML + b"<Level ", b'a="" ', b"/>" + XML_END),
        "slc-rows": filled(XML + b"<Level>", b"<L>#</L>", b"</Level>" + XML_END),
        "slc-empty-rows": filled(XML + b"<Level>", b"<L/>", b"</Level>" + XML_END),
        "slc-comments": filled(XML, b"<!---->", XML_END),
        "slc-100000-levels": lambda: XML + (b'<Level Id="1">' + b"".join(
            b"<L>%s</L>\n" % row for row in warehouse(9, side=20).split(b"\n")[:-1]) + b"</Level>") * 100_000 + XML_END,
        "grid-rows": filled(b"", b"0\n" * 999_999 + b"\n"),
        "grid-thin-levels": filled(b"", b"0\n" * 335 + b"\n"),
        "grid-one-line": filled(b"", b"0"),
        "grid-commas": filled(b"", b"0,"),
        "grid-prose": filled(b"00\n00\n", b"x\n"),
        "grid-100000-levels": lambda: ("\n".join(tiles(5, 25)["tiles"]).encode() + b"\n\n") * 100_000,
        "grid-game-id": filled(b"2x2c3:", b"1,\n"),
        "json-empty-lists": filled(match3, b"[" + b"[]," * 999_999 + b"[]],", b"[]]}"),
        "json-numbers": filled(match3, b"[" + b"0," * 999_999 + b"0],", b"[]]}"),
        "json-strings": filled(sokoban, b'{"tiles":[' + b'"#",' * 999_999 + b'"#"]},', b"{}]}"),
        "json-keys": numbered(level, b'"%07x":0,', b'"z":0}]}'),
        "json-nested": filled(match3, b"[" + (b"[" * 60 + b"]" * 60 + b",") * 999 + b"0],", b"[]]}"),
        "json-nested-kept": lambda: level + b'"x":[' + (b"[" * 58 + b'""' + b"]" * 58 + b",") * 15_000 + b"0]}]}",
        "json-one-string": filled(level + b'"notes":"', b"x", b'"}]}'),
        "json-unclosed-string": filled(level + b'"notes":"', b"x"),
        "json-unknown-key": filled(level + b'"x":"', b"x", b'"}]}'),
        "json-bad-level": filled(level + b'"title":1,"notes":"', b"x", b'"}]}'),
        "json-one-number": filled(level + b'"par":', b"1", b"}]}"),
        "json-blanks": filled(level, b"\n", b"x"),
        "json-solutions": filled(sokoban, b'{"tiles":["#@$.#"],"solutions":[' + b'{"moves":"R"},' * 9999 + b'{"moves":"R"}]},',
                                 b"{}]}"),
        "json-100000-sokoban": lambda: pack("sokoban", {"tiles": warehouse(9, side=22).decode().split("\n")[:-1]}, 100_000),
        "json-100000-match3": lambda: pack("match3", gems(9, colors=5), 100_000),
        "json-largest-match3": lambda: pack("match3", gems(), 100_000),
        "json-match3-currents": lambda: flowing(lambda x, y: "^", 100_000),
        "json-no-deal": lambda: pack("match3", gems(tiles=["??#" * 10] * 2 + ["#" * 30] + ["?#" * 15] * 29), 100_000),
        "json-cascades": lambda: pack("match3", gems(moves=2_000_000, goals=[{"collect": 1, "color": 0}, {"score": 10 ** 12}],
                                                     solutions=[{"moves": "hammer@1,32 " * 5000}]), 1000),
        "json-deals": lambda: pack("match3", gems(solutions=[{"moves": ""}] * 200_000)),
        "json-clicks": lambda: pack("collapse", tiles(10, rules="slide", solutions=[{"moves": "1,64 " * 3000}]), 100_000),
        "way-keys": numbered(WAY, b"%07x:\n", ROOM + b"Solution\nrR\n"),
        "way-fields": numbered(WAY, b"Level %07x:0\n", ROOM + b"Solution\nrR\n"),
        "way-lists": numbered(WAY, b"Level %02x:[" + b"[]," * 900_000 + b"0]\n", ROOM + b"Solution\nrR\n"),
        "way-rows": filled(WAY, b"#\n", b"Solution\nrR\n"),
        "way-one-row": filled(WAY, b"#", b"\nSolution\nrR\n"),
        "way-one-title": filled(WAY + ROOM + b'Title: "', b"x", b'"\nSolution\nrR\n'),
        "way-blank-lines": filled(WAY + ROOM + b"Solution\nrR", b"\n"),
        "way-control-moves": filled(WAY + ROOM + b"Solution\n", b"\x01"),
        "way-moves": filled(WAY + ROOM + b"Solution\n", b"rl\n"),
    }


def levels():
    made = {
        "match3-cascade": lambda: pack("match3", gems()),
        "match3-endless": lambda: pack("match3", gems(moves=2_000_000, goals=[{"score": 10 ** 12}])),
        "match3-long": lambda: pack("match3", gems(4, colors=4, cascade=50, moves=2_000_000, goals=[{"score": 10 ** 12}])),
        "match3-timed": lambda: pack("match3", {key: value for key, value in gems(seconds=3600).items() if key != "moves"}),
        "match3-flyers": lambda: pack("match3", gems(specials=["flyer"], weights=[1000, 1, 1])),
        "match3-one-colour": lambda: pack("match3", gems(weights=[1000, 1, 1], goals=[{"items": 1_000_000}])),
        "match3-funnel": lambda: pack("match3", gems(tiles=["c" * 15 + "??" + "c" * 15] + ["?" * 32] * 31)),
        "match3-snake": lambda: flowing(snake),
        "match3-comb": lambda: flowing(comb, walls=["." * 16 + "_" + "." * 15] + ["." * 32] * 31),
        "match3-calm": lambda: pack("match3", gems(colors=10, moves=1000)),
        "match3-won-late": lambda: pack("match3", gems(goals=[{"score": 2_000_000_000}], stars=[10 ** 11, 10 ** 12])),
        "match3-won-early": lambda: pack("match3", gems(goals=[{"score": 1}], stars=[10 ** 11, 10 ** 12])),
        "sokoban-one-box": lambda: scattered(1),
        "sokoban-open": lambda: scattered(30),
        "sokoban-scattered": lambda: scattered(3000),
        "sokoban-full": lambda: scattered(15_000),
        "sokoban-crowded": lambda: warehouse(7000),
        "sokoban-walled": lambda: warehouse(300, 0.9),
        "sokoban-middling": lambda: scattered(150, 32),
        "sokoban-planned": lambda: scattered(8, 88),
        "sokoban-matched": lambda: scattered(48, 64),
        "sokoban-pockets": pockets,
        "sokoban-long-win": long_win,
    }
    for rules in ("samegame", "popstar", "clickomania", "slide"):
        for colors in (2, 4, 10):
            made[f"collapse-{rules}-{colors}"] = lambda c=colors, r=rules: pack("collapse", tiles(c, rules=r))
    return made


def runs():
    """Each is a name, the maker of its file, a command's arguments, and its budget."""
    for name, make in files().items():
        yield f"list {name}", make, ["list", "--json"], READING
        yield f"verify {name}", make, ["verify", "--json"], READING
        endings = ["tercet"] + (["sok", "slc"] if name.startswith(("sok", "slc", "way")) else [])
        for ending in endings:
            yield f"convert-{ending} {name}", make, ["convert", f"out.{ending}"], READING
    limits = ["--time", "1", "--memory", "32"]
    for name, make in levels().items():
        yield f"solve {name}", make, ["solve", *limits], SEARCHING
        yield f"solve-64-threads {name}", make, ["solve", *limits, "--threads", "64"], SEARCHING
        if name.startswith("sokoban"):
            for metric in ("moves", "pushes"):
                yield f"optimize-{metric} {name}", make, ["optimize", "--for", metric, *limits], SEARCHING
        yield f"play {name}", make, ["play"], READING
        yield f"rate {name}", make, ["rate"], RATING


def measure(command, folder, timeout):
    """Wall seconds, processor seconds, peak MB, exit status, and the last thing said."""
    # A child starts with its parent's peak of memory, so GNU time, which is small, is the parent.
    timed = ["/usr/bin/time", "-o", "time", "-f", "%U %S %M", "timeout", str(timeout), *command]
    with open(folder / "said", "w+b") as said:
        start = time.monotonic()
        status = subprocess.call(timed, cwd=folder, stdout=subprocess.DEVNULL, stderr=said)
        wall = time.monotonic() - start
        said.seek(max(0, said.seek(0, os.SEEK_END) - 400))
        last = said.read().decode(errors="replace").strip().rpartition("\n")[2]
    user, system, kilobytes = (folder / "time").read_text().split()[-3:]
    return wall, float(user) + float(system), int(kilobytes) / 1024, status, last.removeprefix("tercet-cli: ")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cli", type=Path, default=Path(__file__).parents[2] / "build/release/bin/tercet-cli")
    parser.add_argument("--keep", type=Path, help="a folder in which the files are kept, and found again")
    parser.add_argument("patterns", nargs="*", default=[""])
    arguments = parser.parse_args()
    over = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        previous = None
        for name, make, (command, *rest), (seconds, megabytes) in runs():
            if not any(re.search(pattern, name) for pattern in arguments.patterns):
                continue
            path = (arguments.keep or folder).resolve() / name.split()[1]
            if not path.exists():
                if previous and not arguments.keep:
                    previous.unlink()
                path.write_bytes(make())
                previous = path
            wall, processor, peak, status, said = measure([arguments.cli.resolve(), command, path, *rest], folder,
                                                          5 + 2 * seconds)
            fails = wall > seconds or peak > megabytes or status not in (0, 1, 2)
            over += fails
            print(f"{'OVER' if fails else 'ok':4} {name:42} {wall:5.2f} s {processor:5.2f} cpu {peak:4.0f} MB  exit {status}  "
                  f"{said.replace(str(path), 'FILE')[:110]}", flush=True)
    return 1 if over else 0


if __name__ == "__main__":
    sys.exit(main())
