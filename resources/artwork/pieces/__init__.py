"""The pieces that worlds are made of.

A piece that takes no position stands on its origin: place it with `stamp` or `scatter`. It is lit
from the left, so flip it where the world's light is on the right.
"""
