#!/usr/bin/env python3
"""Decodes the music as the game does, and prints the table of docs/sound.md. It fails if a tune is out of bounds."""
import subprocess
import sys
from pathlib import Path

import numpy as np

from music import LOUDNESS, loudness, midi
from synth import RATE, hertz
from tunes import TUNES


def decoded(path):
    return np.frombuffer(subprocess.check_output(["oggdec", "--quiet", "--raw", "-o", "-", path]), "<i2") / 32768


def share_in_key(samples, tune):
    """Of the power between C3 and C7, what is nearer to a note of the scale than to any other note."""
    frequency, power = np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples)) ** 2
    heard = (frequency > hertz(48)) & (frequency < hertz(96))
    notes = np.round(69 + 12 * np.log2(frequency[heard] / 440)) % 12
    return power[heard][np.isin(notes, [midi(tune, degree) % 12 for degree in range(7)])].sum() / power[heard].sum()


def seam(samples):
    """A click is a sharp bend. This is the bend where the end meets the start, against the sharpest in a usual second."""
    bends = np.abs(np.diff(np.roll(samples, 3), 2))
    return bends[:4].max() / np.median(bends[:len(bends) // RATE * RATE].reshape(-1, RATE).max(axis=1))


def main():
    print("| World | Key | Seconds | kB | LUFS | Peak, dB | In key | Seam |\n|---|---|---|---|---|---|---|---|")
    faults = []
    for world, tune in TUNES.items():
        path = Path(__file__).parent / "music" / f"{world}.ogg"
        samples = decoded(path)
        seconds, level, peak, in_key, bend = len(samples) / RATE, loudness(samples), np.abs(samples).max(), share_in_key(samples, tune), seam(samples)
        print(f"| {world} | {tune.key} | {seconds:.0f} | {path.stat().st_size / 1000:.0f} | {level:.1f} | {20 * np.log10(peak):.1f} | {in_key:.1%} | {bend:.2f} |")
        if seconds < 40 or abs(level - LOUDNESS) > 0.5 or peak > 0.6 or in_key < 0.95 or bend > 1:
            faults.append(world)
    return f"Out of bounds: {', '.join(faults)}" if faults else 0


if __name__ == "__main__":
    sys.exit(main())
