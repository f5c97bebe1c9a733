"""Lantern Lake: lanterns and fireflies by moonlight."""
from palette import AQUA, CHERRY, GOLD, LAMP, PLUM, VIOLET, Tones
from pieces.buildings import pagoda
from pieces.heavens import cloud, firefly, glow, moon, sky, sparkle, specks, vignette
from pieces.land import crystals, hill, islet, mountain, pond, ripples
from pieces.placing import WIDTH, scatter, spots
from pieces.plants import flower_corners, lily_pad, lotus, mushroom, pine, tree, treeline, tuft
from pieces.props import floating_lantern, footbridge, garland, lamp_post, paper_lantern
from route import Route, Stop
from svg import linear, rect, stamp
from world import Drift, Layers, Motion, World

FOLIAGE = Tones("#8f7cf0", "#4f3fb4", "#291f74")
BARK = Tones("#6a4fb0", "#3c2a80", "#231858")
LACQUER = Tones("#ff9c8c", "#e0527a", "#8f2a62")
TILES = Tones("#b9a4ff", "#5a44c4", "#2c2080")
LAMPS = [paper_lantern(Tones("#ffd77a", "#ff9a3d", "#8f3a3a")), paper_lantern(Tones("#ffc2b0", "#ff6f91", "#7c2a62"))]


def backdrop() -> Layers:
    air = "#9a68d8"
    ridge = [(-20, 600), (300, 590), (700, 640), (1100, 610), (1400, 560), (1620, 580)]
    return Layers(
        sky=[sky(660, "#150f4a", (0.42, "#38248f"), (0.78, "#7f46c2"), "#e887c4"), glow(700, 200, 700, "#8f6cff", 0.4, 0.3),
             specks((0, 0, WIDTH, 520), 170, "#ffffffcc", 2.2, 1), scatter(sparkle("#fff3cf"), spots((0, 20, WIDTH, 420), 16, 0.4, 1, 2)),
             stamp(1130, 130, moon()), scatter(cloud("#a17fe8", "#4a2fa0"),
                                               [(1290, 225, 0.8), (240, 360, 1.1), (760, 430, 0.8), (1600, 400, 0.8)])],
        far=[mountain(x, 690, w, h, Tones("#8a68dc", "#6f4cc6", "#2a1c7c"), air, x, "#dcc9ff", x < 1100)
             for x, w, h in ((160, 760, 330), (1520, 700, 320), (560, 600, 240), (1040, 640, 260))],
        mid=[hill(ridge, FOLIAGE.hazed(air, 0.25)),
             treeline(ridge, pine(FOLIAGE), 8, 0.3, 3), stamp(1320, 672, pagoda(LACQUER, TILES), 1.2),
             rect(0, 700, WIDTH, 300, 0, linear("#b573d8", (0.3, "#5f3cb8"), "#241868")), glow(1130, 750, 220, "#ffe2b8", 0.55, 0.35),
             ripples((0, 715, WIDTH, 900), 44, "#e0c4ff4d", 46, 4), ripples((1060, 708, 1200, 880), 22, "#fff0c4b3", 30, 5),
             scatter(floating_lantern(), [(440, 770, 0.7), (600, 830, 0.9), (820, 760, 0.6), (960, 850, 0.95), (1260, 760, 0.7)])],
        near=[hill([(-20, 760), (220, 800), (520, 900), (800, 930), (1100, 895), (1400, 800), (1620, 760)], FOLIAGE),
              vignette("#0d0836", 0.55),
              stamp(70, 830, tree(FOLIAGE, LAMP, BARK), 1.5, flip=True), stamp(1560, 830, tree(FOLIAGE, LAMP, BARK), 1.3),
              stamp(320, 890, lamp_post("#1a1250"), 0.9), scatter(crystals(VIOLET), [(1330, 890, 0.75), (470, 950, 0.5)]),
              glow(1210, 925, 90, AQUA.mid, 0.5), scatter(mushroom(AQUA), [(1200, 950, 0.85), (1246, 960, 0.55)])],
        frame=[flower_corners(Tones("#6f5ce0", "#30238a", "#140d48"), ("#c79cff", "#9fe4ff")),
               garland([(-40, 10), (330, 44), (760, -24)], LAMPS, 4, "#140d48", lean=False),
               garland([(1200, -24), (1430, 40), (1660, 30)], LAMPS, 3, "#140d48", lean=False),
               scatter(firefly(), spots((0, 520, WIDTH, 980), 28, 0.4, 1, 6))])


ROUTE = Route([(-60, 390), (70, 395), Stop(220, 440), Stop(250, 640), Stop(430, 770), Stop(660, 798), Stop(900, 795), Stop(1140, 770),
               Stop(1340, 650), Stop(1340, 450), Stop(1150, 350), (1040, 430), Stop(920, 520), (810, 520), (740, 505)], chest=(760, 590))


def chart() -> Layers:
    air, lawn = "#9a68d8", Tones("#7f78e0", "#4c48b4", "#2c2a84")
    ridge, pads = [(-20, 245), (300, 230), (700, 255), (1100, 235), (1620, 245)], Tones("#6fe0c8", "#2f9cac", "#1c5c8c")
    return Layers(
        sky=[sky(250, "#150f4a", "#38248f", (0.8, "#7f46c2"), "#d27cc4"), specks((0, 0, WIDTH, 200), 90, "#ffffffcc", 2, 1),
             stamp(1210, 100, moon(), 0.66)],
        far=[mountain(x, 280, w, h, Tones("#8a68dc", "#6f4cc6", "#2a1c7c"), air, x, "#dcc9ff", x < 1200)
             for x, w, h in ((140, 480, 180), (1500, 460, 170), (430, 400, 140), (1010, 420, 120))]
        + [hill(ridge, lawn, 900), treeline(ridge, pine(FOLIAGE.hazed(air, 0.15)), 8, 0.26, 3), vignette("#0d0836", 0.45)],
        mid=[pond(785, 530, 470, 215, Tones("#5fa8f0", "#3f58d0", "#241c80"), "#8f84e8", 8), glow(780, 560, 420, "#ffc2d8", 0.35, 0.42),
             islet(790, 545, 215, 98, lawn, TILES, "#b9d4ff", 2), ROUTE.paved("#140d48", Tones("#e6d4ff", "#c4aef5", "#7a5cc8")),
             ROUTE.marked("#7a5cc84d", 68, 3, 36), stamp(1045, 425, footbridge(), 0.85, -42)],
        near=[scatter(tuft("#8f8cf0"), ROUTE.beside(spots((0, 800, WIDTH, 990), 30, 0.5, 0.9, 4)
                                                    + spots((1380, 300, WIDTH, 800), 12, 0.5, 0.8, 5))),
              stamp(715, 515, pagoda(LACQUER, TILES), 0.95),
              scatter(lily_pad(pads), [(450, 540, 1.2), (520, 620, 1), (1130, 590, 1.25), (1040, 655, 1), (560, 420, 0.9)]),
              scatter(lotus(CHERRY), [(450, 540, 0.75), (1130, 590, 0.8), (560, 420, 0.55)]),
              scatter(floating_lantern(), [(480, 460, 0.8), (590, 670, 0.95), (930, 690, 0.95), (1180, 520, 0.85), (900, 400, 0.7),
                                           (410, 610, 0.85)]),
              scatter(tree(FOLIAGE, LAMP, BARK), [(380, 370, 0.62), (60, 690, 0.85), (1500, 400, 0.7), (1530, 790, 0.95), (60, 330, 0.5)]),
              scatter(tree(CHERRY.hazed("#7f46c2", 0.3), "", BARK),
                      [(500, 320, 0.46), (940, 310, 0.46), (1400, 325, 0.44), (170, 880, 0.8)]),
              scatter(lamp_post("#1a1250"), [(330, 850, 0.6), (1270, 860, 0.6), (1450, 590, 0.52), (130, 560, 0.5)]),
              scatter(mushroom(AQUA), [(490, 920, 0.7), (450, 930, 0.45), (1130, 930, 0.7), (1380, 880, 0.55)])],
        frame=[flower_corners(Tones("#6f5ce0", "#30238a", "#140d48"), ("#c79cff", "#9fe4ff")),
               garland([(-40, -6), (260, 20), (540, -24)], LAMPS, 3, "#140d48", lean=False),
               scatter(firefly(), spots((0, 300, WIDTH, 980), 26, 0.4, 0.9, 6))])


WORLD = World(("#150f4a", "#7f46c2", "#241868"), rim=GOLD, accent=PLUM, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("firefly", Motion.TWINKLE, 10, 40, (0, 480, 1600, 500))])
