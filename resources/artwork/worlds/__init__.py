"""One module for each world, with its backdrop, its map and its colours.

A world has one family of hues, one warm light and five layers. A board covers x = 400 to 1200 of a
backdrop and cards cover the left, so the landmark stands at about x = 1340 and the detail goes to the edges.
"""
