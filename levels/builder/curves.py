#!/usr/bin/env python3
"""curves.py TERCET_CLI: rates the journeys, and draws docs/difficulty.svg."""
import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT, LEFT, PLOT = 900, 210, 44, 140
CHARTS = [("match3", "Match-3: games that the casual bot wins, in percent", lambda row: 100 * row["winRate"]),
          ("sokoban", "Sokoban: difficulty", lambda row: row["difficulty"]),
          ("collapse", "Collapse: difficulty", lambda row: row["difficulty"])]


def chart(mode, title, figure):
    pack = ROOT / "levels" / f"{mode}.tercet"
    rated = subprocess.run([sys.argv[1], "rate", pack, "--json"], capture_output=True, text=True, check=True)
    values = [figure(json.loads(line)) for line in rated.stdout.splitlines()]
    levels = json.loads(pack.read_text())["levels"]
    chapters = [level["chapter"] for level in levels]
    step = (WIDTH - LEFT - 16) / len(values)

    def y(value):
        return round(36 + PLOT * (1 - value / 100), 1)

    yield f'<text x="{LEFT}" y="24" font-size="15" font-weight="bold">{title}</text>'
    for number, name in enumerate(dict.fromkeys(chapters)):
        left, width = LEFT + step * chapters.index(name), step * chapters.count(name)
        yield f'<rect x="{left:.1f}" y="36" width="{width:.1f}" height="{PLOT}" fill="{("#212542", "#2b3054")[number % 2]}"/>'
        yield f'<text x="{left + width / 2:.1f}" y="{PLOT + 52}" text-anchor="middle">{number + 1}</text>'
    for value in range(0, 101, 25):
        yield f'<text x="{LEFT - 8}" y="{y(value) + 4}" text-anchor="end">{value}</text>'
        yield f'<path d="M{LEFT} {y(value)}H{WIDTH - 16}" stroke="#3a4070"/>'
    # A puzzle without refills is made so that the casual bot's swap loses, and its rating says nothing.
    shown = [(i, value) for i, value in enumerate(values) if levels[i].get("refill", True)]
    points = " ".join(f"{LEFT + step * (i + 0.5):.1f},{y(value)}" for i, value in shown)
    yield f'<polyline points="{points}" fill="none" stroke="#fbc520" stroke-width="1.5" stroke-linejoin="round"/>'
    for i, value in shown:
        if levels[i].get("hard"):
            yield f'<circle cx="{LEFT + step * (i + 0.5):.1f}" cy="{y(value)}" r="3" fill="#b98aff"/>'
    means = [round(fmean(value for i, value in shown if chapters[i] == name)) for name in dict.fromkeys(chapters)]
    print(mode, "by chapter:", means, "least:", min(value for _, value in shown))


parts = [f'<g transform="translate(0 {HEIGHT * i})">' + "\n".join(chart(*each)) + "</g>" for i, each in enumerate(CHARTS)]
(ROOT / "docs" / "difficulty.svg").write_text(
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {3 * HEIGHT}" font-family="sans-serif" font-size="10" fill="#eef0ff">\n'
    f'<rect width="{WIDTH}" height="{3 * HEIGHT}" fill="#181a31"/>\n' + "\n".join(parts) + "\n</svg>\n")
