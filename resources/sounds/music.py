#!/usr/bin/env python3
"""music.py [WORLD...]: plays the tunes of tunes.py into music/. Run it after a change, and commit what it writes."""
import random
import sys

import numpy as np

from instruments import DRUMS
from synth import RATE, edges, encode, noise, times
from tunes import TUNES

LETTERS = "CDEFGAB"
# In LUFS. Every tune is brought to this.
LOUDNESS = -23
# In decibels against the melody.
BALANCE = {"melody": 0, "second": -8, "figure": -5, "bass": -6.5, "pad": -11, "rhythm": -15}
REVERBERATION_LEVEL = 0.42
# The lowest notes, counted along the scale from C0: E2 for the bass, B2 for the root of a figure, and G3 for the pad.
BASS_FLOOR, FIGURE_FLOOR, PAD_FLOOR = 16, 20, 25


def midi(tune, degree):
    """A degree counts the notes of the scale from C0."""
    octave, letter = divmod(degree, 7)
    shift = {"#": 1, "b": -1}[tune.accidental[1]] if tune.accidental.startswith(LETTERS[letter]) else 0
    return 12 * (octave + 1) + (0, 2, 4, 5, 7, 9, 11)[letter] + shift


def held_words(text):
    """Each word but the rests, as its step, its length in steps and itself."""
    words = text.replace("|", " ").split()
    for step, word in enumerate(words):
        if word not in "-.":
            yield step, next((i for i, later in enumerate(words[step + 1:], 1) if later != "-"), len(words) - step), word


def chord_note(root, floor, count):
    return floor + (root - floor) % 7 + 7 * (count // 3) + 2 * (count % 3)


def roots_of(chords, bar):
    """The root of the chord at each step."""
    return [LETTERS.index(halves[step * len(halves) // bar]) for halves in (chord.split(",") for chord in chords.split()) for step in range(bar)]


def arrange(tune):
    """The notes, each as its part, instrument, step, length, degree and weight; and the steps in a bar and in all."""
    notes, start = [], 0
    bar = len(tune.bass_figure.split())
    for name, lead, octaves, second in tune.form:
        chords, melody, figure = tune.strains[name]
        roots = roots_of(chords, bar)
        assert {len(text.split()) for text in (*melody.split("|"), figure)} == {bar} and len(roots) == bar * (melody.count("|") + 1)
        for step, length, word in held_words(melody):
            degree = LETTERS.index(word[0]) + 7 * (int(word[1]) + octaves)
            # Each phrase of four bars swells towards its middle.
            weight = 0.8 + 0.2 * np.sin(np.pi * (step / bar % 4) / 4)
            notes.append(("melody", lead, start + step, length, degree, weight))
            if second and length > 1:
                below = next(lower for lower in range(degree - 2, 0, -1) if (lower - roots[step]) % 7 in (0, 2, 4))
                notes.append(("second", second, start + step, length, below, weight))
        for part, player, text, floor in (("figure", tune.accompanist, figure, FIGURE_FLOOR), ("bass", tune.bassist, tune.bass_figure, BASS_FLOOR)):
            for step, length, word in held_words(f"{text} " * (len(roots) // bar)):
                weight = (1 if step % bar == 0 else 0.8) / len(word) ** 0.5
                # The notes of a chord are strummed.
                notes += [(part, player, start + step + 0.05 * i, length, chord_note(roots[step], floor, int(digit)), weight) for i, digit in enumerate(word)]
        changes = [step for step in range(len(roots)) if step % bar == 0 or roots[step] != roots[step - 1]]
        for step, end in zip(changes, changes[1:] + [len(roots)]) if tune.pad else ():
            notes += [("pad", tune.pad, start + step - 0.5, end - step, chord_note(roots[step] + third, PAD_FLOOR, 0), 1) for third in (0, 2, 4)]
        start += len(roots)
    return notes, bar, start


def loudness(samples):
    """After ITU-R BS.1770, with its filters as smooth curves and without its gate."""
    frequency = np.fft.rfftfreq(len(samples), 1 / RATE)
    weights = frequency ** 2 / (frequency ** 2 + 38 ** 2) * np.sqrt((1 + 2.51 * (frequency / 1680) ** 4) / (1 + (frequency / 1680) ** 4))
    return -0.691 + 10 * np.log10(2 * np.sum(np.abs(np.fft.rfft(samples) * weights) ** 2) / len(samples) ** 2)


def at_loudness(samples, target, share=1):
    """`share` is the part of the time in which there is anything to hear."""
    return samples * 10 ** ((target - loudness(samples)) / 20) * share ** 0.5


def in_room(samples, seconds):
    """The convolution is circular, so the end of the loop echoes into its start."""
    t = times(seconds)
    echo = (noise(seconds, 180, 1500) * 10 ** (-3 * t / seconds) + 0.7 * noise(seconds, 1500, 5000, 2) * 10 ** (-6 * t / seconds)) * edges(seconds, 0.04, 0.1)
    response = np.fft.rfft(echo, len(samples))
    # Noise is far louder at some pitches than at others, and would make single notes boom.
    response /= np.maximum(1, np.abs(response) / (1.3 * np.percentile(np.abs(response), 90)))
    wet = np.fft.irfft(np.fft.rfft(samples) * response, len(samples))
    return samples + REVERBERATION_LEVEL * wet * samples.std() / wet.std()


def perform(tune):
    notes, _, steps = arrange(tune)
    step_time = 60 / tune.steps_a_minute
    count = round(steps * step_time * RATE)
    strain = steps // len(tune.form)
    tracks, chance = {}, random.Random(1)

    def add(track, step, sound):
        # No player is exactly on time, or equally loud twice. What rings past the end comes round.
        first = round((step * step_time + chance.uniform(0, 0.008)) * RATE)
        tracks.setdefault(track, np.zeros(count))[np.arange(first, first + len(sound)) % count] += sound * chance.uniform(0.9, 1)

    for part, player, step, length, degree, weight in notes:
        # The melody changes hands, so each strain of it is balanced by itself.
        add((part, step // strain if part in ("melody", "second") else None), step, weight * player(midi(tune, degree), length * step_time))
    rhythm = tune.rhythm.split()
    for step in range(steps) if rhythm else ():
        if rhythm[step % len(rhythm)] != ".":
            add(("rhythm", None), step, DRUMS[rhythm[step % len(rhythm)]])
    # A shaker or a drop alone must not be raised to the level of a drum.
    levels = BALANCE if "D" in rhythm else BALANCE | {"rhythm": -23}
    dry = sum(at_loudness(track, levels[part], 1 if index is None else 1 / len(tune.form)) for (part, index), track in tracks.items())
    return at_loudness(in_room(dry, tune.reverberation), LOUDNESS)


if __name__ == "__main__":
    for world in sys.argv[1:] or TUNES:
        encode(f"music/{world}", perform(TUNES[world]), quality=3.5)
