"""The instruments of the music. Each takes a MIDI note and the seconds for which it is written, and may ring on."""
from functools import cache

import numpy as np

from synth import edges, fading, glide, held, horn, mix, noise, struck, times


def ringing(modes, damped=None, attack=0.003):
    """It rings out, unless it is `damped` that many seconds after the note's end. Low notes ring longer."""
    @cache
    def play(note, length):
        slower = 2 ** ((72 - note) / 30)
        ring = 4.5 * modes[0][2] * slower
        return struck(note, ring if damped is None else min(ring, length + damped),
                      [(ratio, weight, decay * slower) for ratio, weight, decay in modes], attack)
    return play


def string(place, slope, decay, stiffness=0.0):
    """The modes of a string that is plucked at `place` along it. The higher ones are weaker by `slope`, and die sooner."""
    return [(k * (1 + stiffness * k * k), np.sin(np.pi * k * place) / np.sin(np.pi * place) / k ** slope, decay / k ** 0.8) for k in range(1, 13)]


def sustained(spectrum, attack, release, vibrato=0.0, detune=(1,), breath=0.0):
    @cache
    def play(note, length):
        tone = held(note, length, spectrum, attack, release, vibrato, detune)
        whole = length + release
        air = breath * noise(whole, 900, 3200, note) * edges(whole, attack, release) * (0.3 + np.exp(-8 * times(whole)))
        # A long note relaxes, as a breath or a bow runs out.
        return (tone + air) * (0.65 + 0.35 * np.exp(-times(whole) / 0.7)) * 0.7
    return play


def harmonics(*weights):
    return tuple(enumerate(weights, 1))


celesta = ringing([(1, 1, 0.55), (2, 0.18, 0.3), (4, 0.07, 0.1)])
music_box = ringing([(1, 1, 0.8), (2, 0.05, 0.4), (3, 0.07, 0.25), (6.27, 0.05, 0.05)], attack=0.002)
glass = ringing([(1, 0.7, 0.9), (1.003, 0.3, 0.9), (2.76, 0.13, 0.4), (5.4, 0.04, 0.15)], attack=0.006)
kalimba = ringing([(1, 1, 0.35), (2, 0.1, 0.15), (5.9, 0.1, 0.03)])
marimba = ringing([(1, 1, 0.22), (4, 0.22, 0.05), (9.9, 0.04, 0.015)])
steel_pan = ringing([(1, 1, 0.33), (2.003, 0.55, 0.3), (3.01, 0.22, 0.16), (4, 0.08, 0.1)], attack=0.009)
harp = ringing(string(0.42, 1.7, 0.55))
guitar = ringing(string(0.22, 1.9, 0.45), damped=0.5)
lute = ringing(string(0.17, 1.75, 0.32), damped=0.4)
oud = ringing(string(0.13, 1.65, 0.3) + [(1.004, 0.35, 0.3), (2.008, 0.2, 0.2)], damped=0.3)
zither = ringing(string(0.14, 1.85, 0.7, 0.0001))
piano = ringing(string(0.125, 2.15, 0.8, 0.0002) + [(1.0012, 0.3, 1.1)], damped=0.6, attack=0.005)
bass = ringing([(1, 1, 0.35), (2, 0.5, 0.25), (3, 0.22, 0.14), (4, 0.08, 0.08)], damped=0.15, attack=0.008)

flute = sustained(harmonics(1, 0.25, 0.1, 0.03), 0.06, 0.1, 0.004, breath=0.035)
bamboo_flute = sustained(harmonics(1, 0.15, 0.22, 0.04, 0.04), 0.1, 0.16, 0.007, breath=0.07)
ocarina = sustained(harmonics(1, 0.04, 0.05), 0.07, 0.14, 0.005, breath=0.02)
recorder = sustained(harmonics(1, 0.08, 0.2, 0.03, 0.04), 0.03, 0.07, 0.0015, breath=0.03)
clarinet = sustained(harmonics(1, 0.05, 0.42, 0.06, 0.16, 0.03, 0.05), 0.05, 0.09, 0.001)
duduk = sustained(harmonics(1, 0.5, 0.42, 0.14, 0.1, 0.04), 0.09, 0.13, 0.008, breath=0.025)
concertina = sustained(harmonics(1, 0.4, 0.35, 0.15, 0.12, 0.05, 0.03), 0.045, 0.07, detune=(0.9983, 1.0017))
cello = sustained(harmonics(1, 0.6, 0.33, 0.25, 0.13, 0.09, 0.05, 0.03), 0.13, 0.2, 0.005)
french_horn = cache(horn)
strings = sustained(harmonics(1, 0.4, 0.2, 0.1, 0.05), 0.5, 0.6, detune=(0.9975, 1, 1.0021))
choir = sustained(harmonics(1, 0.45, 0.25, 0.04), 0.7, 0.8, 0.003, detune=(0.997, 1, 1.0026))
glow = sustained(harmonics(1, 0.1), 0.8, 0.9, detune=(0.999, 1, 1.0013))

# What a rhythm's letters play.
DRUMS = {
    "D": mix((0, fading(glide(46, 38, 0.35, ((1, 1), (1.6, 0.3), (2.3, 0.15))), 6)), (0, 0.15 * fading(noise(0.05, 100, 700)))),  # a hand drum
    "t": mix((0, 0.3 * fading(glide(64, 62, 0.07, ((1, 1), (1.7, 0.5))))), (0, 0.25 * fading(noise(0.05, 700, 3000)))),  # its rim
    "s": 0.22 * noise(0.08, 3500, 7000) * edges(0.08, 0.02, 0.06),  # a shaker
    "o": 0.35 * fading(glide(81, 93, 0.07, ((1, 1),)), 4),  # a drop of water
    "b": 0.3 * fading(glide(64, 79, 0.09, ((1, 1),)), 3),  # a bubble
    "w": 0.45 * noise(3.6, 150, 1100) * edges(3.6, 1.4, 2.2),  # a wave, or wind
}
