#!/usr/bin/env python3
"""Synthesises the music. Run it after a change, and commit what it writes."""
import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
BELL = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
WOOD = ((1, 1), (2.7, 0.25))


def pitch(semitones):
    """Counted from the C above middle C."""
    return 523.25 * 2 ** (semitones / 12)


def envelope(time, length):
    return min(1, time / 0.004) * math.exp(-5 * time / length) * min(1, (length - time) / 0.01)


def tone(frequency, length, volume, partials=BELL, glide=1.0):
    samples, phase = [], 0
    for i in range(int(length * RATE)):
        time = i / RATE
        phase += 2 * math.pi * frequency * glide ** (time / length) / RATE
        value = sum(weight * math.sin(phase * ratio) for ratio, weight in partials if frequency * ratio < RATE / 2)
        samples.append(volume * envelope(time, length) * value)
    return samples


def noise(length, volume, brightness):
    source, level, samples = random.Random(1), 0, []
    for i in range(int(length * RATE)):
        level += brightness * (source.random() * 2 - 1 - level)
        samples.append(volume * envelope(i / RATE, length) * level)
    return samples


def write(name, *voices, loop=None):
    """Each voice is its start in seconds and its samples. In a loop of that many seconds, what rings on comes round."""
    mix = [0.0] * (int(loop * RATE) if loop else max(int(start * RATE) + len(samples) for start, samples in voices))
    for start, samples in voices:
        for i, sample in enumerate(samples, int(start * RATE)):
            mix[i % len(mix)] += sample
    assert max(map(abs, mix)) < 0.6, f"{name} leaves no room for other sounds"
    with wave.open(str(Path(__file__).parent / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * 32767)) for sample in mix))


def notes(semitones, gap, length, volume):
    return [(i * gap, tone(pitch(note), length, volume)) for i, note in enumerate(semitones)]


def pad(frequency, length, volume):
    count = int(length * RATE)
    return [volume * math.sin(math.pi * i / count) ** 2 * sum(math.sin(2 * math.pi * frequency * detune * i / RATE) for detune in (0.998, 1.002))
            for i in range(count)]


def music(beat=0.9):
    """Eight bars in the key of the effects: a held chord, a bass note, and a tune with its echo."""
    bars = [((-24, -8, -5, -1), (4, None, 7, 9)), ((-27, -12, -8, -5), (7, None, 4, None)), ((-31, -15, -12, -8), (0, 2, 4, None)),
            ((-29, -13, -10, -8), (2, None, None, -3)), ((-24, -8, -5, -1), (4, None, 7, 12)), ((-27, -12, -8, -5), (9, None, 7, 4)),
            ((-22, -15, -12, -7), (2, 4, None, 0)), ((-29, -13, -10, -5), (2, None, None, None))]
    voices = []
    for number, ((bass, *chord), tune) in enumerate(bars):
        start = 4 * beat * number
        voices.append((start, tone(pitch(bass), 4 * beat, 0.13, ((1, 1), (2, 0.3)))))
        voices += [(start - beat + 32 * beat * (number == 0), pad(pitch(note), 6 * beat, 0.022)) for note in chord]
        for place, note in enumerate(tune):
            if note is not None:
                voices += [(start + (place + late) * beat, tone(pitch(note), 2.5 * beat, volume, ((1, 1), (2, 0.15), (4, 0.04))))
                           for late, volume in ((0, 0.1), (1.5, 0.03))]
    write("music", *voices, loop=32 * beat)


music()
