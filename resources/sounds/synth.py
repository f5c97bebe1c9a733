"""The instruments that effects.py and music.py play. A sound is an array of samples from -1 to 1."""
import subprocess
from pathlib import Path

import numpy as np

RATE = 22050
MIDDLE_C = 60


def encode(name, samples, quality):
    """Writes an Ogg Vorbis file beside the scripts. The same samples give the same bytes."""
    assert np.abs(samples).max() < 0.6, f"{name} leaves no room for other sounds: {np.abs(samples).max():.2f}"
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1", f"--quality={quality}",
                    "-o", Path(__file__).parent / f"{name}.ogg", "-"], input=np.round(samples * 32767).astype("<i2").tobytes(), check=True)


def hertz(note):
    """A note is a MIDI number."""
    return 440 * 2 ** ((note - 69) / 12)


def times(length):
    return np.arange(int(length * RATE)) / RATE


def edges(length, attack, release):
    """Rises from silence and falls back to it, so that nothing clicks."""
    t = times(length)
    return np.sin(np.pi / 2 * np.clip(np.minimum(t / attack, (t[-1] - t) / release), 0, 1)) ** 2


def partials(phase, top, spectrum):
    """Each partial is its ratio and its weight. `top` is the highest that the fundamental gets, in hertz."""
    return sum(weight * np.sin(ratio * phase) for ratio, weight in spectrum if ratio * top < 0.45 * RATE)


def struck(note, length, modes, attack=0.003):
    """Something hit or plucked. Each mode is its ratio, its weight and the seconds in which it falls to a third."""
    t, pitch = times(length), hertz(note)
    spectrum = [(ratio, weight * np.exp(-t / decay)) for ratio, weight, decay in modes]
    return partials(2 * np.pi * pitch * t, pitch, spectrum) * edges(length, attack, min(0.15, length / 3))


def held(note, length, spectrum, attack, release, vibrato=0.0, detune=(1,)):
    """Something blown or bowed. Its vibrato sets in late, as a player's does."""
    t = times(length + release)
    pitch = hertz(note) * (1 + vibrato * np.clip(2 * t - 0.4, 0, 1) * np.sin(2 * np.pi * 5.1 * t))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voices = sum(partials(phase * ratio + 2 * i, hertz(note), spectrum) for i, ratio in enumerate(detune))
    return voices / len(detune) ** 0.5 * edges(length + release, attack, release * 1.3)


def glide(start, end, length, spectrum=((1, 1), (2, 0.2))):
    """A steady tone that slides from one note to another."""
    pitch = hertz(np.linspace(start, end, len(times(length))))
    return partials(2 * np.pi * np.cumsum(pitch) / RATE, pitch.max(), spectrum)


def noise(length, low, high, seed=1):
    """Steady noise between two frequencies, about as loud as a tone."""
    count = len(times(length))
    white = np.random.RandomState(seed).standard_normal(count)
    frequency = np.fft.rfftfreq(count, 1 / RATE) + 1e-9
    band = np.fft.irfft(np.fft.rfft(white) / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4), count)
    return band / (3 * band.std())


def fading(sound, speed=5):
    length = (len(sound) + 0.5) / RATE
    return sound * np.exp(-speed * times(length) / length) * edges(length, 0.003, 0.012)


def swelling(sound):
    length = (len(sound) + 0.5) / RATE
    return sound * (0.15 + 0.85 * (times(length) / length) ** 1.5) * edges(length, 0.02, 0.025)


def trembling(sound, first, last):
    """The beats in a second go from `first` to `last`."""
    return sound * (0.6 - 0.4 * np.cos(2 * np.pi * np.cumsum(np.linspace(first, last, len(sound))) / RATE))


def mix(*voices):
    """Each voice is its start in seconds and its sound."""
    total = np.zeros(max(int(start * RATE) + len(sound) for start, sound in voices))
    for start, sound in voices:
        total[int(start * RATE):][:len(sound)] += sound
    return total


def bell(note, length):
    return struck(note, length, [(ratio, weight, length / speed) for ratio, weight, speed in
                                 ((1, 1, 4.5), (2, 0.35, 6), (3, 0.12, 8), (4.2, 0.05, 12))])


def horn(note, length):
    return held(note, length, ((1, 1), (2, 0.5), (3, 0.27), (4, 0.13), (5, 0.06), (6, 0.025)), 0.045, 0.12, 0.002) * 0.7
