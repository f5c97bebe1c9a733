"""The music of each world, written out. It is model-composed.

A melody has bars between "|". Each word is one step, an eighth note: a note with its octave, "-" to hold it, or "." for
a rest. The key's sharp or flat is left out. A chord is its root, from which it is stacked within the scale, and "F,G" is
two in a bar. In a figure a digit counts the chord's notes upwards from its root, and several digits sound together.

Every key has at most one sharp or flat, and so holds the notes of the effects.
"""
from dataclasses import dataclass

from instruments import (bamboo_flute, bass, celesta, cello, choir, clarinet, concertina, duduk, flute, french_horn, glass, glow, guitar, harp,
                         kalimba, lute, marimba, music_box, ocarina, oud, piano, recorder, steel_pan, strings, zither)


@dataclass
class Tune:
    key: str
    accidental: str
    steps_a_minute: int
    # By name: its chords, its melody, and the figure that accompanies it.
    strains: dict
    # The strains in order: its name, who plays the melody, how many octaves higher, and who plays a second voice below.
    form: list
    accompanist: object
    bass_figure: str
    pad: object
    rhythm: str = ""
    # The seconds in which the room falls silent.
    reverberation: float = 1.8
    bassist: object = bass


TUNES = {
    "title": Tune(
        "C major", "", 200, {
            "A": ("C G A F C F G C",
                  "E5 - G5 - C6 - B5 A5 | G5 - - - D5 - . . | C5 - E5 - A5 - G5 E5 | F5 - - - C5 - . . |"
                  "E5 - G5 - C6 - D6 E6 | C6 - A5 - F5 - G5 A5 | G5 - D5 - B4 - D5 - | C5 - - - - - . .", "0 2 3 4 3 2 3 2"),
            "B": ("F G E A D G F G",
                  "A5 - - G5 F5 - A5 - | G5 - - F5 D5 - G5 - | G5 - E5 - B4 - E5 G5 | E5 - - - - - . . |"
                  "F5 - - E5 D5 - F5 - | D5 - - C5 B4 - D5 - | C5 - F5 - A5 - G5 F5 | G5 - - - - - . .", "0 - 234 - - 2 34 -")},
        [("A", celesta, 0, None), ("B", flute, 0, None), ("A", flute, 0, celesta)], guitar, "0 - - - 2 - - 0", strings, ". . s . . . s s"),
    "garden": Tune(
        "G major", "F#", 216, {
            "A": ("G C G D G C D G",
                  "D5 - G5 - A5 B5 | C6 - G5 - E5 - | D5 - G5 - B5 G5 | A5 - - - . . |"
                  "D5 - G5 - A5 B5 | C6 - E6 - C6 B5 | A5 - D5 - F5 A5 | G5 - - - . .", "- - 234 - 234 -"),
            "B": ("E B C G A E A D",
                  "B5 - - A5 G5 - | F5 - - E5 D5 - | E5 F5 G5 - E5 - | D5 - - - . . |"
                  "C6 - - B5 A5 - | G5 - - F5 E5 - | C5 D5 E5 - A5 G5 | F5 - - - . .", "0 2 3 4 3 2")},
        [("A", flute, 0, None), ("B", clarinet, -1, None), ("A", marimba, 0, marimba), ("B", flute, 0, clarinet)], harp, "0 - - - - -", strings,
        reverberation=1.5),
    "frost": Tune(
        "F Lydian", "", 152, {
            "A": ("F G F G A E G F",
                  "C6 - A5 - E6 - | D6 - B5 - - - | C6 - A5 - F5 A5 | B5 - - - . . |"
                  "C6 - E6 - A5 - | B5 - G5 - E5 - | G5 A5 B5 - D6 - | C6 - - - . .", "0 2 4 - 5 -"),
            "B": ("D A G E D A G G",
                  "F5 - - G5 A5 - | E5 - - - C5 - | D5 - - E5 G5 - | B4 - - - . . |"
                  "F5 - - G5 A5 - | C6 - - B5 A5 - | B5 - G5 - D5 - | G5 - - - . .", "0 - 2 3 4 -")},
        [("A", music_box, 0, None), ("B", glass, 0, None), ("A", celesta, -1, music_box)], celesta, "0 - - - - -", glow,
        "w" + " ." * 23, reverberation=3.2, bassist=harp),
    "harbour": Tune(
        "G Mixolydian", "", 198, {
            "A": ("G G F C G E F G",
                  "G4 - B4 D5 - B4 | G5 - D5 D5 - - | F5 - E5 C5 - A4 | C5 - D5 E5 - . |"
                  "G4 - B4 D5 - B4 | G5 - A5 G5 - E5 | F5 E5 C5 A4 - C5 | G4 - - - - .", "0 - 234 2 - 234"),
            "B": ("C G D A C G F D",
                  "E5 - E5 G5 - E5 | D5 - B4 G4 - B4 | D5 - D5 F5 - D5 | E5 - - A4 - . |"
                  "E5 - E5 G5 - A5 | B5 - A5 G5 - D5 | C5 D5 E5 F5 - C5 | D5 - - - - .", "0 2 3 4 3 2")},
        [("A", concertina, 0, None), ("B", concertina, 0, clarinet), ("A", recorder, 0, concertina), ("B", guitar, 0, None)], guitar,
        "0 - - 2 - -", None, "w" + " ." * 23, reverberation=1.3),
    "night": Tune(
        "A minor, with a pentatonic melody", "", 126, {
            "A": ("A C D A A C D,G A",
                  "E5 - A5 - G5 E5 D5 - | E5 - - G5 C5 - - - | D5 - D5 E5 A5 - G5 D5 | E5 - - - - - . . |"
                  "E5 - A5 - C6 - A5 - | G5 - - A5 E5 - - - | D5 - E5 D5 G4 - D5 C5 | A4 - - - - - . .", "0 2 3 - 5 - 3 -"),
            "B": ("F C G A F C D G",
                  "A5 - - C6 A5 - G5 A5 | G5 - E5 - - - D5 E5 | G5 - - A5 G5 - D5 - | E5 - - - - - . . |"
                  "C5 - - D5 C5 - A4 C5 | E5 - G5 - - - E5 G5 | A5 - - G5 D5 - C5 - | D5 - - - - - . .", "0 2 3 5 6 5 3 2")},
        [("A", zither, 0, None), ("B", bamboo_flute, 0, None)], zither, "0 - - - - - - -", glow, reverberation=2.8, bassist=harp),
    "desert": Tune(
        "E Phrygian", "", 184, {
            "A": ("E F E D E F D E",
                  "E4 - G4 A4 B4 - - | C5 B4 A4 - F4 - - | G4 - B4 A4 G4 F4 E4 | F4 - D4 - - - . |"
                  "E4 - G4 A4 B4 - D5 | C5 B4 A4 - C5 B4 A4 | F4 G4 A4 - F4 - D4 | E4 - - - - - .", "0 - 2 - 3 2 -"),
            "B": ("A A G F A D F E",
                  "E5 - - - C5 D5 E5 | A5 - E5 - - - - | D5 - - - B4 C5 D5 | C5 - A4 - - - . |"
                  "E5 - - - C5 D5 E5 | F5 - - E5 D5 - - | C5 - A4 - A4 G4 F4 | E4 - - - - - .", "0 2 3 2 4 3 2")},
        [("A", oud, 0, None), ("B", duduk, 0, None), ("A", duduk, 0, oud)], lute, "0 - - - 0 - -", glow, "D . t . D t t  D . t . D . t", reverberation=2.0),
    "autumn": Tune(
        "E minor", "F#", 172, {
            "A": ("E A D G C A B E",
                  ". B4 E5 F5 G5 - - B4 | C5 - - - - - . . | . A4 D5 E5 F5 - - A4 | B4 - - - - - . . |"
                  ". G4 C5 D5 E5 - G5 - | A5 - - G5 E5 - C5 - | D5 - - E5 F5 - D5 - | E5 - - - - - . .", "0 2 3 4 - 3 2 -"),
            "B": ("C G A E C G A B",
                  "G5 - - - E5 - G5 A5 | B5 - - A5 G5 - D5 - | E5 - - - C5 - E5 F5 | G5 - - F5 E5 - B4 - |"
                  "C5 - E5 - G5 - C6 - | B5 - - - D5 - G5 - | A5 - - G5 E5 - C5 - | B4 - - - - - . .", "0 - 34 - 2 - 34 -")},
        [("A", piano, 0, None), ("B", cello, -1, None), ("A", clarinet, 0, cello)], piano, "0 - - - - - - -", strings, reverberation=2.1, bassist=piano),
    "cave": Tune(
        "D Dorian", "", 172, {
            "A": ("D G D A D G C D",
                  "D5 - - A5 - - F5 - E5 - | D5 - - B4 - - - - . . | D5 - - A5 - - C6 - B5 - | A5 - - E5 - - - - . . |"
                  "D6 - - A5 - - F5 - A5 - | B5 - - G5 - - D5 - . . | E5 - - G5 - - E5 - C5 - | D5 - - - - - - - . .", "0 2 3 4 3 2 3 - 2 -"),
            "B": ("F C G D F E G A",
                  "A5 - G5 F5 - - C6 - - - | G5 - F5 E5 - - C5 - - - | B4 - C5 D5 - - G5 - B5 - | A5 - - - - - - - . . |"
                  "A5 - G5 F5 - - C5 - - - | G5 - F5 E5 - - B4 - - - | D5 - E5 G5 - - B5 - G5 - | E5 - - - - - - - . .", "0 - 2 4 - 3 5 - 4 -")},
        [("A", glass, 0, None), ("B", ocarina, 0, glass)], kalimba, "0 - - - - - 2 - - -", choir,
        ". . . . . . . . o . . . . . . . . . . . . . . . . . . o . o . . . . . . . . . .", reverberation=4.0),
    "reef": Tune(
        "F major", "Bb", 212, {
            "A": ("F B C F D G C F",
                  "A4 C5 . F5 - A5 - F5 | D5 - . F5 - D5 B4 - | G4 C5 . E5 - G5 - E5 | F5 - . C5 - - . . |"
                  "A4 D5 . F5 - A5 - F5 | G5 - . B5 - G5 D5 - | E5 - G5 E5 - C5 D5 E5 | F5 - - - . . . .", ". 23 . 34 . . 23 ."),
            "B": ("B C A D G C B C",
                  "F5 - - D5 - - F5 - | G5 - - E5 - - G5 - | A5 - - E5 - C5 - E5 | D5 - - - - - . . |"
                  "B4 - - D5 - - G5 - | E5 - - C5 - - G4 - | B4 - D5 F5 - D5 F5 - | G5 - - - - - . .", "0 . 2 3 . 4 3 2")},
        [("A", steel_pan, 0, None), ("B", flute, 0, None), ("A", steel_pan, 0, steel_pan)], marimba, "0 - - 2 - - 0 -", glow,
        "D . s t s . t s " * 3 + "D . s t s b b .", reverberation=1.6),
    "sky": Tune(
        "C Lydian", "F#", 204, {
            "A": ("C D C D E B D C",
                  "G4 - - C5 - - E5 - G5 | F5 - - - - - D5 - - | E5 - - G5 - - C6 - B5 | A5 - - - - - - . . |"
                  "B5 - - G5 - - E5 - G5 | F5 - - D5 - - B4 - - | A4 - D5 F5 - - A5 - F5 | G5 - - - - - - . .", "0 2 3 4 5 6 5 4 3"),
            "B": ("A E G D A E D D",
                  "C6 - B5 A5 - - E5 - - | G5 - F5 E5 - - B4 - - | D5 - E5 G5 - - B5 - - | A5 - - - - - - . . |"
                  "C6 - B5 A5 - - E6 - - | B5 - A5 G5 - - E5 - - | F5 - G5 A5 - - F5 - E5 | D5 - - - - - - . .", "0 2 4 3 - - 5 4 2")},
        [("A", ocarina, 0, None), ("B", celesta, 0, None), ("A", flute, 0, french_horn)], harp, "0 - - - - - - - -", choir,
        "w" + " ." * 35, reverberation=3.0, bassist=harp),
    "castle": Tune(
        "D minor", "Bb", 184, {
            "A": ("D C D A F C B,C D",
                  "D5 - - - F5 - A5 - | G5 - - F5 E5 - C5 - | D5 - F5 E5 D5 - A4 - | A4 - - - - - . . |"
                  "F5 - - - A5 - C6 - | G5 - - F5 E5 - G5 - | F5 - D5 - E5 - C5 - | D5 - - - - - . .", "0234 - - - 23 - 23 -"),
            "B": ("F C G D B F G A",
                  "A5 - A5 B5 C6 - A5 - | G5 - E5 F5 G5 - - - | G5 - G5 A5 B5 - G5 - | F5 - D5 E5 F5 - - - |"
                  "D5 - F5 - B5 - - A5 | A5 - F5 - C5 - F5 - | G5 - - F5 D5 - B4 - | A4 - - - - - . .", "0 2 3 2 4 2 3 2")},
        [("A", french_horn, -1, None), ("B", recorder, 0, None), ("A", recorder, 0, french_horn)], lute, "0 - - - 0 - - -", strings,
        "D . . . t . t .  D . . . t t t .", reverberation=2.5),
}
