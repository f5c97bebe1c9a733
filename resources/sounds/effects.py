#!/usr/bin/env python3
"""Synthesises the sound effects. Run it after a change, and commit what it writes.

Tunes keep to C, D, E, G and A, which are in the scale of every world's music. Notes count in semitones from the C
above middle C.
"""
from synth import MIDDLE_C, bell, encode, fading, glide, horn, mix, noise, swelling, trembling

C = MIDDLE_C + 12
WOOD = ((1, 1), (2.7, 0.25))
BUZZ = ((1, 1), (2, 0.45), (3, 0.3), (4, 0.15))
# The animations wait this long, in seconds, before a special goes off, and before a pair of them does.
WIND_UP = 0.25
PAIR = 0.35


def write(name, *voices):
    encode(name, mix(*voices), quality=6)


def knock(note, length, volume, slide=0):
    return volume * fading(glide(C + note, C + note + slide, length, WOOD))


def hiss(length, volume, low, high, seed=1):
    return volume * fading(noise(length, low, high, seed))


def chime(notes, gap, length, volume):
    return mix(*[(i * gap, volume * bell(C + note, length)) for i, note in enumerate(notes)])


def fanfare(volume, *chords):
    """Each chord is its start, its length and its notes."""
    return mix(*[(start, volume / len(notes) ** 0.6 * horn(C + note, length)) for start, length, notes in chords for note in notes])


def beam(note=18):
    return mix((0, knock(note, 0.28, 0.11, -28)), (0, hiss(0.25, 0.14, 300, 4000)))


def blast(length=0.45, note=-25):
    return mix((0, hiss(length, 0.26, 30, 420)), (0, hiss(length / 3, 0.07, 400, 2500)), (0, knock(note, 0.8 * length, 0.22, -18)))


def rainbow():
    return chime([0, 4, 7, 12, 16, 19, 24], 0.04, 0.25, 0.08)


def flight(note=0):
    return mix(*[(i * 0.06, knock(note + 2.7 * i, 0.09, 0.09, 4.5)) for i in range(5)])


def charge(length, note=-12):
    """A striped piece winds up like a flash gun."""
    return 0.07 * swelling(trembling(glide(C + note, C + note + 26, length, BUZZ), 25, 55))


def fuse(length):
    """A wrapped piece fizzes and swells."""
    return swelling(0.08 * trembling(noise(length, 2000, 6000), 30, 45) + 0.13 * trembling(glide(C - 27, C - 15, length, BUZZ), 10, 22))


def shimmer(length):
    """A rainbow hums a rising chord."""
    return 0.045 * swelling(sum(trembling(glide(C + note - 5, C + note, length), 14 + note, 24 + note) for note in (0, 7, 16)))


def flutter(length, note=-5):
    """A flyer beats its wings."""
    return swelling(trembling(0.13 * noise(length, 400, 1600) + 0.06 * glide(C + note, C + note + 9, length, WOOD), 12, 30))


def moves():
    write("step", (0, hiss(0.05, 0.11, 60, 1100)), (0, knock(-19.5, 0.05, 0.08, -6)))
    write("push", (0, hiss(0.15, 0.19, 40, 600)), (0, knock(-27, 0.12, 0.2, -4)))
    write("placed", (0, knock(-24, 0.1, 0.15, -4)), (0, chime([7, 12], 0.06, 0.35, 0.16)), (0.13, chime([19, 24], 0.04, 0.25, 0.04)))
    write("select", (0, knock(7, 0.06, 0.13)))
    write("swap", (0, knock(-8, 0.13, 0.13, 10)), (0, hiss(0.12, 0.07, 200, 3000)))
    write("refusal", (0, knock(-17, 0.1, 0.2, -2)), (0.08, knock(-21, 0.14, 0.2, -2)))
    write("shuffle", *[(i * 0.05, hiss(0.07, 0.17, 200, 1800 + 450 * i, i)) for i in range(8)])
    write("crack", (0, hiss(0.06, 0.26, 500, 8000)), (0.035, hiss(0.08, 0.17, 400, 6000, 2)), (0, chime([24], 0, 0.07, 0.05)))
    for number, (low, high) in enumerate([(0, 7), (2, 9), (4, 12), (7, 14), (9, 16), (12, 19)], 1):
        write(f"match-{number}", (0, knock(low - 12, 0.07, 0.16, 14)), (0, chime([low, high], 0.045, 0.3, 0.14)))


def specials():
    write("special", (0, chime([12, 16, 19], 0.035, 0.22, 0.08)))
    for name, sound in {"beam": beam(), "blast": blast(), "rainbow": rainbow(), "flight": flight()}.items():
        write(name, (0, sound))
    for name, sound in {"striped": charge, "wrapped": fuse, "rainbow": shimmer, "flyer": flutter}.items():
        write(f"wind-up-{name}", (0, sound(WIND_UP)))


def pairs():
    """The wind-ups of both pieces together, and then what the pair does."""
    def pair(name, first, second, *burst):
        write(name, (0, 0.9 * first), (0, 0.9 * second), *[(PAIR + start, sound) for start, sound in burst])

    pair("striped-striped", charge(PAIR), charge(PAIR, -5), (0, beam(21)), (0.07, beam(14)), (0, chime([0, 7], 0, 0.4, 0.07)))
    pair("striped-wrapped", charge(PAIR), fuse(PAIR), (0, 0.8 * blast()), *[(0.08 * i, 0.8 * beam(19 - 5 * i)) for i in range(3)])
    pair("wrapped-wrapped", fuse(PAIR), swelling(0.1 * glide(C - 36, C - 17, PAIR, BUZZ)), (0, blast(0.5, -22)), (0.17, 1.1 * blast(0.75, -27)))
    pair("rainbow-striped", shimmer(PAIR), charge(PAIR), (0, rainbow()), *[(0.07 * i, 0.6 * beam(12 + 3 * i)) for i in range(6)])
    pair("rainbow-wrapped", shimmer(PAIR), fuse(PAIR), (0, rainbow()), *[(0.12 * i, 0.7 * blast(0.3, -26 + 2 * i)) for i in range(4)])
    pair("rainbow-flyer", shimmer(PAIR), flutter(PAIR), (0, rainbow()), *[(0.09 * i, 0.7 * flight(note)) for i, note in enumerate((0, 4, 7, 12))])
    pair("rainbow-rainbow", shimmer(PAIR), swelling(0.1 * glide(C - 36, C - 12, PAIR, BUZZ)), (0, 0.75 * blast(0.9, -24)),
         (0, chime([-12, -5, 0, 4, 7, 9, 12, 14, 16, 19, 21, 24, 28, 31], 0.045, 0.45, 0.07)), (0.05, fanfare(0.09, (0, 0.65, (-12, -5, 4)))))
    pair("flyer-striped", flutter(PAIR), charge(PAIR), (0, flight(4)), (0, knock(0, 0.3, 0.09, 24)), (0.25, beam()))
    pair("flyer-wrapped", flutter(PAIR), fuse(PAIR), (0, flight(-7)), (0, 0.07 * swelling(glide(C + 19, C + 4, 0.25))), (0.25, blast()))
    pair("flyer-flyer", flutter(PAIR), 0.7 * flutter(PAIR, 2), *[(0.1 * i, flight(note)) for i, note in enumerate((0, 4, 9))])


def elements():
    """What is built into a match-3 board, and what stands on it."""
    write("portal", (0, 0.07 * fading(trembling(glide(C + 12, C - 5, 0.14), 30, 45), 2)), (0.1, 0.08 * fading(trembling(glide(C, C + 19, 0.24), 45, 25), 3)))
    write("current", (0, 0.07 * fading(swelling(noise(0.3, 350, 1700)), 2)), (0.04, knock(-5, 0.22, 0.035, 7)))
    write("belt", (0, 0.05 * fading(trembling(glide(C - 29, C - 27, 0.34, BUZZ), 24, 24), 1)),
          *[(0.07 * i, hiss(0.03, 0.09, 700, 3200, i)) for i in range(5)], (0.33, knock(-20, 0.08, 0.12, -3)))
    write("wall", (0, knock(-24, 0.13, 0.26, -5)), (0, hiss(0.05, 0.14, 150, 1400)), (0.1, knock(-22, 0.07, 0.08, -3)))
    write("dispense", (0, knock(-17, 0.05, 0.13, -3)), (0.04, hiss(0.08, 0.07, 900, 4000)), (0.06, knock(-8, 0.11, 0.16, 20)))
    write("stone", (0, knock(-22, 0.12, 0.18, -7)), *[(0.04 * i, hiss(0.09, 0.2 - 0.04 * i, 150, 2200 - 300 * i, i)) for i in range(4)])
    write("tick", (0, knock(14, 0.03, 0.08)), (0.11, knock(9, 0.035, 0.07)))
    write("alarm", *[(0.14 * i, 0.09 * fading(glide(C + 16, C + 16, 0.1, BUZZ), 2)) for i in range(2)], (0, hiss(0.32, 0.07, 2500, 7000)))
    write("defuse", (0, hiss(0.3, 0.11, 2000, 7000)), (0, knock(19, 0.2, 0.06, -19)), (0.12, chime([7, 12], 0.06, 0.25, 0.07)))
    write("explosion", (0, fuse(PAIR)), (PAIR, 1.15 * blast(1.2, -29)), (PAIR + 0.16, hiss(0.9, 0.12, 30, 250, 2)),
          *[(PAIR + 0.3 + 0.11 * i, hiss(0.06, 0.05, 500, 3500, i)) for i in range(5)])
    write("key", (0, chime([24, 28, 21, 26], 0.04, 0.16, 0.055)), (0, hiss(0.1, 0.03, 4000, 8000)))
    write("lock", (0, knock(2, 0.03, 0.13)), (0, hiss(0.03, 0.12, 1500, 6000)), (0.07, knock(-10, 0.06, 0.17, -2)))
    write("unlock", (0, knock(-10, 0.05, 0.16)), (0, hiss(0.04, 0.13, 1500, 6000)), (0.06, knock(-3, 0.07, 0.11, 10)), (0.12, chime([7, 12, 16, 19], 0.05, 0.4, 0.09)))
    write("geode-crack", (0, knock(-20, 0.1, 0.17, -4)), (0, hiss(0.05, 0.18, 600, 6000)), (0.03, chime([21, 28], 0.02, 0.22, 0.045)))
    write("geode-burst", (0, 0.9 * blast(0.55, -24)), (0, hiss(0.12, 0.12, 1500, 8000, 3)), (0.05, chime([28, 21, 24, 16, 26, 19, 31, 24], 0.045, 0.4, 0.055)))
    write("splash", (0, hiss(0.13, 0.12, 300, 2400)), *[(start, knock(note, 0.06, 0.1, 11)) for start, note in ((0, -12), (0.06, -5), (0.11, -8))])
    write("dead-end", (0, knock(-8, 0.2, 0.15, -1)), (0.2, knock(-15, 0.35, 0.17, -2)))


def progress():
    for number, tune in enumerate([(4, 9), (4, 7, 12), (4, 7, 12, 16), (4, 7, 12, 16, 19, 24)], 1):
        chord = [(-8, -3), (-12, -5, 4), (-12, -5, 4, 7), (-24, -12, -5, 4, 12)][number - 1]
        write(f"praise-{number}", (0, chime(tune, 0.065, 0.35, 0.09)), (0.065 * (len(tune) - 1), fanfare(0.045 + 0.012 * number, (0, 0.1 + 0.07 * number, chord))))
    write("collect", (0, chime([19], 0, 0.09, 0.055)), (0, knock(7, 0.03, 0.03, 7)))
    write("goal-done", (0, chime([12, 19], 0.09, 0.45, 0.13)), (0.09, chime([4, 24], 0, 0.4, 0.05)))
    # The overtones are for small speakers, which have no bass.
    write("heartbeat", *[(start, volume * fading(glide(C + note, C + note - 9, 0.17, BUZZ), 4)) for start, note, volume in ((0, -31, 0.2), (0.19, -33, 0.15))])
    write("count-in", (0, knock(0, 0.08, 0.09, 14)), (0.04, chime([16, 21], 0.03, 0.16, 0.07)))
    write("star-burst", (0, knock(2, 0.06, 0.12, -14)), (0, hiss(0.09, 0.08, 1200, 5000)), (0.01, chime([21], 0, 0.13, 0.04)))
    write("hurrah", (0, 0.08 * swelling(trembling(noise(0.3, 150, 2500), 18, 26))), (0, 0.05 * swelling(glide(C - 12, C + 7, 0.3, BUZZ))),
          (0.3, fanfare(0.16, (0, 0.08, (-5, 2)), (0.14, 0.4, (-12, 0, 4, 7)))), (0.44, chime([12, 19, 24], 0.04, 0.4, 0.05)))


def rewards():
    write("win", (0, chime([0, 4, 7, 12], 0.1, 0.4, 0.14)), (0.44, chime([7, 12, 16], 0, 0.9, 0.08)), (0.44, fanfare(0.08, (0, 0.5, (-24, -12, -5, 4)))))
    write("loss", (0, chime([-5, -8, -10, -15], 0.16, 0.5, 0.16)))
    write("stage-clear", (0, fanfare(0.13, (0, 0.07, (-5,)), (0.11, 0.07, (0,)), (0.22, 0.35, (-12, -5, 4)))), (0.22, chime([16, 19, 24], 0.05, 0.45, 0.07)))
    for number, notes in enumerate([(0, 7, 12), (4, 12, 16), (7, 16, 19, 24, 28)], 1):
        write(f"star-{number}", (0, knock(notes[0] - 24, 0.1, 0.15, -5)), (0, chime(notes, 0.025, 0.35 + 0.13 * number, 0.1)), (0, hiss(0.25, 0.025, 4000, 8000)))
    write("count", (0, knock(16, 0.028, 0.055)))
    write("new-best", (0, fanfare(0.13, *[(0.1 * i, 0.05, (-5, 0)) for i in range(3)], (0.3, 0.4, (-5, 4, 7)))), (0.3, chime([19, 24, 19, 24], 0.07, 0.3, 0.06)))
    write("chest", (0, knock(-20, 0.07, 0.2, -3)), (0.07, 0.06 * swelling(trembling(glide(C - 22, C - 11, 0.25, BUZZ), 28, 50))),
          (0.32, chime([0, 4, 7, 9, 12, 16, 19, 21, 24], 0.035, 0.5, 0.07)), (0.6, chime([28, 24, 31, 26, 28], 0.075, 0.2, 0.035)))
    write("achievement", (0, chime([7, 12, 14], 0.11, 0.4, 0.11)), (0.36, chime([4, 12, 19], 0.012, 0.8, 0.08)))
    write("level-up", (0, chime([-5, 0, 4, -3, 2, 7, 4, 7, 12], 0.05, 0.2, 0.11)), (0.45, chime([12, 16], 0, 0.5, 0.09)), (0.45, fanfare(0.07, (0, 0.25, (-12, -5)))))
    write("click", (0, knock(0, 0.045, 0.1, 7)), (0, hiss(0.02, 0.03, 1500, 5000)))


for group in (moves, specials, pairs, elements, progress, rewards):
    group()
