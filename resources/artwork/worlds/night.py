"""Lantern Lake: lanterns and fireflies by moonlight."""
from palette import AQUA, GOLD, LAMP, PINK, PLUM, VIOLET, Tones
from pieces.buildings import castle
from pieces.heavens import cloud, firefly, glow, moon, sky, sparkle, specks, vignette
from pieces.land import crystals, hill, mountain, ripples
from pieces.placing import WIDTH, scatter, spots
from pieces.plants import flower_corners, mushroom, pine, tree, treeline
from pieces.props import garland, lamp_post, paper_lantern
from svg import linear, rect, stamp
from world import Drift, Layers, Motion, World
from worlds.garden import ROUTE, chart


def backdrop() -> Layers:
    air, leaves = "#9a68d8", Tones("#8f7cf0", "#4f3fb4", "#291f74")
    wall, bark = Tones("#c9b4f8", "#8f78dc", "#56429f"), Tones("#6a4fb0", "#3c2a80", "#231858")
    ridge = [(-20, 600), (300, 590), (700, 640), (1100, 610), (1400, 560), (1620, 580)]
    lamps = [paper_lantern(Tones("#ffd77a", "#ff9a3d", "#8f3a3a")), paper_lantern(Tones("#ffc2b0", "#ff6f91", "#7c2a62"))]
    return Layers(
        sky=[sky(660, "#150f4a", (0.42, "#38248f"), (0.78, "#7f46c2"), "#e887c4"), glow(700, 200, 700, "#8f6cff", 0.4, 0.3),
             specks((0, 0, WIDTH, 520), 170, "#ffffffcc", 2.2, 1), scatter(sparkle("#fff3cf"), spots((0, 20, WIDTH, 420), 16, 0.4, 1, 2)),
             stamp(1130, 130, moon()), scatter(cloud("#a17fe8", "#4a2fa0"), [(1290, 225, 0.8), (240, 360, 1.1), (760, 430, 0.8), (1600, 400, 0.8)])],
        far=[mountain(x, 690, w, h, Tones("#8a68dc", "#6f4cc6", "#2a1c7c"), air, x, "#dcc9ff", x < 1100)
             for x, w, h in ((160, 760, 330), (1520, 700, 320), (560, 600, 240), (1040, 640, 260))],
        mid=[hill(ridge, leaves.hazed(air, 0.25)), glow(1350, 480, 260, LAMP, 0.28), stamp(1350, 590, castle(wall, PINK.hazed("#4a2fa0", 0.4)), 0.9),
             treeline(ridge, pine(leaves), 8, 0.3, 3),
             rect(0, 700, WIDTH, 300, 0, linear("#b573d8", (0.3, "#5f3cb8"), "#241868")), glow(1130, 750, 220, "#ffe2b8", 0.55, 0.35),
             ripples((0, 715, WIDTH, 900), 44, "#e0c4ff4d", 46, 4), ripples((1060, 708, 1200, 880), 22, "#fff0c4b3", 30, 5)],
        near=[hill([(-20, 760), (220, 800), (520, 900), (800, 930), (1100, 895), (1400, 800), (1620, 760)], leaves),
              stamp(70, 830, tree(leaves, LAMP, bark), 1.5, flip=True), stamp(1560, 830, tree(leaves, LAMP, bark), 1.3),
              stamp(320, 890, lamp_post("#1a1250"), 0.9), scatter(crystals(VIOLET), [(1330, 890, 0.75), (470, 950, 0.5)]),
              glow(1210, 925, 90, AQUA.mid, 0.5), scatter(mushroom(AQUA), [(1200, 950, 0.85), (1246, 960, 0.55)])],
        frame=[vignette("#0d0836", 0.55), flower_corners(Tones("#6f5ce0", "#30238a", "#140d48"), ("#c79cff", "#9fe4ff")),
               garland([(-40, 10), (330, 44), (760, -24)], lamps, 4, "#140d48", lean=False),
               garland([(1200, -24), (1430, 40), (1660, 30)], lamps, 3, "#140d48", lean=False),
               scatter(firefly(), spots((0, 520, WIDTH, 980), 28, 0.4, 1, 6))])


WORLD = World(("#150f4a", "#7f46c2", "#241868"), rim=GOLD, accent=PLUM, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("firefly", Motion.TWINKLE, 10, 40, (0, 480, 1600, 500))])
